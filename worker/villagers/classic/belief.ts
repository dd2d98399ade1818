import { sideOf, wolvesAmong } from "../../../shared/classic/deck.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { addLapses, type Lapses, lapsesOf } from "./conduct.ts";
import { type ClassicNotes, isPerson } from "./notes.ts";
import { type Pack, packOf, seerEvidence } from "./seers.ts";
import { costOfChange, isContested, type Square } from "./stories.ts";

/** What one player brings to the public facts. */
export interface Lens {
  innocent: readonly Seat[];
  guilty: readonly Seat[];
  /** The Seer, for someone who knows. */
  seer: Seat | null;
  /** From 0 to 1: how much is made of ballots, kills and conduct. */
  insight: number;
  /** People who talk aloud give their reasons where no villager can hear. */
  aloud: boolean;
}

/** Everything below is in log odds of being a wolf. */
const LAPSE: Lapses = { quiet: 0.7, stray: 0.9, defiant: 1.2 };
const MOST_FOR_LAPSES = 3;
/** People have many reasons to be quiet or contrary, and only one of them is fur. */
const PERSON_LENIENCE = 0.3;
const CERTAIN = 20;
const CONFESSED = 3;
const CARD_CLAIM = { alone: -1.1, contested: 1.3 };
const FEARED_BY_VICTIM = 0.2;
/** For two seats being wolves together, when one has done this to the other. */
const TOGETHER = { votedFirst: -0.9, votedLast: -0.35, accused: -0.5, trusted: 0.2 };
/** Larger packs come only from write-ins, and are too many to count through. */
const LARGEST_PACK = 3;

export const wolvesLeft = ({ deck, deaths }: Square): number =>
  wolvesAmong(deck) - wolvesAmong(deaths.map(({ card }) => card));

const allLapses = (notes: ClassicNotes, square: Square): Lapses[] => addLapses(notes.lapses, lapsesOf(notes, square));

/** How many of the night's victims had last accused this seat. */
const victimsWhoFeared = (seat: Seat, { stories }: ClassicNotes, { deaths }: Square): number =>
  deaths.filter((death) => death.cause === "night" && at(stories, death.seat).accused.at(-1) === seat).length;

function oddsBySeat(notes: ClassicNotes, square: Square, lens: Lens): number[] {
  const lapses = allLapses(notes, square);
  return notes.stories.map((story, seat) => {
    const { role } = story;
    if (lens.innocent.includes(seat)) return -CERTAIN;
    if (lens.guilty.includes(seat)) return CERTAIN;
    const { quiet, stray, defiant } = at(lapses, seat);
    const conduct = Math.min(MOST_FOR_LAPSES, quiet * LAPSE.quiet + stray * LAPSE.stray + defiant * LAPSE.defiant);
    const strictness = isPerson(square, seat) ? Number(!lens.aloud) * PERSON_LENIENCE : 1;
    const signs = conduct * strictness + FEARED_BY_VICTIM * victimsWhoFeared(seat, notes, square);
    const odds = lens.insight * signs + costOfChange(story);
    if (role === "werewolf") return odds + CONFESSED;
    if (role !== "doctor" && role !== "hunter") return odds;
    return odds + (isContested(notes.stories, role, square) ? CARD_CLAIM.contested : CARD_CLAIM.alone);
  });
}

/** Wolves seldom go after each other, so whoever hunted a wolf that has been shown is the less likely to be one. */
function oddsByPair({ stories }: ClassicNotes, square: Square, { insight }: Lens): (one: Seat, other: Seat) => number {
  const odds = new Map<Pack, number>();
  const pair = (one: Seat, other: Seat): Pack => (1 << one) | (1 << other);
  const between = (one: Seat, other: Seat): number => odds.get(pair(one, other)) ?? 0;
  const add = (one: Seat, other: Seat, more: number): void => {
    odds.set(pair(one, other), between(one, other) + more * insight);
  };
  for (const { firstBallots, ballots } of square.days) {
    for (const { seat, target } of firstBallots) add(seat, target, TOGETHER.votedFirst);
    for (const { seat, target } of ballots) add(seat, target, TOGETHER.votedLast);
  }
  stories.forEach(({ accused, trusted }, seat) => {
    for (const other of accused) add(seat, other, TOGETHER.accused);
    for (const other of trusted) add(seat, other, TOGETHER.trusted);
  });
  return between;
}

/** By seat, the chance of being a wolf: every possible pack is weighed by how well it explains the game. 0 for the dead. */
export function suspicions(notes: ClassicNotes, square: Square, lens: Lens): number[] {
  const { living, deaths } = square;
  const alone = oddsBySeat(notes, square, lens);
  const together = oddsByPair(notes, square, lens);
  const explains = seerEvidence(notes.stories, square, lens.seer);
  const members = deaths.filter(({ card }) => sideOf(card) === "wolves").map(({ seat }) => seat);
  const weights = notes.stories.map(() => 0);

  /** The total weight of the packs that add `missing` more wolves, from this place among the living on. */
  const weigh = (pack: Pack, odds: number, from: number, missing: number): number => {
    if (missing === 0) return Math.exp(odds) * explains(pack);
    let total = 0;
    for (let place = from; place <= living.length - missing; place++) {
      const seat = at(living, place);
      const joined = members.reduce((sum, member) => sum + together(member, seat), odds + at(alone, seat));
      members.push(seat);
      const weight = weigh(pack | (1 << seat), joined, place + 1, missing - 1);
      members.pop();
      weights[seat] = at(weights, seat) + weight;
      total += weight;
    }
    return total;
  };
  const total = weigh(packOf(members), 0, 0, Math.min(LARGEST_PACK, wolvesLeft(square)));
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}
