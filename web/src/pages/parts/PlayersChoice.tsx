import { For, type JSX, Show } from "solid-js";
import { type Mode, PLAYERS } from "../../../../shared/modes.ts";
import { IconButton } from "../../kit/IconButton.tsx";
import { Segmented } from "../../kit/Segmented.tsx";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import styles from "./PlayersChoice.module.css";

interface PlayersProps {
  mode: Mode;
  players: number;
  /** In a lobby, whether the number follows the head count. Elsewhere that is no choice. */
  following?: boolean;
  disabled?: boolean;
  onChange(players: number | null): void;
}

const MOST_TABS = 4;

/** Tabs for a game with a few sizes, and a stepper for one with many. */
export function PlayersChoice(props: PlayersProps): JSX.Element {
  const range = (): { min: number; max: number } => PLAYERS[props.mode];
  const chosen = (): number | null => (props.following ? null : props.players);

  function options(): { value: number | null; label: string }[] {
    const { min, max } = range();
    const sizes = Array.from({ length: max - min + 1 }, (_, step) => ({ value: min + step, label: `${min + step}` }));
    return props.following === undefined
      ? sizes
      : [{ value: null, label: t("Auto [as many seats as are needed]") }, ...sizes];
  }

  return (
    <Show
      when={options().length > MOST_TABS}
      fallback={
        <Segmented
          class={classes(styles.tabs, options().length === MOST_TABS && styles.crowded)}
          label={t("Players")}
          showLabel
          options={options()}
          value={chosen()}
          disabled={props.disabled}
          onChange={props.onChange}
        />
      }
    >
      <div class={styles.stepper}>
        <span class={styles.label} aria-hidden="true">
          {t("Players")}
        </span>
        <IconButton
          icon="minus"
          label={t("One seat fewer")}
          disabled={props.disabled || props.players <= range().min}
          onClick={() => props.onChange(props.players - 1)}
        />
        <select
          class={styles.count}
          aria-label={t("Players")}
          disabled={props.disabled}
          onChange={({ currentTarget }) => props.onChange(Number(currentTarget.value) || null)}
        >
          <For each={options()}>{({ value, label }) => <option selected={value === chosen()}>{label}</option>}</For>
        </select>
        <IconButton
          icon="plus"
          label={t("One seat more")}
          disabled={props.disabled || props.players >= range().max}
          onClick={() => props.onChange(props.players + 1)}
        />
      </div>
    </Show>
  );
}
