import type { Role } from "../roles.ts";
import type { Seat } from "../seats.ts";

/** What a speaker says about their own card and night: a part of a trace that they call theirs. It may be a lie. */
export type NightFact =
  | { kind: "dealt"; role: Role }
  | { kind: "now"; role: Role }
  | { kind: "robbed"; seat: Seat }
  /** The lower seat comes first. */
  | { kind: "swapped"; seats: [Seat, Seat] }
  /** Took this center card, unseen. */
  | { kind: "drank"; card: number }
  /** Handed this seat a center card. */
  | { kind: "gave"; seat: Seat }
  | { kind: "copied"; seat: Seat; role: Role }
  | { kind: "skipped" }
  /** A Seer who found "not a wolf" saw a Villager. */
  | { kind: "saw"; seat: Seat; role: Role }
  /** One fact for each center card, with its place if that was said. */
  | { kind: "center"; role: Role; card?: number }
  | { kind: "partner"; seat: Seat }
  | { kind: "protected"; seat: Seat };

export const TOPICS = ["role", "night", "vote", "why", "about"] as const;
export type Topic = (typeof TOPICS)[number];

export type Opinion = { kind: "accuses"; seat: Seat } | { kind: "trusts"; seat: Seat };

/** What a plain "yes" would say, in answer to "Are you the Seer?" or "Do you trust Ada?" */
export type Assent = Opinion | { kind: "dealt"; role: Role };

export type Stance =
  | Opinion
  /** With no topic, the question was not understood. `about` goes with the topic of that name. */
  | { kind: "asks"; seat: Seat; topic?: Topic; about?: Seat; yes?: Assent }
  /** A question to the whole table. */
  | { kind: "asks-all"; topic: Topic; about?: Seat }
  /** Proposes that everyone vote for the next seat, so that nobody is eliminated. */
  | { kind: "circle" };

export type Fact = NightFact | Stance;

/** What a listener needs besides the words. */
export interface SpeechContext {
  /** By seat. */
  names: readonly string[];
  speaker: Seat;
  /** The roles of this game. A claim to any other is not heard. */
  roles: readonly Role[];
  /** The roles do not tell which: both games can be played with the same ones. */
  game: "one-night" | "classic";
  /** The lines before this one in the same channel, oldest first. Only the last `REMEMBERED_LINES` are read. */
  previous?: readonly { seat: Seat; facts: readonly Fact[] }[];
}

export const REMEMBERED_LINES = 4;

/** A fact as the listener found it. One that is not sure is only offered, and `or` is the next best thing. */
export interface Guess {
  fact: Fact;
  sure: boolean;
  or?: Fact | undefined;
}

/** What a statement is heard as. */
export interface Readings {
  facts: Fact[];
  /** Up to two other readings, the likelier first. Each is whole: to accept one is to put it in place of `facts`. */
  maybe: Fact[][];
}

export function seatsIn(fact: Fact): Seat[] {
  if ("seats" in fact) return fact.seats;
  const about = "about" in fact && fact.about !== undefined ? [fact.about] : [];
  return "seat" in fact ? [fact.seat, ...about] : about;
}
