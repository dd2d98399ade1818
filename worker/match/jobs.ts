import { newCode } from "../../shared/code.ts";
import type { Shortfall } from "../../shared/drops.ts";
import { memberById } from "./lookups.ts";
import { announce, sendAway } from "./members.ts";
import type { Draft, Job, Match, Task } from "./state.ts";

const FIRST_RETRY_MS = 10_000;
const LONGEST_RETRY_MS = 6 * 60 * 60 * 1000;

/** How a job went. A match cannot be founded under a code that is taken, nor a game charged without drops. */
export type Answer = "done" | "code-taken" | Shortfall;

/** A call to the language model is never stored, so it is never made twice. */
const isCall = ({ task }: Job): boolean => task.kind === "word" || task.kind === "hear";

export function enqueue({ match, now }: Draft, task: Task): number {
  const id = match.nextId++;
  match.errands.push({ id, task, tries: 0, dueAt: now });
  return id;
}

/** The jobs to run after this event is committed. Each is due again later, in case its answer never comes. */
export function takeDueJobs({ match, now }: Draft): Job[] {
  const due = match.errands.filter((job) => job.dueAt <= now);
  for (const job of due) job.dueAt = now + Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** job.tries++);
  if (due.some(isCall)) match.errands = match.errands.filter((job) => !isCall(job));
  return due;
}

/** Only now that the other match exists do its people leave this one. */
function completeSplit(match: Match, founded: Match): void {
  for (const { id } of founded.members) {
    const member = memberById(match, id);
    if (member) sendAway(match, member, founded.code);
  }
  const host = memberById(match, match.host);
  if (host) announce(match, "split", host);
}

export function takeAnswer(draft: Draft, id: number, answer: Answer): void {
  const { match, random } = draft;
  const task = match.errands.find((job) => job.id === id)?.task;
  if (!task) return;
  match.errands = match.errands.filter((job) => job.id !== id);

  if (task.kind === "archive") {
    if (match.game?.number === task.game.number) match.game.report = task.report;
    if (task.game.model) enqueue(draft, { kind: "close", ticket: task.game.model.ticket, report: task.report });
  } else if (task.kind === "found") {
    if (answer === "done") completeSplit(match, task.match);
    else enqueue(draft, { kind: "found", match: { ...task.match, code: newCode(random("tokens")) } });
  } else if (task.kind === "charge" && match.game?.model && answer !== "code-taken") {
    match.game.model.status = answer === "done" ? "paid" : answer;
  }
}
