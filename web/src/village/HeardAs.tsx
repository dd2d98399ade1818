import { createMemo, For, Index, type JSX, Show } from "solid-js";
import { LIMITS } from "../../../shared/limits.ts";
import { countGraphemes, tidy } from "../../../shared/text.ts";
import { Icon } from "../art/Icon.tsx";
import { language } from "../language/current.ts";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import type { KeptDraft } from "./draft.ts";
import styles from "./HeardAs.module.css";
import { accept, toggle } from "./meaning.ts";
import { phraseOf, phrasesOf } from "./phrases.ts";
import { useSeats } from "./seats.ts";

/** The counter appears this many characters before the limit. */
const WARNING = 60;
const nothing = (): string => t("just talk, no claim [after “Heard as:”]");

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
      aria-label={meaning() && t("Heard as: {facts}", { facts: phrasesOf(facts() ?? [], seats.isolated) || nothing() })}
      disabled={sending()}
      // The field keeps the focus, so a phone's keyboard stays open.
      onMouseDown={(press) => press.preventDefault()}
    >
      <Show when={meaning()}>
        {(shown) => (
          <>
            <Icon name="ear" class={styles.ear} />
            {t("Heard as: [before what a typed statement is taken to claim]")}{" "}
            <Index each={[...shown().heard]} fallback={<i>{nothing()}</i>}>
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
                  <i>
                    {suggestion.adds ? t("Also: [before a suggested meaning]") : t("Or: [before a suggested meaning]")}
                  </i>{" "}
                  {phrasesOf(suggestion.shown.values(), seats.isolated)}
                </button>
              )}
            </For>
            <Show when={language() !== "en" && (shown().heard.size === 0 || shown().suggestions.length > 0)}>
              <small class={styles.note}>
                {t(
                  "Only what you tap counts as a claim. [under a typed statement: its words alone are not understood]",
                )}
              </small>
            </Show>
          </>
        )}
      </Show>
      <Show when={left() <= WARNING}>
        <b class={classes(styles.counter, left() < 0 && styles.over)}>
          {left() < 0
            ? t("{count, plural, other {# too many}} [characters]", { count: -left() })
            : t("{count, plural, other {# left}} [characters]", { count: left() })}
        </b>
      </Show>
    </fieldset>
  );
}
