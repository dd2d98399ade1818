import type { Audience, Statement } from "../../shared/minutes.ts";
import type { Streams } from "../../shared/random.ts";
import type { Refusal } from "../../shared/refusals.ts";
import type { Role } from "../../shared/roles.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Viewer } from "../../shared/views.ts";

/** Who is at the table. All of it is public. */
export interface Company {
  players: number;
  /** The seats that people play, with or without a phone. AI villagers play the rest. */
  people: Seat[];
  /** Those of them who have no phone, and so see nothing but what the moderator shows them. */
  phoneless: Seat[];
  /** Whether a person moderates. */
  moderated: boolean;
}

/** Who makes a move. The match has already checked that they may act for that seat. */
export type Actor =
  | { by: "person" | "villager" | "stand-in"; seat: Seat }
  /** For a player, or with no seat for the script itself. */
  | { by: "moderator"; seat: Seat | null };

export interface Outcome<State> {
  state: State;
  said?: Statement[];
}

/** What the game is waiting for. The rules give durations; only the match knows the time, pauses and extends. */
export interface Turn {
  /** Public. It changes whenever an action decided earlier should no longer count, and is never used twice in a game. */
  id: string;
  /** How long the turn lasts, or null if it waits. The clock starts again when `id` or `ms` changes. */
  ms: number | null;
  /** Who is shown the clock: everyone, those with a part in the game, or only a moderator. */
  shownTo: "all" | "players" | "moderator";
  /** The seats that everyone can see it waiting for. Never anyone who acts in secret. */
  awaited: Seat[];
  /** From dusk to dawn presence is frozen and a pause waits. */
  night: boolean;
  /** Whether the disconnected get extra time: an awaited seat once a game, and anyone at all once a night. */
  grace: boolean;
  /** Whether stand-in villagers act for the awaited seats when the turn is cut short. */
  standIns: boolean;
  /** Whether the host may end this untimed turn at any moment. Any player may, after two minutes. */
  hostMayEnd: boolean;
  /** Nobody acts in it: it is there to tell the table something, and so lasts until a narrator has. */
  announces: boolean;
  /** Further timers, shown to nobody. Each starts when its name first appears and is dropped when it goes. */
  timers: Record<string, number>;
}

/** A turn with nothing special about it, for a rule set to build on. */
export const PLAIN_TURN: Omit<Turn, "id" | "ms"> = {
  shownTo: "all",
  awaited: [],
  night: false,
  grace: false,
  standIns: false,
  hostMayEnd: false,
  announces: false,
  timers: {},
};

/** The name by which `tick` is told that the turn's own clock ran out, or that someone moved the game on. */
export const TURN_CLOCK = "turn";

/**
 * A game's rules. State is plain JSON and is never changed in place. Draw the deal from the stream "deal", what
 * everyone will see from "public", and other secrets from streams of their own.
 */
export interface RuleSet<State, Action, View, Options> {
  /** Whether a person can moderate this game. */
  readonly takesModerator: boolean;
  /** Whether watchers' names are kept from the table while it runs. */
  readonly hidesWatchers: boolean;

  /** Why this game cannot be dealt, if it cannot. The player count is already within the mode's range. */
  refuseDeal(options: Options, company: Company): Refusal | null;
  deal(options: Options, company: Company, random: Streams): State;
  /** A seat passed between a person and an AI villager, or the moderator left. */
  recast(state: State, company: Company, random: Streams): State;

  /** A statement's text is already tidy and within the limit. */
  act(state: State, actor: Actor, action: Action, random: Streams): Outcome<State> | Refusal;
  /** Whether an action holds good whatever the turn, and during a pause. */
  isTimeless(action: Action): boolean;
  /** A timer ran out. It must be gone from the next turn, or for TURN_CLOCK the turn must change. */
  tick(state: State, timer: string, random: Streams): Outcome<State>;
  /** Null once the game is over. */
  turn(state: State): Turn | null;

  view(state: State, viewer: Viewer): View;
  /** Which Minutes a viewer may read. */
  audiences(state: State, viewer: Viewer): Audience[];
  /** The roles that a statement can lay claim to. */
  roles(state: State): readonly Role[];
  /** Whether the game is waiting for this seat, in secret or not. Only that seat is told. */
  isUp(state: State, seat: Seat): boolean;
  /** Whether a seat is out of a game that still runs, and may not reach the others by any route. */
  isDead(state: State, seat: Seat): boolean;
  /** Empty until the game is over. */
  winners(state: State): Seat[];
}
