import { createSignal, For, type JSX, onCleanup } from "solid-js";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import type { Learned } from "../../../../../shared/one-night/learned.ts";
import type { Role } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Emblem } from "../../../art/Emblem.tsx";
import { FlipCard } from "../../../art/FlipCard.tsx";
import { classes } from "../../../styles/classes.ts";
import { useSeats } from "../../../village/seats.ts";
import styles from "../Ring.module.css";
import { positionOf } from "../ring-layout.ts";
import { emblemOf } from "../roles.ts";

interface Journey {
  from: Place;
  to: Place;
  /** Left out for a card that stays face down. */
  face?: Role;
}

const BEAT_MS = 250;

const exchange = (one: Place, other: Place, face?: Role): Journey[] => [
  { from: one, to: other },
  { from: other, to: one, face },
];

function journeysOf(learned: Learned, mine: Seat, players: number): Journey[] {
  switch (learned.kind) {
    case "saw":
    case "copied":
      return [{ from: learned.seat, to: learned.seat, face: learned.role }];
    case "woke":
      return [{ from: mine, to: mine, face: learned.role }];
    case "robbed":
      return exchange(mine, learned.seat, learned.role);
    case "swapped":
      return exchange(...learned.seats);
    case "drank":
    case "gave":
      // The card that goes to the center is lost among those that lie there, so only the other is shown.
      return [{ from: players + learned.card, to: "seat" in learned ? learned.seat : mine }];
    default:
      return [];
  }
}

/** Acts out over the houses what a seat has just seen or done: cards turn over, and swapped ones cross the square. */
export function Glimpse(props: { learned: Learned }): JSX.Element {
  const seats = useSeats();
  const mine = seats.mine();
  const players = seats.all().length;
  const { learned } = props;
  // A meeting shows who someone is, and not their card.
  if (learned.kind === "partner") {
    return (
      <div class={classes(styles.place, styles.glimpse)} style={positionOf(learned.seat, players)}>
        <Emblem face={learned.role ?? emblemOf("wolves")} class={styles.met} />
      </div>
    );
  }

  const [moved, setMoved] = createSignal(false);
  const timer = setTimeout(() => setMoved(true), BEAT_MS);
  onCleanup(() => clearTimeout(timer));
  return (
    <For each={mine === null ? [] : journeysOf(learned, mine, players)}>
      {({ from, to, face }) => (
        <div class={classes(styles.place, styles.glimpse)} style={positionOf(moved() ? to : from, players)}>
          <FlipCard face={face} up={moved()} />
        </div>
      )}
    </For>
  );
}
