// One game's use of the language model: paying for it, hearing people's lines, and wording villagers' statements.
import type { Fact } from "../../shared/claims/facts.ts";
import { hear } from "../../shared/claims/hear.ts";
import { priceOf, REPORT_CALLS, type Shortfall } from "../../shared/drops.ts";
import { type Heard, withHeard } from "../../shared/minutes.ts";
import type { Mode } from "../../shared/modes.ts";
import { type Streams, token } from "../../shared/random.ts";
import { isRefusal } from "../../shared/refusals.ts";
import { at } from "../../shared/seats.ts";
import type { RoomView } from "../../shared/views.ts";
import { GAMES } from "../games.ts";
import type { Unheard } from "../language-model/hearing.ts";
import { REPLY_MS } from "../language-model/prompt.ts";
import type { Intent } from "../language-model/wording.ts";
import type { NotedLine } from "../villagers/villager.ts";
import { enqueue } from "./jobs.ts";
import { isConnected, memberById, rulesOf, runningGame, speechContextOf } from "./lookups.ts";
import type { Draft, Game, Plan, Timer } from "./state.ts";

/** What is needed to redo the villagers' notes, if the model finds facts in a line that the parser missed. */
interface Listening {
  /** The villagers' notes from before the first of `lines`. */
  notes: unknown;
  lines: NotedLine[];
  awaited: { job: number; n: number }[];
}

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

export const unpaidUse = (mode: Mode, players: number, random: Streams): ModelUse => ({
  ticket: token(random("tokens")),
  status: "unpaid",
  calls: priceOf(mode, players) - REPORT_CALLS,
  listening: null,
  heard: {},
});

/** The host pays, and is known to the site's account only by their socket. A game that nobody opens costs nothing. */
export function chargeHost(draft: Draft, game: Game, model: ModelUse): void {
  const host = memberById(draft.match, draft.match.host);
  if (model.status !== "unpaid" || !host || !isConnected(host)) return;
  model.status = "paying";
  enqueue(draft, { kind: "charge", ticket: model.ticket, price: priceOf(game.mode, game.seats.length) });
}

export const mayCall = ({ status, calls }: ModelUse): boolean => status === "paid" && calls > 0;

/** Players are told from the deal on, before it is known whether the game can be paid for. */
export const modelView = ({ status, heard }: ModelUse): Pick<RoomView, "model" | "heard"> => ({
  model: status === "unpaid" || status === "paying" || status === "paid" ? "on" : status,
  heard,
});

/** Bounds the snapshot in a flood of talk. Replies that are still out when it is passed are dropped. */
const MOST_LINES = 12;
/** "ok" and "lol" are not worth a drop. */
const FEWEST_LETTERS = 6;

/** Is shown each public line before the villagers note it, and asks the model about a person's if the parser could not. */
export function listen(draft: Draft, game: Game, model: ModelUse, line: NotedLine, tapped = false): void {
  if (model.listening && model.listening.lines.length >= MOST_LINES) model.listening = null;
  const context = speechContextOf(game, line.seat);
  // Facts that the parser finds and the line lacks were struck out by its speaker, and must stay out.
  const missed = line.facts.length === 0 && line.text.length >= FEWEST_LETTERS && hear(line.text, context).length === 0;
  if (missed && !tapped && at(game.seats, line.seat).playedBy !== "villager" && mayCall(model)) {
    model.calls--;
    const unheard = { text: line.text, context };
    const job = enqueue(draft, { kind: "hear", ticket: model.ticket, unheard });
    model.listening ??= { notes: game.notes, lines: [], awaited: [] };
    model.listening.awaited.push({ job, n: line.n });
  }
  model.listening?.lines.push(line);
}

/** Ends the wait for one line. With facts, the villagers' notes become what they would be had the parser found them. */
function takeFacts(game: Game, model: ModelUse, job: number, facts: Fact[]): void {
  const { listening } = model;
  const asked = listening?.awaited.find((each) => each.job === job);
  if (!listening || !asked) return;
  listening.awaited = listening.awaited.filter((each) => each !== asked);
  if (listening.awaited.length === 0) model.listening = null;
  if (facts.length === 0) return;

  model.heard[asked.n] = facts;
  const { rules, villager } = GAMES[game.mode];
  const view = rules.view(game.state, { kind: "spectator" });
  const lines = withHeard(listening.lines, model.heard);
  game.notes = lines.reduce((notes, line) => villager.note(notes, line, view), listening.notes);
}

/** The waits for lines that the model is hearing. */
export function replyTimers(game: Game): Timer[] {
  const { model } = game;
  if (!model?.listening) return [];
  return model.listening.awaited.map(({ job }) => ({
    name: `reply:${job}`,
    ms: REPLY_MS,
    fire: () => takeFacts(game, model, job, []),
  }));
}

/**
 * Asks the model to word a plan's statement, while the table reads the last line, and gives the job's id. Null if
 * there is no call to make: whispers to the pack or the dead never reach the model.
 */
export function askForWording(draft: Draft, game: Game, { seat, moves: [first], after }: Plan): number | null {
  const { model } = game;
  if (!model || !mayCall(model) || !first || !("text" in first)) return null;
  const outcome = rulesOf(game).act(game.state, { by: "villager", seat }, first, draft.random);
  if (isRefusal(outcome) || !outcome.said?.every(({ audience }) => audience === "all")) return null;

  model.calls--;
  const context = speechContextOf(game, seat);
  const { text, facts = hear(text, context) } = first;
  const intent = { text, facts, persona: at(game.seats, seat).persona, context };
  return enqueue(draft, { kind: "word", ticket: model.ticket, intent, game: game.number, after });
}

/** Only the text changes: facts and remarks stay. A wording that comes after its villager has spoken is dropped. */
function takeWording({ plans }: Game, job: number, wording: string | null): void {
  const [first] = plans.find((plan) => plan.job === job)?.moves ?? [];
  if (first && "text" in first && wording !== null) first.text = wording;
}

export function takeReply({ match }: Draft, job: number, reply: Reply): void {
  const game = runningGame(match);
  if (!game?.model) return;
  if ("wording" in reply) takeWording(game, job, reply.wording);
  else takeFacts(game, game.model, job, reply.facts);
}
