// The things that a seat can put to the table: its night, and its view of a seat or of the circle, each with its reason.
import { has } from "../../../shared/one-night/engine.ts";
import { cardOf } from "../../../shared/one-night/roles/index.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import { type Conversation, isFresh } from "../speech/conversation.ts";
import { tell } from "../speech/meaning.ts";
import { bestGround } from "../speech/say.ts";
import type { Speaker } from "../villager.ts";
import { chanceThat } from "./belief.ts";
import { claimantsOf, clashesOf } from "./clashes.ts";
import { isMoved } from "./credence.ts";
import { favorsCircle } from "./forecast.ts";
import { type Case, caseAgainst, contradictions, groundsAgainst, groundsFor, unbacked } from "./grounds.ts";
import { accusedBy, type SeatNotes } from "./notes.ts";
import type { Pose } from "./pose.ts";
import { bearsOut, detailsOf, factsOf, heldIn, isConfession, playedIn, shapesFor } from "./story.ts";

/** A pose at its place in the conversation. */
export interface Turn extends Pose {
  voice: Speaker;
  talk: Conversation;
  /** Stories are still being told, it is time for views, or the seat will not speak again. */
  stage: "stories" | "views" | "last word";
  isOpen: boolean;
}

/** The chances of a wolf at which a seat calls itself sure, suspects, and trusts. */
export const SURE = 0.75;
export const SUSPECTS = 0.45;
const TRUSTS = 0.25;
/** The chance at which a seat is taken to want to be eliminated. */
const BAIT = 0.4;

export const toldBy = ({ hearing, speaker }: Pose): SeatNotes => at(hearing.seats, speaker);

export const fresh = ({ talk }: Turn, points: readonly Point[]): Point[] =>
  points.filter((point) => isFresh(talk, point));

export const firstOf = (options: readonly Point[][]): Point[] => options.find(({ length }) => length > 0) ?? [];

/** The other seats: people first, and then from the latest speaker backward. */
export function others({ speaker, hearing: { seats, people } }: Pose): Seat[] {
  const isPerson = (seat: Seat): number => Number(people.includes(seat));
  const spokeAfter = (seat: Seat): number => at(seats, seat).spokeAfter ?? -1;
  return otherSeats(seats.length, speaker).sort(
    (one, other) => isPerson(other) - isPerson(one) || spokeAfter(other) - spokeAfter(one),
  );
}

/** Whether the seat's story holds anything that the table has not heard from it, a center card's place aside. */
export function hasNews(pose: Pose): boolean {
  const { story: told } = toldBy(pose);
  const details = pose.story.details.map((detail) =>
    detail.kind === "center" ? { ...detail, card: undefined } : detail,
  );
  return !told || !bearsOut(told, { ...pose.story, details });
}

/** The seat's whole night. It opens by taking back another story, or by contesting a claim to its card. */
export function account(turn: Turn): Point[] {
  const { story, speaker, hearing } = turn;
  const { story: told } = toldBy(turn);
  const points = tell(factsOf(story)).map(
    (point): Point => (point.key === "gave" && point.who === speaker ? { key: "kept", who: speaker } : point),
  );
  const played = playedIn(story);
  const shapes = played ? shapesFor(played) : [];
  if (story.details.length === 0 && shapes.every((shape) => shape.length === 0)) points.push({ key: "slept" });
  else if (detailsOf(story, "partner").length === 0 && shapes.flat().includes("partner")) {
    points.splice(1 + detailsOf(story, "copied").length, 0, { key: "alone" });
  }
  if (told && !bearsOut(story, told)) return [{ key: "comeClean" }, ...points];
  if (!told && isConfession(story, speaker) && isMoved(speaker, hearing)) return [{ key: "nothingToHide" }, ...points];
  const [first, ...rest] = points;
  if (!story.role || !hasNews(turn)) return points;
  const { role } = story;
  const who = claimantsOf(role, turn).find(
    (other) => other !== speaker && clashesOf(other, speaker, turn).some(({ key }) => key === "myCard"),
  );
  return who === undefined || !first ? points : [{ key: "counter", who, role }, ...rest];
}

/** These only point back at the speaker's story, so they add nothing to the line that tells it. */
const OWN_WORD: readonly Point["key"][] = ["seen", "myCard", "myGift", "myFellow"];
export const beyondStory = (turn: Turn, points: readonly Point[]): Point[] =>
  points.filter(({ key }) => !hasNews(turn) || !OWN_WORD.includes(key));

/** One ground of a case, with what it takes to follow it. */
export function argued(turn: Turn, ground: readonly Point[], { source, rider }: Case): Point[] {
  if (ground.length === 0) return [];
  const cause = bestGround(turn.voice, turn.talk, source.slice(0, 2));
  return beyondStory(turn, [...cause, ...ground, ...fresh(turn, rider)]);
}

export function reasonFor(who: Seat, turn: Turn): Point[] {
  const evidence = caseAgainst(who, turn);
  return argued(turn, bestGround(turn.voice, turn.talk, evidence.grounds), evidence);
}

export function charge(who: Seat, { belief }: Pose): Point & { who: Seat } {
  if (at(belief.wolfNow, who) > SURE) return { key: "denounce", who };
  return { key: at(belief.culprit, who) > SUSPECTS ? "suspect" : "lean", who };
}

/** Where its ballot will go, in view of what it has said before. */
export function pledge(who: Seat, turn: Turn): Point & { who: Seat } {
  const before = accusedBy(toldBy(turn));
  return { key: before.includes(who) ? "stillVote" : before.length > 0 ? "rethink" : "vote", who };
}

/** A seat whose card takes its target along says where it is aiming. */
export function aim(who: Seat, { story, speaker, belief }: Pose): Point[] {
  const held = heldIn(story, speaker);
  const armed = chanceThat(belief, ({ sides }) => has(sides.takesTarget, speaker)) > 0.5;
  return held && cardOf(held).takesTarget && armed ? [{ key: "aim", who }] : [];
}

export const wantsCircle = ({ belief, speaker, hearing }: Pose): boolean => favorsCircle(belief, speaker, hearing);

/** Only if the speaker can picture a night without a wolf at the table in which every seat has told the truth. */
export function calm({ belief, stories, hearing }: Pose): Point {
  const everyone = 2 ** stories.length - 1;
  const isPlain = stories.every(
    (story, seat) => story?.role && !isConfession(story, seat) && !at(hearing.seats, seat).former,
  );
  const fits = belief.worlds.some(({ truthful, sides }) => truthful === everyone && sides.wolves === 0);
  return { key: isPlain && fits ? "allFits" : "noWolfLikely" };
}

export const proposersIn = ({ hearing, speaker }: Pose): Seat[] =>
  otherSeats(hearing.seats.length, speaker).filter((seat) => at(hearing.seats, seat).wants === "circle");

export const circleCall = (turn: Turn): Point => ({ key: proposersIn(turn).length > 0 ? "joinCircle" : "circle" });

/** A word for a seat, if it has earned one, and has neither accused the speaker nor gone against its story. */
export function vouching(who: Seat, turn: Turn): Point[] {
  const { speaker, hearing } = turn;
  const clashes = [...clashesOf(who, speaker, turn), ...clashesOf(speaker, who, turn)];
  if (clashes.length > 0 || accusedBy(at(hearing.seats, who)).includes(speaker)) return [];
  const ground = bestGround(turn.voice, turn.talk, groundsFor(who, turn));
  if (ground.length === 0 || at(turn.belief.culprit, who) > TRUSTS) return [];
  return [{ key: "trust", who }, ...beyondStory(turn, ground)];
}

export function bait(who: Seat, { belief }: Pose): Point[] {
  return chanceThat(belief, ({ sides }) => has(sides.teams.tanner, who)) > BAIT ? [{ key: "bait", who }] : [];
}

export function opinionOf(who: Seat, turn: Turn): Point[] {
  const { speaker, belief, marks, stories, voice, talk } = turn;
  if (who === speaker) return [{ key: "onYourSide" }];
  const isSuspect =
    marks.includes(who) && (at(belief.culprit, who) > SUSPECTS || (who === marks[0] && !wantsCircle(turn)));
  if (isSuspect) return [charge(who, turn), ...reasonFor(who, turn)];
  const [warning, good] = [bait(who, turn), vouching(who, turn)];
  if (warning.length === 0 && good.length > 0) return good;
  const doubts = bestGround(voice, talk, beyondStory(turn, groundsAgainst(who, turn)));
  if (warning.length > 0) return [...warning, ...doubts];
  const known = [...doubts, ...groundsFor(who, turn), ...contradictions(who, turn), ...unbacked(who, turn)];
  const moved: Point[] = isMoved(who, turn.hearing) ? [{ key: "mayHaveMoved", who }] : [];
  const nothing: Point[] = stories[who] ? [] : [{ key: "waiting", who }];
  return [{ key: "unsure", who }, ...[...known, ...nothing].slice(0, 1), ...moved];
}
