import { swapped } from "../../../../../shared/one-night/replay.ts";
import type { OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import { nightOf } from "../../../../../shared/one-night/trace.ts";
import { wolvesIn } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { aCard } from "../../../../../shared/roles.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf, type NameOf } from "../../../village/sentences.ts";

export interface NightSwap {
  by: Seat;
  card: OneNightRole;
  seats: [Seat, Seat];
}

export const swapsOf = (result: OneNightResult): NightSwap[] =>
  nightOf(result).trace.flatMap((entry) =>
    entry.verb === "swap" && Math.max(...entry.places) < result.dealt.length
      ? [{ by: entry.seat, card: entry.step, seats: entry.places }]
      : [],
  );

/** For each seat's final card, where it lay when only the first `done` swaps had happened. */
export const placesAfter = (done: number, swaps: readonly NightSwap[], seats: Seat[]): Seat[] =>
  swaps.slice(done).reduce((places, each) => swapped(places, each.seats), seats);

/** Why the game ended as it did, in a sentence. */
export function reasonFor({ eliminated, dealt, final }: OneNightResult, name: NameOf): string {
  const list = (seats: Seat[]): string => listOf(seats.map(name));
  const wolves = wolvesIn(final);
  const caught = eliminated.filter((seat) => wolves.includes(seat));
  const [first] = caught;

  if (first !== undefined) {
    if (caught.length > 1) return `${list(caught)} were the Werewolves.`;
    const card = at(dealt, first);
    return card === "werewolf"
      ? `${name(first)} was a Werewolf.`
      : `${name(first)} went to bed ${aCard(card)} and woke up a Werewolf.`;
  }
  if (wolves.length === 0) {
    return `Both Werewolves lay in the center, and ${eliminated.length > 0 ? `${list(eliminated)} fell for nothing` : "nobody was harmed"}.`;
  }
  return `${eliminated.length > 0 ? `${list(eliminated)} took the blame` : "Nobody got two votes"}, and ${list(wolves)} got away.`;
}
