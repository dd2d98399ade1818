import type { Audience } from "../minutes.ts";
import type { HuntingStyle } from "../modes.ts";
import type { Seat } from "../seats.ts";
import type { Mark, ModeratorSignal, PlayerSignal, Pointing } from "./actions.ts";
import type { Card, WakingRole } from "./deck.ts";
import type { ClassicResult, DayRecord, Death, NightRecord, Pointer } from "./history.ts";
import type { WriteIn } from "./options.ts";

/** At dusk everyone closes their eyes; then each card is called in turn. A write-in is called only by a moderator. */
export type NightStep = { role: "dusk" | WakingRole } | WriteIn;

/** How far AI villagers may go: in the morning they talk, from noon they vote, in the evening they may settle it. */
export type Hour = "morning" | "noon" | "evening";

/**
 * Cards, then night, dawn and day in turn. A Hunter's shot and a standstill come between them. `again` means that the
 * moderator went back to this step, so whoever was called after it may still have their eyes open.
 */
export type ClassicPhase =
  | { kind: "cards"; entered: Seat[]; again?: true }
  /** `step` is null for those who watch a game of one person, wherever a step may wait for that person. */
  | { kind: "night"; step: NightStep | null; again?: true }
  /** The night's dead are in `deaths`. With none on a `peaceful` first night, mourn a made-up neighbor. */
  | { kind: "dawn" }
  | { kind: "day"; hour: Hour }
  | { kind: "shot"; hunter: Seat }
  /** Nothing moves until a person says so: none has acted for a day and a night, or none is left alive. */
  | { kind: "still"; why: "idle" | "no-person-alive" }
  | ({ kind: "result" } & ClassicResult);

export type Learned =
  /** The other Werewolves, met on the first night. */
  { kind: "pack"; seats: Seat[] } | { kind: "saw"; day: number; seat: Seat; wolf: boolean };

/** What one seat knows and nobody else does. */
export interface OwnCard {
  seat: Seat;
  card: Card;
  learned: Learned[];
  /** How many entries at the end of `learned` still wait for Got it. */
  unread: number;
}

/** A choice of one player. Answer it with `{ type, target }`. */
export interface Offer {
  type: Pointing["type"];
  targets: Seat[];
  /** The present choice. A ballot, a wolf's pick and a protection can be changed while the offer stands. */
  chosen: Seat | null;
  /** Whether a null target is allowed. */
  optional: boolean;
}

/** What only the moderator has. The script follows from `phase`. */
export interface Desk {
  /** "next" advances the script; "endDay" lets night fall with no lynching. */
  can: ModeratorSignal[];
  /** What "back" would undo, if anything. */
  back: "step" | "entry" | null;
  /** The living players whose card is being called, AI villagers included. */
  awake: Seat[];
  /** What each person may choose now. Send it with their seat; with no seat, a "kill" is the whole pack's gesture. */
  offers: (Offer & { seat: Seat })[];
  /** Whose hands can be entered in a show of hands. Nobody points at themselves. */
  voters: Seat[];
  /** The marks that can be put on any living player now. */
  marks: Mark[];
  /** The players for whom "settle" is awaited. */
  disputes: Seat[];
  /** Tonight so far, or by day the night before. `looks` says which way to turn the thumb. */
  night: NightRecord;
}

export interface ClassicView {
  mode: "classic";
  deck: Card[];
  /** By seat, how each AI villager hunts. Null where a person plays. */
  styles: (HuntingStyle | null)[];
  timedDays: boolean;
  /** Night 1 comes before day 1. It is 0 while the cards are read. */
  day: number;
  /** On this night, and at its dawn: the Werewolves only meet. */
  peaceful: boolean;
  /** The dead asked to skip to the result, and the rest is being played out in a few moments. */
  hurried: boolean;
  phase: ClassicPhase;
  living: Seat[];
  /** In order, each with the card shown. */
  deaths: Death[];
  /** Today's open ballots, oldest first. Empty outside the day. */
  ballots: Pointer[];
  /** The days that are over. At dusk the last one says how it ended. */
  days: DayRecord[];

  /** Null for anyone without a seat. */
  own: OwnCard | null;
  offer: Offer | null;
  /** "enter" the village; "ready" to vote; "resume" a standstill; "watch" with cards shown; "skip" to the result. */
  can: PlayerSignal[];
  /** The channel that you may speak in now. */
  voice: Audience | null;
  /** Tonight's picks, for the living Werewolves. */
  picks: Pointer[];
  /** Every seat's card: for the moderator, for the dead who watch with cards shown, and for all at the end. */
  cards: Card[] | null;
  desk: Desk | null;
}
