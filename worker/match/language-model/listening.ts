import type { Fact } from "../../../shared/claims/facts.ts";
import { hear } from "../../../shared/claims/hear.ts";
import { withHeard } from "../../../shared/minutes.ts";
import { at } from "../../../shared/seats.ts";
import { GAMES } from "../../games.ts";
import type { NotedLine } from "../../villagers/villager.ts";
import { REPLY_MS } from "../../voice/prompt.ts";
import { enqueue } from "../jobs.ts";
import { speechContextOf } from "../lookups.ts";
import type { Draft, Game, Timer } from "../state.ts";
import { mayCall } from "./charge.ts";
import type { ModelUse } from "./state.ts";

/** Bounds the snapshot in a flood of talk. Replies that are still out when it is passed are dropped. */
const MOST_LINES = 12;
/** "ok" and "lol" are not worth a drop. */
const FEWEST_LETTERS = 6;

/** Is shown each public line before the villagers note it, and asks the model about a person's if the parser could not. */
export function listen(draft: Draft, game: Game, model: ModelUse, line: NotedLine): void {
  if (model.listening && model.listening.lines.length >= MOST_LINES) model.listening = null;
  const setting = speechContextOf(game, line.seat);
  // Facts that the parser finds and the line lacks were struck out by its speaker, and must stay out.
  const missed = line.facts.length === 0 && line.text.length >= FEWEST_LETTERS && hear(line.text, setting).length === 0;
  if (missed && at(game.seats, line.seat).playedBy !== "villager" && mayCall(model)) {
    model.calls--;
    const unheard = { text: line.text, setting };
    const job = enqueue(draft, { kind: "hear", ticket: model.ticket, unheard });
    model.listening ??= { notes: game.notes, lines: [], awaited: [] };
    model.listening.awaited.push({ job, n: line.n });
  }
  model.listening?.lines.push(line);
}

/** Ends the wait for one line. With facts, the villagers' notes become what they would be had the parser found them. */
export function takeFacts(game: Game, model: ModelUse, job: number, facts: Fact[]): void {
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
