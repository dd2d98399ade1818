import type { MarkedStatement } from "../claims/marks.ts";
import type { HuntingStyle } from "../modes.ts";
import type { Team } from "../roles.ts";
import type { Seat } from "../seats.ts";
import type { Mark } from "./actions.ts";
import type { Card } from "./deck.ts";
import type { DayRecord, Death, Pointer } from "./history.ts";

/** Something that really happened, in the open or in the dark. */
export type ClassicEvent =
  | { kind: "met"; seats: Seat[] }
  | { kind: "attacked"; seat: Seat; saved: boolean }
  | { kind: "protected"; by: Seat; seat: Seat }
  | { kind: "looked"; by: Seat; seat: Seat; wolf: boolean }
  /** `struckBy` names the write-in that killed by day, where that is known. */
  | ({ kind: "died"; struckBy?: string } & Death)
  | { kind: "spared"; end: Exclude<DayRecord["end"], "lynch"> };

/** What a write-in card did in the night. */
export interface CardPlayed {
  /** The card's name. Null if the deck had several, and the moderator's page did not say which. */
  name: string | null;
  seat: Seat;
  mark: Mark;
  /** What came of it, if dawn brought the opposite: the moderator ruled so, or else the player was saved or died. */
  undone: "ruled" | "outweighed" | null;
}

export interface Daylight {
  /** The few statements that mattered most, out of `spoken`. */
  statements: MarkedStatement[];
  spoken: number;
  ballots: Pointer[];
  events: ClassicEvent[];
  /** By seat, in whole percent: an onlooker's odds of a wolf as the day ended. Null for the dead. */
  suspicion: (number | null)[];
}

/** A night, its dawn, and the day after it unless the game ended first. */
export interface Chapter {
  day: number;
  night: ClassicEvent[];
  /** In the order played. They are apart from `night`, because a page of protocol 1 fails on an unknown event. */
  writeIns: CardPlayed[];
  dawn: ClassicEvent[];
  daylight: Daylight | null;
}

/** The lynching that did most for the winners. */
export interface TurningDay {
  day: number;
  seat: Seat;
  /** The odds against that seat on the evening before, and on this one. */
  from: number;
  to: number;
  /** The statement that began the case against them. */
  spark: MarkedStatement | null;
}

/** How one player hunted. Each count is of days, out of those on which they `voted`. */
export interface Hunt {
  /** Null for someone who never voted. */
  style: HuntingStyle | null;
  voted: number;
  /** Among the first half of the village to point. */
  early: number;
  /** Pointed at whoever was already in the lead. */
  followed: number;
  /** Their last ballot was on a wolf. */
  hits: number;
}

/** One day as one seat could have seen it. */
export interface Lead {
  day: number;
  /** The likeliest wolf, given all that was public and the seat's own card and findings. */
  suspect: Seat;
  odds: number;
  ballot: Seat | null;
}

export interface ClassicHindsight {
  /** Those whose claims this seat's own card or findings proved false. */
  exposed: Seat[];
  /** The last few days that the seat lived through. None for a wolf, who had nothing to work out. */
  leads: Lead[];
}

export interface ClassicReport {
  mode: "classic";
  cards: Card[];
  winner: Team;
  deaths: Death[];
  /** The latest `DAYS_KEPT`. */
  chapters: Chapter[];
  turn: TurningDay | null;
  /** Both by seat. */
  hunts: Hunt[];
  hindsight: ClassicHindsight[];
}
