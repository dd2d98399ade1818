import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import { countGraphemes, tidy } from "../../../shared/text.ts";
import { Icon } from "../art/Icon.tsx";
import { classes } from "../styles/classes.ts";
import type { KeptDraft } from "./draft.ts";
import styles from "./HeardAs.module.css";
import { accept, toggle } from "./meaning.ts";
import { phraseOf, phrasesOf } from "./phrases.ts";
import { useSeats } from "./seats.ts";

/** The counter appears this many characters before the limit. */
const WARNING = 60;
const NOTHING = "just talk, no claim";

interface HeardAsProps {
  id: string;
  draft: KeptDraft;
  /** The button that was pressed has gone, and the focus needs a home. */
  onAccepted(): void;
}

/** The facts that a draft will carry, its other readings, and how much room is left in it. */
export function HeardAs(props: HeardAsProps): JSX.Element {
  const { read, write, meaning, facts, sending } = props.draft;
  const seats = useSeats();
  const left = createMemo(() => LIMITS.statementGraphemes - countGraphemes(tidy(read().text)));
  const isStruck = (key: string): boolean => read().struck.includes(key);
  return (
    <fieldset
      id={props.id}
      class={styles.heard}
      aria-label={meaning() && `Heard as: ${phrasesOf(facts() ?? [], seats.isolated) || NOTHING}`}
      disabled={sending()}
      // The field keeps the focus, so a phone's keyboard stays open.
      onMouseDown={(press) => press.preventDefault()}
    >
      <Show when={meaning()}>
        {(shown) => (
          <>
            <Icon name="ear" class={styles.ear} />
            Heard as:{" "}
            <Index each={[...shown().heard]} fallback={<i>{NOTHING}</i>}>
              {(entry) => (
                <button
                  type="button"
                  class={styles.chip}
                  aria-pressed={!isStruck(entry()[0])}
                  onClick={() => write(toggle(read(), entry()[0]))}
                >
                  {phraseOf(entry()[1], seats.isolated)}
                  <Icon name={isStruck(entry()[0]) ? "plus" : "cross"} class={styles.sign} />
                </button>
              )}
            </Index>
            <For each={shown().suggestions}>
              {(suggestion) => (
                <button
                  type="button"
                  class={classes(styles.chip, styles.suggestion)}
                  onClick={() => {
                    write(accept(read(), shown(), suggestion));
                    props.onAccepted();
                  }}
                >
                  <i>{suggestion.adds ? "Also:" : "Or:"}</i> {phrasesOf(suggestion.shown.values(), seats.isolated)}
                </button>
              )}
            </For>
          </>
        )}
      </Show>
      <Show when={left() <= WARNING}>
        <b class={classes(styles.counter, left() < 0 && styles.over)}>
          {left() < 0 ? `${-left()} too many` : `${left()} left`}
        </b>
      </Show>
    </fieldset>
  );
}
