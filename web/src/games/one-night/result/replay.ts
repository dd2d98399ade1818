import { createSignal, onCleanup } from "solid-js";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import { replayOf, swapped } from "../../../../../shared/one-night/replay.ts";
import type { OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { deedOf } from "../deeds.ts";
import { isMeeting } from "../night/findings.ts";

/** The ballots turn over first. */
const OPENING_MS = 1500;
const MOVE_MS = 1300;
const FLIGHT_MS = 900;

/** Something that changed who is what: a swap, or a copy. */
export interface Move {
  by: Seat;
  places: [Place, Place];
  isSwap: boolean;
  text(): string;
}

export interface Replay {
  moves: Move[];
  /** How many of them have been shown. */
  done(): number;
  /** The card that lies here after those, or else at dawn. */
  cardAt(place: Place, done?: number): OneNightRole;
  /** By place, what is drawn there. It flies in from the other place of a swap. */
  cards: Map<Place, HTMLElement>;
  again(): void;
}

const movesIn = (result: OneNightResult, name: NameOf): Move[] =>
  replayOf(result).flatMap((event) => {
    if (event.kind === "absent") return [];
    const { seat: by, learned, swaps } = event;
    return learned.flatMap((news, index): Move[] => {
      if (isMeeting(news)) return [];
      const text = (): string => deedOf(news, by, name);
      if (news.kind === "copied") return [{ by, places: [by, news.seat], isSwap: false, text }];
      // A swap is the last thing that a seat does in its step.
      return index === learned.length - 1 ? swaps.map((places) => ({ by, places, isSwap: true, text })) : [];
    });
  });

/** Each of two cards flies in from where the other lies. */
function cross(one: HTMLElement, other: HTMLElement): void {
  const [here, there] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  [one, other].forEach((card, index) => {
    const way = index === 0 ? 1 : -1;
    const from = `${way * (there.x - here.x)}px ${way * (there.y - here.y)}px`;
    card.animate({ translate: [from, "0 0"], zIndex: [3, 3] }, { duration: FLIGHT_MS, easing: "ease-in-out" });
  });
}

/** Steps through the night's moves. For those who ask for less motion it starts at the end, and nothing flies. */
export function createReplay(result: OneNightResult, name: NameOf): Replay {
  const moves = movesIn(result, name);
  const cards = new Map<Place, HTMLElement>();
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const [done, setDone] = createSignal(moves.length);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(count: number): void {
    clearTimeout(timer);
    setDone(count);
    const move = moves[count - 1];
    const [one, other] = move?.isSwap && !isCalm ? move.places.map((place) => cards.get(place)) : [];
    if (one && other) cross(one, other);
    if (count < moves.length) timer = setTimeout(() => show(count + 1), count === 0 ? OPENING_MS : MOVE_MS);
  }

  function cardAt(place: Place, count?: number): OneNightRole {
    const swaps = moves.slice(0, count).flatMap(({ isSwap, places }) => (isSwap ? [places] : []));
    return at(swaps.reduce(swapped, [...result.dealt, ...result.center]), place);
  }

  if (!isCalm) show(0);
  onCleanup(() => clearTimeout(timer));
  return { moves, done, cardAt, cards, again: () => show(0) };
}
