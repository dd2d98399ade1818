import type { GameAction } from "../../shared/commands.ts";
import type { Line, LineCounts } from "../../shared/minutes.ts";
import type { Mode } from "../../shared/modes.ts";
import type { Streams } from "../../shared/random.ts";
import type { Reason } from "../../shared/remarks.ts";
import type { Seat } from "../../shared/seats.ts";
import type { Settings } from "../../shared/settings.ts";
import type { Appearance, MemberId, Notice, RoomView, SeatView } from "../../shared/views.ts";
import type { GameRecord } from "../report/reporter.ts";
import type { Move } from "../villagers/villager.ts";
import type { ModelTask, ModelUse } from "./language-model.ts";

/** The hash of a device's secret. The secret itself is never stored. */
export type Key = string;

export interface Member extends Appearance {
  id: MemberId;
  /** One for each device. None for a player without a phone. */
  keys: Key[];
  /** The keys from before the seat was given to a new device. Until the game ends, any of them takes it back. */
  formerKeys: Key[];
  /** `memory` is the draft and notebook of the device that made the link. The room never reads it. */
  deviceLink: { key: Key; until: number; memory?: string } | null;
  /** That memory on its way to the device that redeemed the link. */
  handoff?: { key: Key; id: number; memory: string };
  /** The ids of their latest actions, so that one sent twice is applied once. */
  acted: string[];
  awaySince: number | null;
  /** What the table is shown of `awaySince`. It lags while presence is frozen. */
  shownAway: number | null;
  left: boolean;
  wins: number;
  games: number;
  /** The last game they had a part in, and the last whose result they have closed. */
  lastPlayed: number;
  doneWith: number;
}

export interface TableSeat extends SeatView {
  /** The host gave it to an AI villager until its owner returns. */
  handedOver: boolean;
  graceUsed: boolean;
  /** When a turn of theirs ran out, unless they have taken one since. */
  missedAt: number | null;
  /** What else it has been called in this game. */
  formerNames?: string[];
}

export interface TurnClock {
  id: string;
  ms: number | null;
  /** The last public sign of life: the start of the turn, or a statement to everyone. */
  since: number;
  endsAt: number | null;
  /** Why it is running past its time, if it is. */
  extension: "grace" | "night-wait" | null;
}

export type VillagerMove = Move<GameAction>;

/** Moves that a villager has decided on and has yet to make. */
export interface Plan {
  seat: Seat;
  turn: string;
  /** The cue that it answers, a digest of what everyone could see at the time, and the last public line by then. */
  cue: string;
  table: string;
  after: number;
  moves: VillagerMove[];
  /** The job in which the language model is wording its statement. */
  job: number | null;
}

export interface Game {
  number: number;
  mode: Mode;
  /** The rule set's own, and its villagers'. */
  state: unknown;
  notes: unknown;
  /** The pack's latest lines, for its AI wolves to read. */
  whispers: Line[];
  /** Why villagers voted as they did. No view holds them: they go to the Battle report. */
  reasons: Reason[];
  plans: Plan[];
  /** The only person has asked for the next line, and it has yet to be planned. */
  nudged: boolean;
  seats: TableSeat[];
  moderator: MemberId | null;
  screensAtDeal: Key[];
  lines: LineCounts;
  /** What those lines take in storage. A game begun in format 1 counts from when it was migrated. */
  lineBytes: LineCounts;
  over: boolean;
  clock: TurnClock | null;
  /** When each of the rules' timers and villagers' cues is due. Null marks a cue that has been granted. */
  timers: Record<string, number | null>;
  pause: RoomView["pause"];
  /** Time stands still during a pause and while nobody is connected. */
  stopped: { at: number; deserted: boolean } | null;
  nightWaitUsed: boolean;
  report: string | null;
  furtherVillage: string | null;
  /** Absent unless the host chose the language model. */
  model?: ModelUse;
}

/** Something to do `ms` after its name first appears. */
export interface Timer {
  name: string;
  ms: number;
  /** Null for one that only keeps a time. */
  fire: (() => void) | null;
}

/** What is kept of a finished game, besides its Minutes. */
export type FinishedGame = Pick<Game, "number" | "model"> & Omit<GameRecord, "lines">;

/** Work for the world outside. It stays in the snapshot, and is asked for again, until its answer comes back. */
export type Task =
  { kind: "archive"; report: string; game: FinishedGame } | { kind: "found"; match: Match } | ModelTask;

export interface Job {
  id: number;
  task: Task;
  tries: number;
  dueAt: number;
}

export interface Match {
  code: string;
  /** Tells a repeat of the request that created this match from another match that drew the same code. */
  idempotencyKey: string;
  settings: Settings;
  locked: boolean;
  /** Members and jobs take their ids from this. */
  nextId: number;
  members: Member[];
  creator: MemberId | null;
  host: MemberId | null;
  volunteer: MemberId | null;
  screens: Key[];
  /** Whether any of them is connected. */
  hasScreen: boolean;
  /** Seat requests, under their stored name. */
  claims: { id: number; key: Key; member: MemberId }[];
  /** Devices that once had a place here: removed by the host, or moved to another match by a split. */
  sentAway: { key: Key; to: string | null }[];
  /** The latest members whom the host removed, as they were. Like the next two, it is absent until needed. */
  removed?: Member[];
  /** The devices of those who left, or gave way to a newcomer, and were forgotten. */
  released?: Key[];
  /** Whoever has been away since then is long gone, and gives way when the room is full. */
  longGoneBefore?: number;
  notices: Notice[];
  /** The job queue, under its stored name. */
  errands: Job[];
  /** When a person last acted, and when one last did so in the lobby, where everyone can see it. */
  lastActed: number;
  lobbySince: number;
  /** The running game, or else the last one. */
  game: Game | null;
}

/** A line with the number of its game. */
export type Entry = { game: number; line: Line };

/** One event's working copy of the match. Everything in this folder changes it in place, and nothing else. */
export interface Draft {
  match: Match;
  entries: Entry[];
  now: number;
  random: Streams;
  /** The devices that had a live socket when the event came. */
  connected: ReadonlySet<Key>;
}
