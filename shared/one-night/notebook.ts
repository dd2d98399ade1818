import type { Line } from "../minutes.ts";
import type { Role } from "../roles.ts";
import { at, seatsOf } from "../seats.ts";
import type { Place } from "./choices.ts";
import { type Conflict, conflictsIn, seatsInConflict } from "./conflicts.ts";
import { swapped } from "./replay.ts";
import { retrace, type Sighting, type ToldSwap } from "./retrace.ts";
import { testimonies } from "./testimony.ts";
import type { OneNightView } from "./view.ts";

/** Seen by the reader, taken from someone's word, or written in by the reader. */
export type Source = "known" | "heard" | "noted";

export interface Entry<Value> {
  value: Value;
  source: Source;
}

/** The reader's corrections to one place. "none" strikes out what was heard. */
export interface Correction {
  dealt?: Role | "none";
  swap?: Place | "none";
  final?: Role | "none";
}
type Corrections = Partial<Record<Place, Correction>>;

export interface Page {
  dealt: Entry<Role> | null;
  copied: Entry<Role> | null;
  /** The places that this one exchanged cards with, in the night's order. One beyond the pages is in the center. */
  swaps: Entry<Place>[];
  final: Entry<Role> | null;
  inConflict: boolean;
}

export interface Notebook {
  /** By place: the seats, and then the center cards. */
  pages: Page[];
  /** Cards that were said to lie in the center, without saying where. */
  unplaced: Role[];
  conflicts: Conflict[];
}

type Swap = Entry<[Place, Place]>;

const entryOf = <Value>(value: Value | undefined, isKnown?: boolean): Entry<Value> | null =>
  value === undefined ? null : { value, source: isKnown ? "known" : "heard" };

function corrected(note: Role | "none" | undefined, filled: Entry<Role> | null): Entry<Role> | null {
  if (note === undefined || filled?.source === "known") return filled;
  return note === "none" ? null : { value: note, source: "noted" };
}

/** What the reader is sure of, or else saw, or else the seat's own word, or else a neighbor's. */
function dealtTo(place: Place, sightings: readonly Sighting[]): Entry<Role> | null {
  const witnesses = sightings.filter((sighting) => sighting.place === place && sighting.role);
  const sure = witnesses.find(({ certain, could, movers }) => certain && could.length === 1 && movers?.length === 0);
  const seen = sure ?? witnesses.find(({ certain }) => certain);
  // A meeting leaves several cards open, so a word that names one of them is worth more.
  const fitting = witnesses.filter(({ could }) => !seen || could.every((role) => seen.could.includes(role)));
  const best = fitting.find(({ by }) => by === place) ?? fitting.find(({ could }) => could.length === 1) ?? seen;
  return entryOf((best ?? witnesses[0])?.role, !!sure);
}

/** The swaps that were told, and after them the reader's own additions. */
function withNoted(told: readonly ToldSwap[], corrections: Corrections, places: readonly Place[]): Swap[] {
  const swaps = told.map(({ places, certain }): Swap => ({ value: places, source: certain ? "known" : "heard" }));
  for (const place of places) {
    const other = corrections[place]?.swap;
    const isNew =
      typeof other === "number" && !swaps.some(({ value }) => value.includes(place) && value.includes(other));
    if (isNew) swaps.push({ value: [place, other], source: "noted" });
  }
  return swaps;
}

/** The book only follows the swaps that are written in it. It never weighs one claim against another. */
export function fillNotebook(
  { deck, own }: Pick<OneNightView, "deck" | "own">,
  lines: readonly Pick<Line, "seat" | "facts">[],
  corrections: Corrections,
): Notebook {
  const told = testimonies(own, lines);
  const conflicts = conflictsIn(deck, told);
  const doubted = conflicts.flatMap(seatsInConflict);
  const stands = ({ certain, places }: ToldSwap): boolean =>
    certain || places.every((place) => [undefined, ...places].some((other) => other === corrections[place]?.swap));
  const { sightings, swaps: toldSwaps, settled } = retrace(deck, told, stands);

  const reached = [...sightings.map(({ place }) => place), ...toldSwaps.flatMap(({ places }) => places)];
  const places = seatsOf(Math.max(deck.length - 1, ...reached) + 1);
  const swaps = withNoted(toldSwaps, corrections, places);
  const cameFrom = swaps.reduce((origins, { value }) => swapped(origins, value), places);
  const dealt = places.map((place) => corrected(corrections[place]?.dealt, dealtTo(place, sightings)));

  const pages = deck.map((_, place): Page => {
    const teller = told.find(({ by }) => by === place);
    const moves = swaps.filter(({ value }) => value.includes(place));
    const followed = moves.length > 0 ? at(dealt, at(cameFrom, place))?.value : undefined;
    const isSettled = teller?.certain && settled.includes(place);
    return {
      dealt: at(dealt, place),
      copied: entryOf(teller?.copied, teller?.certain),
      swaps: moves.map(({ value: [one, other], source }) => ({ value: one === place ? other : one, source })),
      final: corrected(
        corrections[place]?.final,
        entryOf(isSettled ? teller.now : (followed ?? teller?.now), isSettled),
      ),
      inConflict: doubted.includes(place),
    };
  });
  const unplaced = dealt.slice(deck.length).flatMap((entry) => entry?.value ?? []);
  return { pages, unplaced: [...new Set(unplaced)], conflicts };
}
