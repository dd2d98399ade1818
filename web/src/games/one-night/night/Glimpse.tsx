import { createSignal, For, type JSX, onCleanup } from "solid-js";
import type { Learned } from "../../../../../shared/one-night/learned.ts";
import type { Role } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { FlipCard } from "../../../art/FlipCard.tsx";
import { classes } from "../../../styles/classes.ts";
import { useSeats } from "../../../village/seats.ts";
import styles from "../Ring.module.css";
import { positionOf } from "../ring-layout.ts";

interface Journey {
  from: Seat;
  to: Seat;
  /** Left out for a card that stays face down. */
  face?: Role;
}

const BEAT_MS = 250;

function journeysOf(learned: Learned, mine: Seat): Journey[] {
  switch (learned.kind) {
    case "partner":
      return [{ from: learned.seat, to: learned.seat, face: "werewolf" }];
    case "saw":
      return [{ from: learned.seat, to: learned.seat, face: learned.role }];
    case "woke":
      return [{ from: mine, to: mine, face: learned.role }];
    case "robbed":
      return [
        { from: mine, to: learned.seat },
        { from: learned.seat, to: mine, face: learned.role },
      ];
    case "swapped":
      return [
        { from: learned.seats[0], to: learned.seats[1] },
        { from: learned.seats[1], to: learned.seats[0] },
      ];
    default:
      return [];
  }
}

/** Acts out over the houses what a seat has just seen or done: cards turn over, and swapped ones cross the square. */
export function Glimpse(props: { learned: Learned }): JSX.Element {
  const seats = useSeats();
  const mine = seats.mine();
  const [moved, setMoved] = createSignal(false);
  const timer = setTimeout(() => setMoved(true), BEAT_MS);
  onCleanup(() => clearTimeout(timer));
  return (
    <For each={mine === null ? [] : journeysOf(props.learned, mine)}>
      {({ from, to, face }) => (
        <div class={classes(styles.place, styles.glimpse)} style={positionOf(moved() ? to : from, seats.all().length)}>
          <FlipCard face={face} up={moved()} />
        </div>
      )}
    </For>
  );
}
