import type { Seat } from "../seats.ts";
import type { Choice } from "./actions.ts";
import type { Deed } from "./choices.ts";
import type { Learned } from "./learned.ts";
import type { DiscussionKind, NightKind } from "./options.ts";
import type { OneNightRole } from "./roles/index.ts";
import type { StepName } from "./steps.ts";
import type { Verdict } from "./verdict.ts";

export interface Ballot {
  target: Seat;
  /** Cast by a stand-in villager, because time ran out. */
  standIn: boolean;
}

/** `dealt`, `center` and `deeds` are enough to play the night again. */
export interface OneNightResult extends Verdict {
  dealt: OneNightRole[];
  /** As it was dealt. */
  center: OneNightRole[];
  deeds: Deed[];
  /** By seat, the cards as they are printed, and what each counts as. */
  final: OneNightRole[];
  roles: OneNightRole[];
  ballots: Ballot[];
}

export type OneNightPhase =
  | { kind: "cards"; entered: Seat[] }
  /** `step` is null for those who watch a game of one person, since its steps wait for that person. */
  | { kind: "night"; step: StepName | null }
  /** A discussion in two rounds, and an Open one. */
  | { kind: "day"; round: number; speaker: Seat }
  | { kind: "open"; ready: Seat[] }
  | { kind: "vote"; pinned: Seat[] }
  | ({ kind: "result" } & OneNightResult);

/** What one seat knows and nobody else does. */
export interface OwnCard {
  seat: Seat;
  dealt: OneNightRole;
  learned: Learned[];
  /** How many entries at the end of `learned` still wait for Got it. */
  unread: number;
  ballot: Seat | null;
}

/** The move that is open to a seat. Got it is open whenever something is unread. */
export type Offer =
  | { type: "enter" }
  /** Do nothing is among the choices if it is allowed. One step may make a seat several offers in turn. */
  | { type: "night"; choices: Choice[] }
  /** Speak or pass; in an Open discussion, speak or be ready. */
  | { type: "speak" }
  | { type: "vote"; targets: Seat[] };

export interface OneNightView {
  /** The game, which Standard Night and Custom Night share. */
  mode: "one-night";
  deck: OneNightRole[];
  night: NightKind;
  discussion: DiscussionKind;
  phase: OneNightPhase;
  /** Both are null for anyone without a seat. */
  own: OwnCard | null;
  offer: Offer | null;
}
