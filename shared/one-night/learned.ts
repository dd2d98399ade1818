import type { NightFact } from "../claims/facts.ts";
import type { Seat } from "../seats.ts";
import type { Place } from "./choices.ts";
import type { OneNightRole } from "./roles/index.ts";
import type { TraceEntry, Verb } from "./trace.ts";

/** Something a seat saw or did at night. It is never updated, whatever happens to the cards later. */
export type Learned =
  /** A seat that was shown, or that there was none. Without a `role` it is wolves that were looked for. */
  | { kind: "partner"; seat: Seat; role?: OneNightRole }
  | { kind: "alone"; role?: OneNightRole }
  | { kind: "center"; card: number; role: OneNightRole }
  | { kind: "saw"; seat: Seat; role: OneNightRole }
  | { kind: "robbed"; seat: Seat; role: OneNightRole }
  | { kind: "copied"; seat: Seat; role: OneNightRole }
  /** A look at the seat's own card. */
  | { kind: "woke"; role: OneNightRole }
  | { kind: "swapped"; seats: [Seat, Seat] }
  | { kind: "drank"; card: number }
  | { kind: "gave"; card: number; seat: Seat }
  | { kind: "skipped" };

function exchange([one, other]: [Place, Place], players: number): Learned {
  if (one >= players) return { kind: "gave", card: one - players, seat: other };
  return other >= players ? { kind: "drank", card: other - players } : { kind: "swapped", seats: [one, other] };
}

function newsOf(done: Verb, seat: Seat, players: number): Learned[] {
  switch (done.verb) {
    case "look":
      if (done.place >= players) return [{ kind: "center", card: done.place - players, role: done.card }];
      return [
        done.place === seat ? { kind: "woke", role: done.card } : { kind: "saw", seat: done.place, role: done.card },
      ];
    case "swap":
      return [exchange(done.places, players)];
    case "meet": {
      const who = done.fellows && { role: done.fellows };
      if (done.seats.length === 0) return [{ kind: "alone", ...who }];
      return done.seats.map((other) => ({ kind: "partner", seat: other, ...who }));
    }
    case "become":
      return [{ kind: "copied", seat: done.place, role: done.card }];
    case "skip":
      return [{ kind: "skipped" }];
  }
}

/** What a seat learns by doing these things. Taking a seat's card and looking at it are one piece of news. */
export function learnedFrom(verbs: readonly Verb[], seat: Seat, players: number): Learned[] {
  const learned: Learned[] = [];
  for (const news of verbs.flatMap((done) => newsOf(done, seat, players))) {
    const last = learned.at(-1);
    if (news.kind === "woke" && last?.kind === "swapped" && last.seats[0] === seat) {
      learned.splice(-1, 1, { kind: "robbed", seat: last.seats[1], role: news.role });
    } else learned.push(news);
  }
  return learned;
}

export const learnedBy = (seat: Seat, trace: readonly TraceEntry[], players: number): Learned[] =>
  learnedFrom(
    trace.filter((entry) => entry.seat === seat),
    seat,
    players,
  );

export function factsOf(learned: Learned): NightFact[] {
  switch (learned.kind) {
    case "partner":
    case "gave":
      return [{ kind: learned.kind, seat: learned.seat }];
    case "alone":
      return [];
    case "robbed":
      return [
        { kind: "robbed", seat: learned.seat },
        { kind: "now", role: learned.role },
      ];
    case "saw":
    case "copied":
      return [{ kind: learned.kind, seat: learned.seat, role: learned.role }];
    case "swapped":
      return [{ kind: "swapped", seats: [Math.min(...learned.seats), Math.max(...learned.seats)] }];
    case "woke":
      return [{ kind: "now", role: learned.role }];
    case "center":
    case "drank":
    case "skipped":
      return [learned];
  }
}

/** A seat's night as the facts that it would state if it told the whole truth. */
export const knowledge = (own: { dealt: OneNightRole; learned: readonly Learned[] }): NightFact[] => [
  { kind: "dealt", role: own.dealt },
  ...own.learned.flatMap(factsOf),
];
