import { seatsIn } from "../../../shared/claims/facts.ts";
import type { Line } from "../../../shared/minutes.ts";
import type { Odds } from "../../../shared/one-night/report.ts";
import { isWolf } from "../../../shared/one-night/roles/index.ts";
import { seeded } from "../../../shared/random.ts";
import { at, type Seat, seatsOf } from "../../../shared/seats.ts";
import { type Belief, believe, chanceThat, imagine, type Viewpoint, weigh } from "../../villagers/one-night/belief.ts";
import { SILENT_TURNS } from "../../villagers/one-night/credence.ts";
import { blankSeats, type Hearing, noteSeats, type SeatNotes } from "../../villagers/one-night/notes.ts";
import { percent } from "../reporter.ts";

/** The sampler's steps: for each seat in an onlooker's sample and in a seat's own, and in all of an onlooker's together. */
const STEPS = { perSeat: 800, ownPerSeat: 300, inAll: 70_000 };
/** However long the talk, the odds are drawn afresh and reweighed only so often. */
const MOST = { samples: 30, weighings: 100 };

/** Seats that nothing has set apart share their odds, so that the sampler's noise does not seem to tell them apart. */
function oddsOf({ wolfNow, noWolves }: Belief, alike: readonly Seat[]): Odds {
  const shared = alike.reduce((sum, seat) => sum + at(wolfNow, seat), 0) / alike.length;
  return {
    wolf: wolfNow.map((chance, seat) => percent(alike.includes(seat) ? shared : chance)),
    noWolves: percent(noWolves),
  };
}

/** Before anyone speaks, the chance of being dealt a wolf is known, so the sample need only tell what the night adds. */
function openingOdds(belief: Belief, deck: Hearing["deck"]): Odds {
  const dealt = deck.filter(isWolf).length / deck.length;
  const wolfNow = belief.wolfNow.map(
    (chance, seat) => dealt + chance - chanceThat(belief, ({ cards }) => at(cards, seat).isWolf),
  );
  return oddsOf({ ...belief, wolfNow }, seatsOf(wolfNow.length));
}

/** At most `most` of these, evenly spread and ending with the last. */
const spread = (places: readonly number[], most: number): Set<number> =>
  new Set(places.filter((_, index) => (places.length - 1 - index) % Math.ceil(places.length / most) === 0));

/** What each seat had said before the first line, and after each. */
export function notesAlong(lines: readonly Line[], { deck }: Pick<Hearing, "deck">, players: number): SeatNotes[][] {
  const notes = [blankSeats(players)];
  for (const line of lines) notes.push(noteSeats(at(notes, notes.length - 1), line, deck));
  return notes;
}

/** An onlooker's odds before the first line, and after each. The same talk always gives the same odds. */
export function suspicionAlong(
  lines: readonly Line[],
  notes: readonly SeatNotes[][],
  table: Omit<Hearing, "seats">,
): Odds[] {
  const players = at(notes, 0).length;
  const after = (test: (line: Line, now: SeatNotes, before: SeatNotes) => boolean): number[] =>
    lines.flatMap((line, index) =>
      test(line, at(at(notes, index + 1), line.seat), at(at(notes, index), line.seat)) ? [index + 1] : [],
    );
  const isHeard = (seat: Seat): boolean => !(table.aloud && table.people.includes(seat));
  const samples = spread(
    after(({ seat }, { story, turns }, before) =>
      story ? story !== before.story : isHeard(seat) && turns <= SILENT_TURNS,
    ),
    MOST.samples,
  ).add(0);
  const weighings = spread(
    after(({ facts }) => facts.length > 0),
    MOST.weighings,
  );
  const steps = Math.min(STEPS.perSeat * players, STEPS.inAll / samples.size);

  let alike = seatsOf(players);
  let worlds: Belief["worlds"] = [];
  const odds: Odds[] = [];
  notes.forEach((seats, heard) => {
    const line = lines[heard - 1];
    const named =
      line && (line.facts.length > 0 || samples.has(heard)) ? [line.seat, ...line.facts.flatMap(seatsIn)] : [];
    alike = alike.filter((seat) => !named.includes(seat));
    const hearing = { ...table, seats };
    if (samples.has(heard)) worlds = imagine(hearing, null, steps, seeded(0));
    if (heard === 0) odds.push(openingOdds(weigh(worlds, hearing), table.deck));
    else if (samples.has(heard) || weighings.has(heard)) odds.push(oddsOf(weigh(worlds, hearing), alike));
    else odds.push(at(odds, heard - 1));
  });
  return odds;
}

/** One seat's odds at the vote, with its own night taken as certain. */
export const oddsFrom = (own: Viewpoint, hearing: Hearing): Odds =>
  oddsOf(believe(hearing, own, STEPS.ownPerSeat * hearing.seats.length, seeded(own.seat)), []);
