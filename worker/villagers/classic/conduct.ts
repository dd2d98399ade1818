import { countAt } from "../../../shared/classic/history.ts";
import { at } from "../../../shared/seats.ts";
import { accusersOf, type Conversation } from "../speech/conversation.ts";
import { type Square, type Story, trustedSeer } from "./stories.ts";

/** How often a seat has done each thing that a village frowns on. */
export interface Lapses {
  /** Voted without a word, for someone whom hardly anyone had accused. */
  quiet: number;
  /** Voted alone for someone against whom they made no case. */
  stray: number;
  /** Voted, with no case made, for the only Seer or for someone whom that Seer had cleared. */
  defiant: number;
}

export const NO_LAPSES: Lapses = { quiet: 0, stray: 0, defiant: 0 };

/** Once so many have accused a seat, a ballot for it needs no words. */
const WELL_AIRED = 2;

interface Said {
  stories: readonly Story[];
  day: number;
  talk: Conversation;
}

/** By seat, the lapses on the day of the latest talk, whether or not that day is over. */
export function lapsesOf({ stories, day, talk }: Said, square: Square): Lapses[] {
  const { ballots } = square.days.findLast((record) => record.day === day) ?? square;
  const seer = trustedSeer(stories, square);
  const vouched = seer === null ? [] : [seer, ...at(stories, seer).cleared];
  return talk.lines.map((lines, seat) => {
    const ballot = ballots.find((each) => each.seat === seat);
    const { accused, wolves } = at(stories, seat);
    if (!ballot || accusersOf(talk, ballot.target).length >= WELL_AIRED) return NO_LAPSES;
    const quiet = Number(lines === 0);
    if (accused.includes(ballot.target) || wolves.includes(ballot.target)) return { ...NO_LAPSES, quiet };
    const stray = Number(countAt(ballots, ballot.target) === 1);
    return { quiet, stray, defiant: Number(vouched.includes(ballot.target)) };
  });
}

export const addLapses = (past: readonly Lapses[], latest: readonly Lapses[]): Lapses[] =>
  past.map(({ quiet, stray, defiant }, seat) => {
    const more = at(latest, seat);
    return { quiet: quiet + more.quiet, stray: stray + more.stray, defiant: defiant + more.defiant };
  });
