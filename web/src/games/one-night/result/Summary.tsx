import { For, type JSX, Show } from "solid-js";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import { tally } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Icon } from "../../../art/Icon.tsx";
import { IconButton } from "../../../kit/IconButton.tsx";
import { Scroll } from "../../../kit/Scroll.tsx";
import { roleName, t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { SeatFace } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { LyingCard } from "./Fate.tsx";
import type { Replay } from "./replay.ts";
import styles from "./Summary.module.css";

interface SummaryProps {
  result: OneNightResult;
  replay: Replay;
  onReplay(): void;
  class?: string;
}

export function Summary(props: SummaryProps): JSX.Element {
  const { result, replay } = props;
  return (
    <Scroll class={classes(styles.summary, props.class)}>
      <div>
        <h2 class={styles.title}>{t("Center cards")}</h2>
        <ul class={styles.center}>
          <For each={result.center}>
            {(dealt, card) => {
              const place = result.dealt.length + card();
              return (
                <li>
                  <LyingCard place={place} replay={replay} class={styles.card} />
                  {roleName(replay.cardAt(place))}
                  <Show when={replay.cardAt(place) !== dealt}>
                    <i class={styles.was}>{t("was {role, card} [the card that lay here before]", { role: dealt })}</i>
                  </Show>
                </li>
              );
            }}
          </For>
        </ul>
      </div>
      <div class={styles.night}>
        <h2 class={styles.title}>{t("The night’s swaps")}</h2>
        <Show when={replay.moves.length > 0} fallback={<p class={styles.quiet}>{t("No card moved all night.")}</p>}>
          <IconButton icon="again" label={t("Replay the swaps")} class={styles.again} onClick={props.onReplay} />
          <ol class={classes(styles.moves, replay.moves.length > 2 && styles.many)}>
            <For each={replay.moves}>
              {({ by, places, isSwap, text }, index) => (
                <li class={styles.move}>
                  <Holder place={places[0]} />
                  <span class={styles.maker}>
                    <Emblem face={at(result.dealt, by)} class={styles.emblem} />
                    <Icon
                      name={isSwap ? "swap" : "copy"}
                      class={classes(styles.arrows, index() < replay.done() && styles.turned)}
                    />
                  </span>
                  <Holder place={places[1]} />
                  <p class={styles.deed}>
                    <b>{index() + 1}.</b> {text()}
                  </p>
                </li>
              )}
            </For>
          </ol>
        </Show>
      </div>
      <Totals result={result} />
    </Scroll>
  );
}

/** A seat's face, or a card's back for the center. */
function Holder(props: { place: Place }): JSX.Element {
  const seats = useSeats();
  return (
    <Show when={props.place < seats.all().length} fallback={<Emblem face="back" class={styles.face} />}>
      <SeatFace seat={props.place} class={styles.face} />
    </Show>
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
      <h2 class={styles.title}>{t("Votes")}</h2>
      <ul class={styles.totals} aria-label={t("Vote totals")}>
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
