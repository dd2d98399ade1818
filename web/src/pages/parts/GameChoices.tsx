import { type JSX, Show, Suspense } from "solid-js";
import { Dynamic } from "solid-js/web";
import { LEVELS, type Level, MODES } from "../../../../shared/modes.ts";
import { fixedPlayers } from "../../../../shared/settings.ts";
import { gameOf } from "../../games/games.ts";
import type { OptionsProps } from "../../games/parts.ts";
import { IconButton } from "../../kit/IconButton.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { t } from "../../language/words.ts";
import { modeName } from "../../village/mode-name.ts";
import { DeckFan } from "./DeckFan.tsx";
import styles from "./GameChoices.module.css";
import { PlayersChoice } from "./PlayersChoice.tsx";

const levelNames = (): Record<Level, string> => ({
  easy: t("Easy [AI level]"),
  normal: t("Normal [AI level]"),
  sharp: t("Sharp [AI level]"),
});

/** The choices that setup and the lobby share: which game, its seats and deck, and how clever the AI villagers are. */
export function GameChoices(props: OptionsProps & { onOptions?(): void }): JSX.Element {
  const followsDeck = (): boolean => fixedPlayers({ ...props.settings, players: null }) !== null;
  return (
    <>
      <Segmented
        label={t("Game")}
        class={styles.modes}
        options={MODES.map((value) => ({ value, label: modeName(value) }))}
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
          <IconButton icon="sliders" label={t("Options")} class={styles.options} onClick={() => props.onOptions?.()} />
        </Show>
      </div>
      <Suspense fallback={<div class={styles.vacant} />}>
        <Dynamic component={gameOf(props.settings.mode).DeckChoice} {...props} />
      </Suspense>
      <DeckFan deck={gameOf(props.settings.mode).deck(props.settings, props.players)} />
      <Segmented
        label={t("AI")}
        showLabel
        options={LEVELS.map((value) => ({ value, label: levelNames()[value] }))}
        value={props.settings.level}
        disabled={props.disabled}
        onChange={(level) => props.change({ level })}
      />
    </>
  );
}
