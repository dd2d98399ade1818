import { hear } from "../../../shared/claims/hear.ts";
import { isRefusal } from "../../../shared/refusals.ts";
import { at } from "../../../shared/seats.ts";
import { enqueue } from "../jobs.ts";
import { rulesOf, runningGame, speechContextOf } from "../lookups.ts";
import type { Draft, Game, Plan } from "../state.ts";
import { mayCall } from "./charge.ts";
import { takeFacts } from "./listening.ts";
import type { Reply } from "./state.ts";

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
  const setting = speechContextOf(game, seat);
  const { text, facts = hear(text, setting) } = first;
  const intent = { text, facts, persona: at(game.seats, seat).persona, setting };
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
