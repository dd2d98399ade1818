import { For, type JSX, Show } from "solid-js";
import { targetOf } from "../../../../shared/classic/history.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { listOf, t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { wordsOf } from "../said.ts";
import styles from "./Ballots.module.css";
import { useCast } from "./cast.ts";
import { Face } from "./Face.tsx";
import { piles, spelled } from "./words.ts";

interface BallotsProps {
  ballots: readonly { seat: Seat; target: Seat }[];
  /** The day, in Classic. */
  round?: number;
  fallen: readonly Seat[];
  card(seat: Seat): string;
}

export function Ballots(props: BallotsProps): JSX.Element {
  const { name, reasons } = useCast();
  const reasonOf = (voter: Seat): ReturnType<typeof wordsOf> | undefined => {
    const reason = reasons.find(
      ({ seat, target, round }) =>
        seat === voter && round === (props.round ?? 1) && target === targetOf(props.ballots, voter),
    );
    return reason && wordsOf(reason, name);
  };
  return (
    <ul class={styles.piles} aria-label={t("Ballots")}>
      <For each={piles(props.ballots)}>
        {({ target, voters }) => (
          <li class={classes(styles.pile, props.fallen.includes(target) && styles.fatal)}>
            <Face seat={target} mood={props.fallen.includes(target) ? "caught" : "awake"} />
            <p class={styles.words}>
              <b translate="no">{name(target)}</b> (<bdi>{props.card(target)}</bdi>)
              <span class={styles.voters}>
                {t("{number} {count, plural, one {vote} other {votes}}: {names} [number is count, spelled out]", {
                  number: spelled(voters.length),
                  count: voters.length,
                  names: listOf(voters.map(name)),
                })}
              </span>
            </p>
            <span class={styles.count} aria-hidden="true">
              {voters.length}
            </span>
            <Show when={voters.some(reasonOf)}>
              <dl class={styles.reasons}>
                <For each={voters.filter(reasonOf)}>
                  {(voter) => (
                    <>
                      <dt translate="no">{name(voter)}</dt>
                      <dd lang={reasonOf(voter)?.lang}>{reasonOf(voter)?.text}</dd>
                    </>
                  )}
                </For>
              </dl>
            </Show>
          </li>
        )}
      </For>
    </ul>
  );
}
