import { createSignal, createUniqueId, For, type JSX } from "solid-js";
import type { Seat } from "../../../../shared/seats.ts";
import { t } from "../../language/words.ts";
import { Section } from "./Chronicle.tsx";
import { useCast } from "./cast.ts";
import { Face } from "./Face.tsx";
import styles from "./Hindsight.module.css";

/** One thing that a seat knew or could have worked out. */
export interface Insight {
  title: string;
  text: string;
}

/** It opens on the reader's own seat, or else on the first that a person played. Any seat can be tried. */
export function Hindsight(props: { insights(seat: Seat): Insight[] }): JSX.Element {
  const { players, name, mine } = useCast();
  const group = createUniqueId();
  const firstPerson = players.findIndex(({ ai }) => !ai);
  const [chosen, choose] = createSignal(mine ?? Math.max(0, firstPerson));

  return (
    <Section title={t("What you could have known")} icon="lens">
      <fieldset>
        <legend class={styles.legend}>
          {mine === null ? t("Pick a seat to sit in") : t("Your seat, or try another")}
        </legend>
        <div class={styles.seats}>
          <For each={players}>
            {(_, seat) => (
              <label class={styles.seat}>
                <input type="radio" name={group} checked={chosen() === seat()} onChange={() => choose(seat())} />
                <Face seat={seat()} />
                <span translate="no" class={styles.name}>
                  {name(seat())}
                </span>
              </label>
            )}
          </For>
        </div>
      </fieldset>
      <div class={styles.page} aria-live="polite">
        <h3>{chosen() === mine ? t("From your seat") : t("If you were {name}", { name: name(chosen()) })}</h3>
        <dl class={styles.insights}>
          <For each={props.insights(chosen())}>
            {({ title, text }) => (
              <div class={styles.insight}>
                <dt>{title}</dt>
                <dd>{text}</dd>
              </div>
            )}
          </For>
        </dl>
      </div>
    </Section>
  );
}
