import { createUniqueId, Index, type JSX, onCleanup, Show } from "solid-js";
import { Icon } from "../art/Icon.tsx";
import { classes } from "../styles/classes.ts";
import styles from "./Segmented.module.css";

const ANSWER_MS = 1500;

interface SegmentedProps<T> {
  label: string;
  showLabel?: boolean;
  options: readonly { value: T; label: string }[];
  value: T;
  onChange: (value: T) => void;
  disabled?: boolean;
  class?: string;
}

/** Native radio buttons, drawn as wooden tabs with the chosen one pinned. */
export function Segmented<T>(props: SegmentedProps<T>): JSX.Element {
  const name = createUniqueId();
  let group: HTMLDivElement | undefined;
  let answerTimer: ReturnType<typeof setTimeout> | undefined;
  onCleanup(() => clearTimeout(answerTimer));

  function markValue(): void {
    group?.querySelectorAll("input").forEach((radio, index) => {
      radio.checked = props.options[index]?.value === props.value;
    });
  }

  // The browser moves its own mark at once. If `value` never follows, because the choice was refused, move it back.
  function choose(value: T): void {
    props.onChange(value);
    clearTimeout(answerTimer);
    answerTimer = setTimeout(markValue, ANSWER_MS);
  }

  return (
    <div ref={group} role="radiogroup" aria-label={props.label} class={classes(styles.group, props.class)}>
      <Show when={props.showLabel}>
        <span class={styles.label} aria-hidden="true">
          {props.label}
        </span>
      </Show>
      <Index each={props.options}>
        {(option) => (
          <label class={classes(styles.tab, option().value === props.value && styles.pinned)}>
            <input
              type="radio"
              name={name}
              checked={option().value === props.value}
              disabled={props.disabled}
              onChange={() => choose(option().value)}
            />
            <Icon name="check" class={styles.check} />
            {option().label}
          </label>
        )}
      </Index>
    </div>
  );
}
