import type { JSX } from "solid-js";
import { LEVELS, type Level, MODE_NAMES, MODES } from "../../../../shared/modes.ts";
import { gameOf } from "../../games/games.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { Segmented } from "../../kit/Segmented.tsx";
import { DeckFan } from "./DeckFan.tsx";
import { PlayersChoice } from "./PlayersChoice.tsx";

const LEVEL_NAMES: Record<Level, string> = { easy: "Easy", normal: "Normal", sharp: "Sharp" };

/** The choices that setup and the lobby share: which game, how many seats, and how clever the AI villagers are. */
export function GameChoices(props: OptionsProps & { following?: boolean }): JSX.Element {
  return (
    <>
      <Segmented
        label="Game"
        options={MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
        value={props.settings.mode}
        disabled={props.disabled}
        onChange={(mode) => props.change({ mode, players: null })}
      />
      <PlayersChoice
        mode={props.settings.mode}
        players={props.players}
        following={props.following}
        disabled={props.disabled}
        onChange={(players) => props.change({ players })}
      />
      <DeckFan deck={gameOf(props.settings.mode).deck(props.settings, props.players)} />
      <Segmented
        label="AI"
        showLabel
        options={LEVELS.map((value) => ({ value, label: LEVEL_NAMES[value] }))}
        value={props.settings.level}
        disabled={props.disabled}
        onChange={(level) => props.change({ level })}
      />
    </>
  );
}
