import { withHeard } from "../../shared/minutes.ts";
import type { Archive } from "../archive/archive.ts";
import type { Answer } from "../match/errands.ts";
import type { Reply } from "../match/model/state.ts";
import { shelfOf } from "../match/report-id.ts";
import type { Match, Task } from "../match/state.ts";
import type { GameRecord } from "../report/reporter.ts";
import type { ModelEnv } from "../voice/ask.ts";
import { type Premises, runModelTask } from "./model-errands.ts";

/** What a room needs of the other objects. */
export interface Neighbors extends ModelEnv {
  ROOMS: { getByName(code: string): { adopt(json: string): Promise<boolean> } };
  ARCHIVES: DurableObjectNamespace<Archive>;
}

/** Does one task for the match. Each that is stored can safely be done twice. State crosses between objects as JSON, as it is stored. */
export async function runTask(task: Task, env: Neighbors, premises: Premises): Promise<Answer | Reply> {
  if (task.kind === "found") {
    const founded = await env.ROOMS.getByName(task.match.code).adopt(JSON.stringify(task.match satisfies Match));
    return founded ? "done" : "code-taken";
  }
  if (task.kind !== "archive") return runModelTask(task, env, premises);
  const { mode, view, players, aloud, number, model } = task.game;
  const said = premises.storage.lines(number, "all", 0);
  const lines = model ? withHeard(said, model.heard) : said;
  await env.ARCHIVES.getByName(shelfOf(task.report)).file(
    task.report,
    JSON.stringify({ mode, view, players, aloud, lines } satisfies GameRecord),
  );
  return "done";
}
