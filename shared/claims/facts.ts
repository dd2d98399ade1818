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

export type Stance =
  | { kind: "accuses"; seat: Seat }
  | { kind: "trusts"; seat: Seat }
  /** With no topic, the question was not understood. `about` goes with the topic of that name. */
  | { kind: "asks"; seat: Seat; topic?: Topic; about?: Seat }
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
}
