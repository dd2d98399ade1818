import { createMemo, type JSX, Show } from "solid-js";
import { describeFact } from "../../../shared/claims/describe.ts";
import type { SpeechContext } from "../../../shared/claims/facts.ts";
import { hear } from "../../../shared/claims/hear.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { countGraphemes, tidy } from "../../../shared/text.ts";
import { Icon } from "../art/Icon.tsx";
import { classes } from "../styles/classes.ts";
import styles from "./Composer.module.css";
import { useSeats } from "./seats.ts";

/** The counter appears this many characters before the limit. */
const WARNING = 60;

/** What the villagers would take from a draft, and how much room is left in it. */
export function HeardAs(props: { id: string; text: string; setting: SpeechContext }): JSX.Element {
  const seats = useSeats();
  const statement = createMemo(() => tidy(props.text));
  const left = createMemo(() => LIMITS.statementGraphemes - countGraphemes(statement()));
  const heard = (): string => {
    const names = seats.all().map(seats.isolated);
    return hear(statement(), props.setting)
      .map((fact) => describeFact(fact, names))
      .join(" · ");
  };
  return (
    <div id={props.id} class={styles.heard}>
      <Icon name="ear" class={styles.ear} />
      <p class={styles.facts}>
        Heard as: <b>{heard() || "just talk, no claim"}</b>
      </p>
      <Show when={left() <= WARNING}>
        <b class={classes(styles.counter, left() < 0 && styles.over)}>
          {left() < 0 ? `${-left()} too many` : `${left()} left`}
        </b>
      </Show>
    </div>
  );
}
