import { For, type JSX, Show } from "solid-js";
import { type Card, cardName } from "../../../../../shared/classic/deck.ts";
import { targetOf } from "../../../../../shared/classic/history.ts";
import { ROLE_NAMES } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { Tag } from "../../../kit/Tag.tsx";
import { SeatFace, SeatName } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { kindsIn } from "../cards.ts";
import { useGame } from "../game.ts";
import styles from "./Notebook.module.css";
import { knownCard, knownWolf, type Story } from "./stories.ts";

const DAYS_LISTED = 5;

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
  const guesses = (): string[] => [...new Set(kindsIn(game.view().deck).map((kind) => cardName(kind.card))), "Trusted"];

  function notes(): string[] {
    const { days, day, ballots } = game.view();
    const claimed = props.story.cards.at(-1);
    const wolf = card() ? undefined : knownWolf(game.openView(), props.seat);
    const checks = [...props.story.checks].map(
      ([seat, found]) => `${seats.isolated(seat)} (${found ? "wolf" : "no wolf"})`,
    );
    const votes = [...days, { day, ballots }].flatMap((each) => {
      const target = targetOf(each.ballots, props.seat);
      return target === null ? [] : [`${seats.isolated(target)} (day ${each.day})`];
    });
    return [
      wolf === undefined ? "" : `You saw: ${wolf ? "a Werewolf" : "not a Werewolf"}`,
      claimed ? `Claims: ${ROLE_NAMES[claimed]}` : "",
      checks.length > 0 ? `Says they saw: ${checks.join(", ")}` : "",
      votes.length > 0 ? `Voted for: ${votes.slice(-DAYS_LISTED).join(", ")}` : "",
    ].filter(Boolean);
  }

  return (
    <li class={styles.entry}>
      <SeatFace seat={props.seat} />
      <div class={styles.words}>
        <SeatName seat={props.seat} class={styles.name}>
          <Show when={game.deathOf(props.seat)}>
            <Tag icon="skull">Dead</Tag>
          </Show>
          <Show when={props.inConflict}>
            <Tag tone="wolf" icon="warning">
              <span class="visually-hidden">Conflict</span>
            </Tag>
          </Show>
        </SeatName>
        <For each={notes()} fallback={<i class={styles.key}>Nothing yet</i>}>
          {(note) => <p>{note}</p>}
        </For>
      </div>
      <Show
        when={card()}
        fallback={
          <select
            class={styles.guess}
            aria-label={`Your guess for seat ${props.seat + 1}, ${seats.name(props.seat)}`}
            onChange={({ currentTarget }) => props.onGuess(currentTarget.value)}
          >
            <option value="">Guess…</option>
            <For each={guesses()}>{(guess) => <option selected={guess === props.guess}>{guess}</option>}</For>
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
