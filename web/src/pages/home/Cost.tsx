import type { JSX } from "solid-js";
import type { Purse } from "../../../../shared/drops.ts";
import { Icon } from "../../art/Icon.tsx";
import { rich, t } from "../../language/words.ts";
import styles from "./Cost.module.css";

/** A price beside the balance. It describes its button, and stays out of that button's name. */
export function Cost(props: { id: string; drops: number; purse: Purse | null }): JSX.Element {
  return (
    <span id={props.id} class={styles.cost} aria-hidden="true">
      <Icon name="drop" class={styles.drop} />
      {props.purse
        ? rich("{count, plural, one {# drop} other {# drops}} of {balance}", {
            count: props.drops,
            balance: <span class={styles.balance}>{props.purse.drops}</span>,
          })
        : t("{count, plural, one {# drop} other {# drops}} [a price]", { count: props.drops })}
    </span>
  );
}
