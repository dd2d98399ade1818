import type { Fact } from "../../../shared/claims/facts.ts";
import type { GameAction } from "../../../shared/commands.ts";
import type { Shortfall } from "../../../shared/drops.ts";
import type { Heard, Line } from "../../../shared/minutes.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Unheard } from "../../voice/hearing.ts";
import type { Intent } from "../../voice/wording.ts";

/** A villager has made up its mind, and the others wait until it has acted. */
export interface Floor {
  seat: Seat;
  turn: string;
  /** The cue that it answers, and a digest of what everyone could see when it decided. */
  cue: string;
  table: string;
  /** How long it holds the floor, whenever the model answers and whether or not it does. */
  ms: number;
  actions: GameAction[];
  /** The errand that is wording its first action, if that is a statement. */
  errand: number | null;
}

/** What it takes to note the latest lines over again, should the model hear more in one than the parser did. */
interface Listening {
  /** The villagers' notes from before the first of `lines`. */
  notes: unknown;
  lines: Line[];
  awaited: { errand: number; n: number }[];
}

/** One game's use of the language model. */
export interface ModelUse {
  /** Its name in the site's account of drops. */
  ticket: string;
  status: "unpaid" | "paying" | "paid" | Shortfall;
  /** How many more statements it may have worded or heard. */
  calls: number;
  floor: Floor | null;
  listening: Listening | null;
  heard: Heard;
}

type Call =
  /** `after` is the number of the last line that everyone heard. */
  | { kind: "word"; ticket: string; intent: Intent; game: number; after: number }
  | { kind: "hear"; ticket: string; unheard: Unheard };

/** What a call brought back, already checked. */
export type Reply = { wording: string | null } | { facts: Fact[] };

export type ModelTask =
  | Call
  | { kind: "charge"; ticket: string; price: number }
  /** Has the Battle report's prose written, and settles the account. */
  | { kind: "close"; ticket: string; report: string };
