import { at, type Seat } from "../seats.ts";
import type { Deed, Place } from "./choices.ts";
import { stepsOf } from "./engine.ts";
import { type Learned, learnedBy } from "./learned.ts";
import type { OneNightRole } from "./roles/index.ts";
import { type Deal, nightOf } from "./trace.ts";

/** One seat's part in one step of the night, as it really went. */
export type NightEvent =
  /** Nobody woke: every card that this step calls lay in the center. */
  | { kind: "absent"; role: OneNightRole }
  | {
      kind: "woke";
      /** The step's role, which for a copy or a second kind of wolf is not the seat's own card. */
      role: OneNightRole;
      seat: Seat;
      learned: Learned[];
      swaps: [Place, Place][];
      /** Every seat's card, and the center as it is afterwards. */
      before: OneNightRole[];
      after: OneNightRole[];
      center: OneNightRole[];
    };

export const swapped = <Card>(cards: readonly Card[], [one, other]: [Place, Place]): Card[] =>
  cards.with(one, at(cards, other)).with(other, at(cards, one));

/** The night in order, for the result and the Battle report. */
export function replayOf(game: Deal & { deeds: readonly Deed[] }): NightEvent[] {
  const { trace } = nightOf(game);
  const players = game.dealt.length;
  let cards = [...game.dealt, ...game.center];

  return stepsOf(cards).flatMap(({ name: role }): NightEvent[] => {
    const entries = trace.filter(({ step }) => step === role);
    if (entries.length === 0) return [{ kind: "absent", role }];
    // Seats that wake and see one another share one event, which the first of them tells.
    const isTold = (seat: Seat): boolean =>
      entries.some((entry) => entry.seat < seat && entry.verb === "meet" && entry.seats.includes(seat));

    return [...new Set(entries.map(({ seat }) => seat))].flatMap((seat): NightEvent[] => {
      if (isTold(seat)) return [];
      const swaps = entries.flatMap((entry) => (entry.seat === seat && entry.verb === "swap" ? [entry.places] : []));
      const before = cards.slice(0, players);
      cards = swaps.reduce(swapped, cards);
      const learned = learnedBy(seat, entries, players);
      return [
        {
          kind: "woke",
          role,
          seat,
          learned,
          swaps,
          before,
          after: cards.slice(0, players),
          center: cards.slice(players),
        },
      ];
    });
  });
}
