import type { Team } from "../roles.ts";
import type { Seat } from "../seats.ts";
import type { Mark } from "./actions.ts";
import type { Card } from "./deck.ts";

/** One player pointing at another: a ballot, or a pick at night. */
export interface Pointer {
  seat: Seat;
  target: Seat;
}

export interface Death {
  seat: Seat;
  card: Card;
  /** Night 1 comes before day 1, so a death in night 2 has `day` 2. */
  day: number;
  /** "night" does not say by whose hand. "card" is a write-in carried out by day. */
  cause: "night" | "lynch" | "shot" | "card";
  /** The Hunter who shot. */
  by: Seat | null;
}

/** The first ballot that a player cast in a day, and how things stood just before it. */
export interface FirstBallot extends Pointer {
  /** How many already pointed at that target. */
  joined: number;
  /** The most that pointed at any one player. Following the mob is `joined === lead` with `lead > 0`. */
  lead: number;
}

/** A finished day. All of it is public. */
export interface DayRecord {
  day: number;
  /** Who was alive when it ended, before any lynching. */
  living: Seat[];
  /** As they stood at the end, oldest first. */
  ballots: Pointer[];
  /** In the order in which the players first voted, so the index is their rank. */
  firstBallots: FirstBallot[];
  /** "bell" is the secret timer; "called" is the host, the moderator or a death that ended the game. */
  end: "lynch" | "bell" | "called";
  lynched: Seat | null;
}

/** What the moderator decided for a player who was both marked to die and saved. */
export interface Ruling {
  target: Seat;
  mark: Mark;
}

/** What a write-in card did to a player. */
export interface Marked extends Ruling {
  /** The card's first place in the deck, if the moderator's page named it. */
  by: number | null;
}

/** What was done in one night. It is secret until the end. */
export interface NightRecord {
  day: number;
  /** Each Werewolf's last pick, oldest first. */
  picks: Pointer[];
  /** Whom the pack went for, saved or not. */
  victim: Seat | null;
  protections: Pointer[];
  looks: (Pointer & { wolf: boolean })[];
  /** Newest first, and at most one from each card on each player. */
  marks: Marked[];
  rulings: Ruling[];
}

export interface ClassicResult {
  winner: Team;
  /** The winning side's survivors, and its dead. */
  winners: Seat[];
  fallen: Seat[];
  nights: NightRecord[];
  /** The deaths that write-ins caused by day. */
  strikes: Marked[];
}

/** Only the latest days and nights are kept: a village that never lynches or kills could go on for ever. */
export const DAYS_KEPT = 30;

/** How many ballots lynch: more than half of the living. */
export const majorityOf = (living: number): number => Math.floor(living / 2) + 1;

export const countAt = (pointers: readonly Pointer[], target: Seat): number =>
  pointers.filter((pointer) => pointer.target === target).length;

export const targetOf = (pointers: readonly Pointer[], seat: Seat): Seat | null =>
  pointers.find((pointer) => pointer.seat === seat)?.target ?? null;

/** The players whom the most point at: several in a tie, none if nobody points. */
export function mostPointedAt(pointers: readonly Pointer[]): Seat[] {
  const targets = [...new Set(pointers.map(({ target }) => target))];
  const most = Math.max(...targets.map((target) => countAt(pointers, target)));
  return targets.filter((target) => countAt(pointers, target) === most);
}

export const hasMark = ({ marks }: NightRecord, seat: Seat, wanted: Mark): boolean =>
  marks.some(({ target, mark }) => target === seat && mark === wanted);

/** Whether a write-in would kill this player, while another or a Doctor would save them. */
export const isDisputed = (night: NightRecord, seat: Seat): boolean =>
  hasMark(night, seat, "death") && (hasMark(night, seat, "save") || countAt(night.protections, seat) > 0);

export const rulingOn = (night: NightRecord, seat: Seat): Mark | undefined =>
  isDisputed(night, seat) ? night.rulings.find(({ target }) => target === seat)?.mark : undefined;

/** A ruling decides. Without one a Doctor's protection holds, and otherwise the newest mark. */
export function diesAtDawn(night: NightRecord, seat: Seat): boolean {
  const protection = countAt(night.protections, seat) > 0 ? "save" : undefined;
  const mark = rulingOn(night, seat) ?? protection ?? night.marks.find(({ target }) => target === seat)?.mark;
  return mark ? mark === "death" : seat === night.victim;
}
