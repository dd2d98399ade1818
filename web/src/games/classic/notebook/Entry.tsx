import { createMemo, For, type JSX, Show } from "solid-js";
import type { Card } from "../../../../../shared/classic/deck.ts";
import { targetOf } from "../../../../../shared/classic/history.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Tag } from "../../../kit/Tag.tsx";
import { seriesOf, t } from "../../../language/words.ts";
import { SeatFace, SeatName } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { cardName } from "../cards.ts";

import { useGame } from "../game.ts";
import styles from "./Notebook.module.css";
import { knownCard, knownWolf, type Story } from "./stories.ts";

const DAYS_LISTED = 5;

/** A guess is stored as the card's English name, whatever the reader's language. */
const guessOf = (card: Card): string =>
  card.role === "write-in" ? card.name : card.role.charAt(0).toUpperCase() + card.role.slice(1);

interface EntryProps {
  seat: Seat;
  story: Story;
  inConflict: boolean;
  guess: string;
  onGuess(guess: string): void;
}

/** One seat's lines in the Notebook. */
export function Entry(props: EntryProps): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const card = (): Card | undefined => knownCard(game.openView(), props.seat);
  const guesses = createMemo(() =>
    new Map(game.view().deck.map((each) => [guessOf(each), cardName(each)])).set(
      "Trusted",
      t("Trusted [a player whom one trusts]"),
    ),
  );

  function notes(): string[] {
    const { days, day, ballots } = game.view();
    const claimed = props.story.cards.at(-1);
    const wolf = card() ? undefined : knownWolf(game.openView(), props.seat);
    const checks = [...props.story.checks].map(([seat, found]) =>
      found
        ? t("{name} (wolf)", { name: seats.isolated(seat) })
        : t("{name} (no wolf)", { name: seats.isolated(seat) }),
    );
    const votes = [...days, { day, ballots }].flatMap((each) => {
      const target = targetOf(each.ballots, props.seat);
      return target === null ? [] : [t("{name} (day {day})", { name: seats.isolated(target), day: each.day })];
    });
    return [
      wolf === undefined ? "" : wolf ? t("You saw: a Werewolf") : t("You saw: not a Werewolf"),
      claimed ? t("Claims: {role, card} [verb: says that they hold this card]", { role: claimed }) : "",
      checks.length > 0 ? t("Says they saw: {names}", { names: seriesOf(checks) }) : "",
      votes.length > 0 ? t("Voted for: {names}", { names: seriesOf(votes.slice(-DAYS_LISTED)) }) : "",
    ].filter(Boolean);
  }

  return (
    <li class={styles.entry}>
      <SeatFace seat={props.seat} />
      <div class={styles.words}>
        <SeatName seat={props.seat} class={styles.name}>
          <Show when={game.deathOf(props.seat)}>
            <Tag icon="skull">{t("Dead [one player]")}</Tag>
          </Show>
          <Show when={props.inConflict}>
            <Tag tone="wolf" icon="warning">
              <span class="visually-hidden">{t("Conflict")}</span>
            </Tag>
          </Show>
        </SeatName>
        <For each={notes()} fallback={<i class={styles.key}>{t("Nothing yet")}</i>}>
          {(note) => <p>{note}</p>}
        </For>
      </div>
      <Show
        when={card()}
        fallback={
          <select
            class={styles.guess}
            aria-label={t("Your guess for seat {seat}, {name}", { seat: props.seat + 1, name: seats.name(props.seat) })}
            onChange={({ currentTarget }) => props.onGuess(currentTarget.value)}
          >
            <option value="">{t("Guess…")}</option>
            <For each={[...guesses().keys()]}>
              {(guess) => (
                <option value={guess} selected={guess === props.guess}>
                  {guesses().get(guess)}
                </option>
              )}
            </For>
          </select>
        }
      >
        {(known) => (
          <p class={styles.known}>
            <Emblem face={known().role} />
            <bdi>{cardName(known())}</bdi>
          </p>
        )}
      </Show>
    </li>
  );
}
