import { For, type JSX, Show } from "solid-js";
import { tally } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { ROLE_NAMES } from "../../../../../shared/roles.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { Scroll } from "../../../kit/Scroll.tsx";
import { classes } from "../../../styles/classes.ts";
import { SeatFace } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { TurningCard } from "../../../village/TurningCard.tsx";
import type { Replay } from "./replay.ts";
import styles from "./Summary.module.css";
import type { NightSwap } from "./story.ts";

interface SummaryProps {
  result: OneNightResult;
  swaps: readonly NightSwap[];
  replay: Replay;
  class?: string;
}

export function Summary(props: SummaryProps): JSX.Element {
  return (
    <Scroll class={classes(styles.summary, props.class)}>
      <div>
        <h2 class={styles.title}>Center cards</h2>
        <ul class={styles.center}>
          <For each={props.result.center}>
            {(card) => (
              <li>
                <TurningCard face={card} class={styles.card} />
                {ROLE_NAMES[card]}
              </li>
            )}
          </For>
        </ul>
      </div>
      <div class={styles.night}>
        <h2 class={styles.title}>The night’s swaps</h2>
        <Show when={props.swaps.length > 0} fallback={<p class={styles.quiet}>No card moved all night.</p>}>
          <IconButton icon="again" label="Replay the swaps" class={styles.again} onClick={props.replay.again} />
          <ol class={styles.swaps}>
            <For each={props.swaps}>
              {(swap, index) => <Swap swap={swap} first={index() === 0} shown={index() < props.replay.done()} />}
            </For>
          </ol>
        </Show>
      </div>
      <Totals result={props.result} />
    </Scroll>
  );
}

function Swap(props: { swap: NightSwap; first: boolean; shown: boolean }): JSX.Element {
  const { isolated: name } = useSeats();
  const deed = (): string => {
    const { by, seats } = props.swap;
    return by === seats[0]
      ? `${name(by)} robbed ${name(seats[1])}`
      : `${name(by)} swapped ${seats.map(name).join(" and ")}`;
  };
  return (
    <li class={styles.swap}>
      <span class={styles.pair}>
        <SeatFace seat={props.swap.seats[0]} class={styles.face} />
        <span class={styles.maker}>
          <Emblem face={props.swap.card} class={styles.emblem} />
          <Icon name="swap" class={classes(styles.arrows, props.shown && styles.turned)} />
        </span>
        <SeatFace seat={props.swap.seats[1]} class={styles.face} />
      </span>
      <p>
        <b>{props.first ? "First," : "Then"}</b> {deed()}
      </p>
    </li>
  );
}

function Totals(props: { result: OneNightResult }): JSX.Element {
  const seats = useSeats();
  const totals = (): { seat: number; votes: number }[] =>
    tally(props.result.ballots.map(({ target }) => target))
      .map((votes, seat) => ({ seat, votes }))
      .filter(({ votes }) => votes > 0)
      .toSorted((one, other) => other.votes - one.votes);
  return (
    <div>
      <h2 class={styles.title}>Votes</h2>
      <ul class={styles.totals} aria-label="Vote totals">
        <For each={totals()}>
          {({ seat, votes }) => (
            <li class={styles.total}>
              <SeatFace seat={seat} class={styles.small} />
              <bdi translate="no" class={styles.name}>
                {seats.name(seat)}
              </bdi>{" "}
              <span
                class={classes(styles.notches, props.result.eliminated.includes(seat) && styles.fatal)}
                style={{ "--votes": votes }}
              />
              <b>{votes}</b>
            </li>
          )}
        </For>
      </ul>
    </div>
  );
}
