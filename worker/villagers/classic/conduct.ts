import { countAt } from "../../../shared/classic/history.ts";
import { at } from "../../../shared/seats.ts";
import { accusersOf, type Conversation, isQuestion } from "../speech/conversation.ts";
import { CHORUS } from "../speech/say.ts";
import { isTooQuiet, type Square, type Story, trustedSeer } from "./stories.ts";

/** How often a seat has done each thing that a village frowns on. */
export interface Lapses {
  /** Said nothing all day, though asked, or while nearly all others spoke, or yet again, or with a ballot to explain. */
  quiet: number;
  /** Voted alone for someone against whom they made no case. */
  stray: number;
  /** Voted, with no case made, for the only Seer or for someone whom that Seer had cleared. */
  defiant: number;
}

export const NO_LAPSES: Lapses = { quiet: 0, stray: 0, defiant: 0 };

/** Once so many have accused a seat, a ballot for it needs no case of its own. */
const WELL_AIRED = 2;
/** So few silent seats stand out. In a large village many never get a word in. */
const FEW = 2;

interface Said {
  stories: readonly Story[];
  day: number;
  talk: Conversation;
}

/** By seat, the lapses on the day of the latest talk, whether or not that day is over. */
export function lapsesOf({ stories, day, talk }: Said, square: Square): Lapses[] {
  const record = square.days.findLast((each) => each.day === day);
  const { ballots, living } = record ?? square;
  const silent = living.filter((seat) => talk.lines[seat] === 0).length;
  const mute = living.filter((seat) => at(stories, seat).mute).length;
  const seer = trustedSeer(stories, square);
  const vouched = seer === null ? [] : [seer, ...at(stories, seer).cleared];
  return talk.lines.map((lines, seat) => {
    const ballot = ballots.find((each) => each.seat === seat);
    const story = at(stories, seat);
    const { accused, wolves } = story;
    const accusers = ballot ? accusersOf(talk, ballot.target).length : Number.POSITIVE_INFINITY;
    const hadChance = ballot !== undefined || record?.living.includes(seat) === true;
    const dodged = talk.prompts.some((each) => each.to === seat && isQuestion(each));
    const silences = [
      accusers < CHORUS,
      hadChance && (dodged || silent <= FEW),
      hadChance && isTooQuiet(story, day) && mute <= FEW,
    ];
    const quiet = lines === 0 ? silences.filter(Boolean).length : 0;
    if (!ballot || accusers >= WELL_AIRED || [...accused, ...wolves].includes(ballot.target))
      return { ...NO_LAPSES, quiet };
    const stray = Number(countAt(ballots, ballot.target) === 1);
    return { quiet, stray, defiant: Number(vouched.includes(ballot.target)) };
  });
}

export const addLapses = (past: readonly Lapses[], latest: readonly Lapses[]): Lapses[] =>
  past.map(({ quiet, stray, defiant }, seat) => {
    const more = at(latest, seat);
    return { quiet: quiet + more.quiet, stray: stray + more.stray, defiant: defiant + more.defiant };
  });
