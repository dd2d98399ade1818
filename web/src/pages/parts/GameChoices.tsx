import { type JSX, Show, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import { LEVELS, type Level, MODE_NAMES, MODES } from "../../../../shared/modes.ts";
import { fixedPlayers } from "../../../../shared/settings.ts";
import { gameOf } from "../../games/games.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { IconButton } from "../../kit/IconButton.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { DeckFan } from "./DeckFan.tsx";
import styles from "./GameChoices.module.css";
import { PlayersChoice } from "./PlayersChoice.tsx";

const LEVEL_NAMES: Record<Level, string> = { easy: "Easy", normal: "Normal", sharp: "Sharp" };

/** The choices that setup and the lobby share: which game, its seats and deck, and how clever the AI villagers are. */
export function GameChoices(props: OptionsProps & { onOptions?(): void }): JSX.Element {
  const followsDeck = (): boolean => fixedPlayers({ ...props.settings, players: null }) !== null;
  return (
    <>
      <Segmented
        label="Game"
        class={styles.modes}
        options={MODES.map((value) => ({ value, label: MODE_NAMES[value] }))}
        value={props.settings.mode}
        disabled={props.disabled}
        onChange={(mode) => props.change({ mode, players: null })}
      />
      <div class={styles.seats}>
        <PlayersChoice
          mode={props.settings.mode}
          players={props.players}
          following={props.people === null ? undefined : fixedPlayers(props.settings) === null}
          disabled={props.disabled || followsDeck()}
          onChange={(players) => props.change({ players })}
        />
        <Show when={props.onOptions}>
          <IconButton icon="sliders" label="Options" class={styles.options} onClick={() => props.onOptions?.()} />
        </Show>
      </div>
      <Suspense fallback={<div class={styles.vacant} />}>
        <Dynamic component={gameOf(props.settings.mode).DeckChoice} {...props} />
      </Suspense>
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
