import type { Fact } from "./claims/facts.ts";
import type { Remark } from "./remarks.ts";
import type { Seat } from "./seats.ts";

/** Storage keys are built from a position in this list, so it only ever grows at the end. */
export const AUDIENCES = ["all", "pack", "dead"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** What a rule set asks to have written down. An empty text is a pass, or a turn spoken aloud. */
export interface Statement {
  audience: Audience;
  seat: Seat;
  /** The speaking round in One Night; the day in Classic. */
  round: number;
  text: string;
  /** The turn ended while its speaker was disconnected, so the empty text is no pass. */
  away?: true;
}

/** One entry in the Minutes. Its facts are fixed when it is made. */
export interface Line extends Statement {
  /** Counts from 1 within a game and an audience, so a gap never shows that others were talking. */
  n: number;
  facts: Fact[];
  /** What an AI villager's line is made of, for readers of other languages. Its `text` is the English. */
  remarks?: Remark[];
}

/** What the language model heard in public lines where the parser found nothing, by their numbers. */
export type Heard = Record<number, Fact[]>;

/** A line is never rewritten, so whoever reads its facts lays these over it. */
export const withHeard = (lines: readonly Line[], heard: Heard): Line[] =>
  lines.map((line) => {
    const facts = line.audience === "all" && line.facts.length === 0 && heard[line.n];
    return facts ? { ...line, facts } : line;
  });

export type LineCounts = Record<Audience, number>;

/** How far a reader has come in one game's Minutes. */
export interface Bookmark extends LineCounts {
  game: number;
}

export const NO_LINES: LineCounts = { all: 0, pack: 0, dead: 0 };
