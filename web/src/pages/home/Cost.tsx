import { type JSX, Show } from "solid-js";
import type { Purse } from "../../../../shared/drops.ts";
import { Icon } from "../../art/Icon.tsx";
import styles from "./Cost.module.css";

/** A price beside the balance. It describes its button, and stays out of that button's name. */
export function Cost(props: { id: string; drops: number; purse: Purse | null }): JSX.Element {
  return (
    <span id={props.id} class={styles.cost} aria-hidden="true">
      <Icon name="drop" class={styles.drop} />
      {props.drops} drops
      <Show when={props.purse}>{(purse) => <span class={styles.balance}> of {purse().drops}</span>}</Show>
    </span>
  );
}
