import * as v from "valibot";
import { CommandSchema, ProfileSchema, SettingsChangeSchema } from "./commands.ts";
import type { Line } from "./minutes.ts";
import type { Mode } from "./modes.ts";
import type { OneNightTeam } from "./one-night/roles/role.ts";
import type { Refusal } from "./refusals.ts";
import { IndexSchema, TokenSchema } from "./schemas.ts";
import type { ViewPatch } from "./views.ts";

export const ClientMessageSchema = v.variant("type", [
  /** The first message on every socket: first visit, reload and reconnect alike. */
  v.object({
    type: v.literal("hello"),
    protocol: IndexSchema,
    /** Made by the browser, one for each match. It names nobody until a command at the door ties it to a place. */
    secret: TokenSchema,
    seen: v.optional(v.object({ game: IndexSchema, all: IndexSchema, pack: IndexSchema, dead: IndexSchema })),
  }),
  /** Sent again, with the same id, until it is acknowledged or refused. */
  v.object({
    type: v.literal("act"),
    id: v.pipe(v.string(), v.regex(/^[\w-]{1,16}$/)),
    /** The `turn` of the view in which the player decided. */
    turn: v.nullable(v.pipe(v.string(), v.maxLength(64))),
    command: CommandSchema,
  }),
]);
export type ClientMessage = v.InferOutput<typeof ClientMessageSchema>;
export type Hello = Extract<ClientMessage, { type: "hello" }>;
export type Act = Extract<ClientMessage, { type: "act" }>;

/** What changed for one viewer. */
export interface Sync extends ViewPatch {
  type: "sync";
  /** The server's clock, which every time in a view refers to. */
  now: number;
  /** The views in this frame are whole and replace what the browser has. */
  fresh?: true;
  lines?: Line[];
  /** The id of this socket's action, now committed. */
  ack?: string;
}

export type ServerMessage =
  | Sync
  /** `id` is null when the message could not be read far enough to find one. */
  | ({ type: "refused"; id: string | null } & Refusal)
  /** The socket closes next, and trying again at once will not help. */
  | ({ type: "closed" } & Refusal);

/** The body of `POST /api/matches`, which answers `{ code }` or a refusal. */
export const NewMatchSchema = v.object({
  secret: TokenSchema,
  profile: ProfileSchema,
  settings: SettingsChangeSchema,
  /** Deal at once, with AI villagers in every other seat, instead of opening a lobby. */
  start: v.boolean(),
});
export type NewMatch = v.InferOutput<typeof NewMatchSchema>;

/** The answer of `GET /api/matches/:code`, given the secret as a bearer token: enough for the Resume list. */
export interface Glance {
  mode: Mode;
  stage: "lobby" | "playing" | "paused" | "over";
  /** Whether the secret still opens a place in the match. Without one, the rest is blank. */
  member: boolean;
  people: string[];
  /** The names of those whom the game is openly waiting for. */
  waitingFor: string[];
  yourTurn: boolean;
  /** For a member: when the running game began, or else about when the last one ended or the lobby was last used. */
  date?: number;
  /** For a member: who won the last game, and whether they were among the winners. */
  result?: { winner: OneNightTeam; won: boolean };
  /** The village was split, and the secret now opens its seat in the match with this code. */
  movedTo?: string;
}

/** The answer of `GET /api/site`. */
export interface Site {
  /** Where other devices reach this server, when that is not the address in this browser's own bar. */
  origin: string | null;
}
