import type { GameAction } from "../../../shared/commands.ts";
import { isRefusal } from "../../../shared/refusals.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Turn } from "../../rules/rule-set.ts";
import { REPLY_MS } from "../../voice/prompt.ts";
import { enqueue } from "../jobs.ts";
import { keyOf, rulesOf, speechContextOf } from "../lookups.ts";
import { decisionOf, makeMoves } from "../moves.ts";
import type { CueTimer, Draft, Game, Timer } from "../state.ts";
import { mayCall } from "./charge.ts";
import type { Floor, ModelUse } from "./state.ts";

/** The text of a move, if everyone will hear it. Whispers to the pack or the dead never reach the model. */
function publicText({ random }: Draft, game: Game, seat: Seat, action: GameAction): string | null {
  if (!("text" in action)) return null;
  const outcome = rulesOf(game).act(game.state, { by: "villager", seat }, action, random);
  return !isRefusal(outcome) && outcome.said?.every(({ audience }) => audience === "all") ? action.text : null;
}

/** Public facts only: if a secret move could hold a ballot back, the table would see that one was made. */
const tableDigest = (game: Game): string =>
  keyOf(JSON.stringify(rulesOf(game).view(game.state, { kind: "spectator" })));

/**
 * Decides a cue ahead of its time, so that the model works while the table reads the last line. A statement stands
 * however often the cue is re-keyed, which is why it costs one call and no more.
 */
export function takeFloor(draft: Draft, game: Game, model: ModelUse, turn: Turn, { name, seat }: CueTimer): void {
  const left = Math.max(0, (game.timers[name] ?? 0) - draft.now);
  game.timers[name] = null;
  const actions = decisionOf(draft, game, seat);
  const [first] = actions;
  if (!first) return;
  const text = mayCall(model) ? publicText(draft, game, seat, first) : null;
  model.floor = { seat, turn: turn.id, cue: name, table: tableDigest(game), ms: left, actions, errand: null };
  if (text === null) return;

  model.calls--;
  model.floor.ms = REPLY_MS;
  const intent = { text, persona: at(game.seats, seat).persona, setting: speechContextOf(game, seat) };
  const call = { ticket: model.ticket, intent, game: game.number, after: game.lines.all };
  model.floor.errand = enqueue(draft, { kind: "word", ...call });
}

export const stillHolds = (game: Game, floor: Floor, turn: Turn): boolean =>
  floor.turn === turn.id && at(game.seats, floor.seat).playedBy === "villager";

function endsTurn({ random }: Draft, game: Game, { seat, turn }: Floor, action: GameAction): boolean {
  const rules = rulesOf(game);
  const outcome = rules.act(game.state, { by: "villager", seat }, action, random);
  return !isRefusal(outcome) && rules.turn(outcome.state)?.id !== turn;
}

/**
 * A ballot that was decided before others were cast must not end the day: that is left to the villager's next cue.
 * Speaking always brings a new cue, so only a move without words needs one to have come already.
 */
function stillMeant(draft: Draft, game: Game, floor: Floor): GameAction[] {
  const { actions, cue, table } = floor;
  const overtaken = actions.some((action) => "text" in action) ? table !== tableDigest(game) : !(cue in game.timers);
  return overtaken ? actions.filter((action) => "text" in action || !endsTurn(draft, game, floor, action)) : actions;
}

export const floorTimer = (draft: Draft, game: Game, model: ModelUse, floor: Floor): Timer => ({
  name: "floor",
  ms: floor.ms,
  fire: () => {
    model.floor = null;
    makeMoves(draft, game, { by: "villager", seat: floor.seat }, stillMeant(draft, game, floor));
  },
});

/** A wording that comes after its villager has spoken finds no floor with its errand, and is dropped. */
export function takeWording({ floor }: ModelUse, errand: number, wording: string | null): void {
  const [first] = floor?.errand === errand ? floor.actions : [];
  if (first && "text" in first && wording !== null) first.text = wording;
}
