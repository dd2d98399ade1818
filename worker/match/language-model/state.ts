import type { Fact } from "../../../shared/claims/facts.ts";
import type { Shortfall } from "../../../shared/drops.ts";
import type { Heard } from "../../../shared/minutes.ts";
import type { NotedLine } from "../../villagers/villager.ts";
import type { Unheard } from "../../voice/hearing.ts";
import type { Intent } from "../../voice/wording.ts";

/** What it takes to note the latest lines over again, should the model hear more in one than the parser did. */
interface Listening {
  /** The villagers' notes from before the first of `lines`. */
  notes: unknown;
  lines: NotedLine[];
  awaited: { job: number; n: number }[];
}

/** One game's use of the language model. */
export interface ModelUse {
  /** Its name in the site's account of drops. */
  ticket: string;
  status: "unpaid" | "paying" | "paid" | Shortfall;
  /** How many more statements it may have worded or heard. */
  calls: number;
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
