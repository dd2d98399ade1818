import type { Level } from "../../../shared/modes.ts";
import { type Random, seeded } from "../../../shared/random.ts";
import type { Seat } from "../../../shared/seats.ts";
import { type Belief, believe, type Viewpoint } from "./belief.ts";
import { blankSeats, type Hearing, linesIn, type SeatNotes } from "./notes.ts";
import { movedIn, type Story, shapesFor } from "./story.ts";

/** The kinds of reasoning that a level allows. No level sees anything that another does not. */
interface Wits {
  /** The sampler's steps for each card in the deck, in the seat's own sample for a ballot. */
  steps: number;
  /** Follows cards through the swaps that others claim. */
  tracesSwaps: boolean;
  /** How many lies it drafts before it picks one. With only one, it takes no heed of the talk either. */
  drafts: number;
  /** Forecasts the others' ballots. */
  thinksAhead: boolean;
}

const WITS: Record<Level, Wits> = {
  easy: { steps: 70, tracesSwaps: false, drafts: 1, thinksAhead: false },
  normal: { steps: 110, tracesSwaps: true, drafts: 6, thinksAhead: false },
  sharp: { steps: 200, tracesSwaps: true, drafts: 20, thinksAhead: true },
};

/** Each sample's share of those steps. A line takes three samples and a ballot two, so both take about as long. */
const SHARES = { ballot: 1, line: 0.6, onlooker: 0.4, pose: 0.35 };
/** A small deck's nights are quick to play, so it gets as many steps as one of this size. */
const FEWEST_CARDS = 10;

export type Decision = "ballot" | "line";

export const stepsFor = (sample: keyof typeof SHARES, { steps }: Wits, { deck }: Hearing): number =>
  SHARES[sample] * steps * Math.max(FEWEST_CARDS, deck.length);

/** One seat's grasp of the game at one moment. */
export interface Outlook {
  seat: Seat;
  /** Its true night. */
  knows: Story;
  hearing: Hearing;
  /** As much of the hearing as its level reasons from. */
  heeded: Hearing;
  belief: Belief;
  /** What it takes an onlooker to believe. */
  table: Belief;
  wits: Wits;
}

/** As if a seat that tells of moving cards had left them where they were. */
function withoutSwap(heard: SeatNotes, seat: Seat): SeatNotes {
  const { story } = heard;
  if (!story || movedIn(story, seat).length === 0) return heard;
  const maySkip = story.role && shapesFor(story.role).flat().includes("skipped");
  return { ...heard, story: { ...story, details: maySkip ? [{ kind: "skipped" }] : [] } };
}

/** It draws the same number of worlds whatever the seat's card, so the time that it takes tells nothing. */
export function outlookOf(own: Viewpoint, hearing: Hearing, level: Level, decision: Decision, random: Random): Outlook {
  const wits = WITS[level];
  const { seats } = hearing;
  const heeded = wits.tracesSwaps ? hearing : { ...hearing, seats: seats.map(withoutSwap) };
  const onlooking = wits.drafts > 1 ? hearing : { ...hearing, seats: blankSeats(seats.length) };
  return {
    seat: own.seat,
    knows: own.story,
    hearing,
    heeded,
    belief: believe(heeded, own, stepsFor(decision, wits, hearing), seeded(random())),
    // Every villager draws the same onlooker, so that they expect the same of one another.
    table: believe(onlooking, null, stepsFor("onlooker", wits, hearing), seeded(linesIn(seats))),
    wits,
  };
}
