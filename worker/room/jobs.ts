import { priceOf } from "../../shared/drops.ts";
import { withHeard } from "../../shared/minutes.ts";
import type { Archive } from "../archive/archive.ts";
import { siteDrops } from "../drops/drops.ts";
import { ask, type ModelEnv, warmUp } from "../language-model/ask.ts";
import { hasModel } from "../language-model/client.ts";
import { hearingPrompt, readFacts } from "../language-model/hearing.ts";
import { LINES_OF_CONTEXT, readWording, wordingPrompt } from "../language-model/wording.ts";
import { seatCount } from "../match/deal.ts";
import type { Answer } from "../match/jobs.ts";
import type { Reply } from "../match/language-model.ts";
import { memberById, runningGame } from "../match/lookups.ts";
import { shardOf } from "../match/report-id.ts";
import type { Key, Match, Task } from "../match/state.ts";
import type { MatchEvent } from "../match/step.ts";
import type { GameRecord } from "../report/reporter.ts";
import type { Sockets } from "./sockets.ts";
import type { MatchStorage } from "./storage.ts";

/** The bindings that a room uses. */
export interface RoomEnv extends ModelEnv {
  ROOMS: { getByName(code: string): { adopt(json: string): Promise<boolean> } };
  ARCHIVES: DurableObjectNamespace<Archive>;
  ROOMS_FOLDER?: Fetcher;
}

/** The parts of a room that a task may use. */
export interface TaskContext {
  env: RoomEnv;
  storage: MatchStorage;
  sockets: Sockets;
}

/**
 * A call between objects is limited to 32 MiB, and a string can double in size when it is sent as UTF-16. Only a game
 * begun in format 1, which did not limit the Minutes by size, comes near this.
 */
const MOST_FILED_BYTES = 12_000_000;

const isHost = (match: Match, key: Key | null): boolean =>
  key !== null && memberById(match, match.host)?.keys.includes(key) === true;

const hostNetwork = ({ storage: { match }, sockets }: TaskContext): string | null =>
  (match && [...sockets.all].find(({ key }) => isHost(match, key))?.network) ?? null;

/** Does one task for the match. Each that is stored can safely be done twice. State crosses between objects as JSON. */
export async function runTask(task: Task, context: TaskContext): Promise<Answer | Reply> {
  const { env, storage } = context;
  switch (task.kind) {
    case "found":
      return (await env.ROOMS.getByName(task.match.code).adopt(JSON.stringify(task.match))) ? "done" : "code-taken";
    case "archive": {
      const { number, model, ...finished } = task.game;
      const lines = withHeard(storage.publicLinesWithin(number, MOST_FILED_BYTES), model?.heard ?? {});
      const record: GameRecord = { ...finished, lines };
      await env.ARCHIVES.getByName(shardOf(task.report)).file(task.report, JSON.stringify(record));
      return "done";
    }
    case "charge": {
      if (!hasModel(env)) return "no-model";
      const network = hostNetwork(context);
      if (!network) throw new Error("The host is not connected, so the charge must wait");
      return (await siteDrops(env).charge(task.ticket, network, task.price)) ?? "done";
    }
    case "word": {
      const minutes = storage.lines(task.game, "all", Math.max(0, task.after - LINES_OF_CONTEXT));
      const reply = await ask(env, task.ticket, wordingPrompt(task.intent, minutes));
      return { wording: reply && readWording(reply, task.intent) };
    }
    case "hear": {
      const reply = await ask(env, task.ticket, hearingPrompt(task.unheard));
      return { facts: reply ? readFacts(reply, task.unheard) : [] };
    }
    case "close":
      await env.ARCHIVES.getByName(shardOf(task.report)).writeProse(task.report, task.ticket);
      await siteDrops(env).close(task.ticket);
      return "done";
  }
}

/** What the host has yet to pay for the game that will use the model. Null if no game is about to. */
function dropsDue(match: Match): number | null {
  const game = runningGame(match);
  if (game) return game.model?.status === "paid" ? 0 : null;
  return match.settings.model ? priceOf(match.settings.mode, seatCount(match)) : null;
}

/** Warms the model when it is chosen, when a game is paid for, and when the host arrives. No player can tell. */
export function warmModel(before: Match, after: Match, event: MatchEvent, context: TaskContext): Promise<void> | null {
  const due = dropsDue(after);
  if (due === null) return null;
  const isTime = dropsDue(before) === null || (event.kind === "hello" && isHost(after, event.key));
  const network = isTime && hostNetwork(context);
  return network ? warmUp(context.env, network, due) : null;
}
