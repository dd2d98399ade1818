import type { Line } from "../minutes.ts";
import type { Role } from "../roles.ts";
import { at, type Seat, seatsOf } from "../seats.ts";
import { CENTER_CARDS } from "./choices.ts";
import { type Conflict, conflictsIn, ownClaim, seatsInConflict } from "./conflicts.ts";
import { swapped } from "./replay.ts";
import { type Testimony, testimonies } from "./testimony.ts";
import type { OneNightView } from "./view.ts";

/** Seen by the reader, taken from someone's word, or written in by the reader. */
export type Source = "known" | "heard" | "noted";

export interface Entry<Value> {
  value: Value;
  source: Source;
}

/** The reader's corrections to one seat. "none" strikes out what was heard. */
export interface Correction {
  dealt?: Role | "none";
  swap?: Seat | "none";
  final?: Role | "none";
}
type Corrections = Partial<Record<Seat, Correction>>;

export interface Page {
  dealt: Entry<Role> | null;
  /** The seats that this one exchanged cards with, in the night's order. */
  swaps: Entry<Seat>[];
  final: Entry<Role> | null;
  inConflict: boolean;
}

export interface Notebook {
  /** By seat. */
  pages: Page[];
  conflicts: Conflict[];
}

type Swap = Entry<[Seat, Seat]>;

function corrected(note: Role | "none" | undefined, filled: Entry<Role> | null): Entry<Role> | null {
  if (note === undefined || filled?.source === "known") return filled;
  return note === "none" ? null : { value: note, source: "noted" };
}

/** What the reader saw, or else the seat's own word, or else a neighbor's. */
function dealtTo(seat: Seat, told: readonly Testimony[]): Entry<Role> | null {
  const about = (teller: Testimony): Role | undefined => teller.dealt.find((card) => card.seat === seat)?.role;
  const witnesses = told.filter(about);
  const best = witnesses.find(({ certain }) => certain) ?? witnesses.find(({ by }) => by === seat) ?? witnesses[0];
  const value = best && about(best);
  return value ? { value, source: best.certain ? "known" : "heard" } : null;
}

/** Robberies come first, as they do at night, and the reader's own additions last. */
function swapsIn(told: readonly Testimony[], corrections: Corrections, seats: readonly Seat[]): Swap[] {
  const by = (role: "robber" | "troublemaker"): Swap[] =>
    told
      // Nobody else can have used the card that the reader was dealt.
      .filter(({ certain }) => certain || !told.some((teller) => teller.certain && ownClaim(teller) === role))
      .flatMap(({ swap, certain }) =>
        swap?.by === role ? [{ value: swap.seats, source: certain ? "known" : "heard" }] : [],
      );
  const stands = ({ value, source }: Swap): boolean =>
    source === "known" || value.every((seat) => [undefined, ...value].includes(partnerNoted(seat, corrections)));
  const noted = seats.flatMap((seat): Swap[] => {
    const other = corrections[seat]?.swap;
    return typeof other === "number" ? [{ value: [seat, other], source: "noted" }] : [];
  });
  const kept = [...by("robber"), ...by("troublemaker")].filter(stands);
  const isNew = ({ value }: Swap, index: number): boolean =>
    ![...kept, ...noted.slice(0, index)].some((earlier) => value.every((seat) => earlier.value.includes(seat)));
  return [...kept, ...noted.filter(isNew)];
}

/** -1 is no seat, so that "none" matches no swap. */
function partnerNoted(seat: Seat, corrections: Corrections): Seat | undefined {
  const note = corrections[seat]?.swap;
  return note === "none" ? -1 : note;
}

/** The book only follows the swaps that are written in it. It never weighs one claim against another. */
function finalAt(seat: Seat, followed: Entry<Role> | null, told: readonly Testimony[]): Entry<Role> | null {
  const teller = told.find(({ by }) => by === seat);
  // The Insomniac looks last of all. What the Robber saw may have moved again.
  if (teller?.now && teller.certain && ownClaim(teller) === "insomniac") return { value: teller.now, source: "known" };
  const value = followed?.value ?? teller?.now;
  return value ? { value, source: "heard" } : null;
}

export function fillNotebook(
  { deck, own }: Pick<OneNightView, "deck" | "own">,
  lines: readonly Pick<Line, "seat" | "facts">[],
  corrections: Corrections,
): Notebook {
  const seats = seatsOf(deck.length - CENTER_CARDS);
  const told = testimonies(own, lines);
  const conflicts = conflictsIn(deck, told);
  const doubted = new Set(conflicts.flatMap(seatsInConflict));
  const dealt = seats.map((seat) => corrected(corrections[seat]?.dealt, dealtTo(seat, told)));
  const swaps = swapsIn(told, corrections, seats);
  const cameFrom = swaps.reduce((places, { value }) => swapped(places, value), seats);

  const pages = seats.map((seat): Page => {
    const moves = swaps.filter(({ value }) => value.includes(seat));
    const followed = moves.length > 0 ? at(dealt, at(cameFrom, seat)) : null;
    return {
      dealt: at(dealt, seat),
      swaps: moves.map(({ value: [one, other], source }) => ({ value: one === seat ? other : one, source })),
      final: corrected(corrections[seat]?.final, finalAt(seat, followed, told)),
      inConflict: doubted.has(seat),
    };
  });
  return { pages, conflicts };
}
