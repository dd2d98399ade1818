import { createUniqueId, type JSX, Show } from "solid-js";
import { Icon } from "../art/Icon.tsx";
import { classes } from "../styles/classes.ts";
import styles from "./Switch.module.css";

interface SwitchProps {
  label: string;
  hint?: string;
  checked: boolean;
  onChange: (checked: boolean) => void;
  disabled?: boolean;
  class?: string;
}

export function Switch(props: SwitchProps): JSX.Element {
  const hintId = createUniqueId();
  return (
    <button
      type="button"
      role="switch"
      class={classes(styles.switch, props.class)}
      aria-label={props.label}
      aria-describedby={props.hint ? hintId : undefined}
      aria-checked={props.checked}
      disabled={props.disabled}
      onClick={() => props.onChange(!props.checked)}
    >
      <span>
        <span class={styles.label}>{props.label}</span>
        <Show when={props.hint}>
          <span id={hintId} class={styles.hint}>
            {props.hint}
          </span>
        </Show>
      </span>
      <span class={styles.track}>
        <Icon name={props.checked ? "check" : "cross"} class={styles.knob} />
      </span>
    </button>
  );
}
