import type { Turn } from "../../rules/rule-set.ts";
import { REPLY_MS } from "../../voice/prompt.ts";
import { gameTime } from "../clock.ts";
import { runningGame } from "../lookups.ts";
import type { CueTimer, Draft, Game, Timer } from "../state.ts";
import { mayCall } from "./charge.ts";
import { floorTimer, stillHolds, takeFloor, takeWording } from "./floor.ts";
import { takeFacts } from "./listening.ts";
import type { ModelUse, Reply } from "./state.ts";

/** A shorter cue is a secret move, or a game being skipped to its result. The model never touches those. */
const UNHURRIED_MS = 1000;

const isUnhurried = ({ ms }: Timer): boolean => ms >= UNHURRIED_MS;

const replyTimers = (game: Game, model: ModelUse): Timer[] =>
  (model.listening?.awaited ?? []).map(({ errand }) => ({
    name: `reply:${errand}`,
    ms: REPLY_MS,
    fire: () => takeFacts(game, model, errand, []),
  }));

/** Puts a cue off until just after another timer. */
function behind(draft: Draft, game: Game, cue: CueTimer, { name, ms }: Timer): CueTimer {
  const now = gameTime(draft, game);
  const free = (game.timers[name] ?? now + ms) + 1;
  const due = game.timers[cue.name];
  if (typeof due === "number") game.timers[cue.name] = Math.max(due, free);
  return { ...cue, ms: Math.max(cue.ms, free - now) };
}

/** The villagers' timers in a game with a model. They follow from public cues and fixed waits alone. */
export function pacedForModel(draft: Draft, game: Game, model: ModelUse, turn: Turn, cues: CueTimer[]): Timer[] {
  if (model.floor && !stillHolds(game, model.floor, turn)) model.floor = null;
  const replies = replyTimers(game, model);
  const floor = model.floor ? [floorTimer(draft, game, model, model.floor)] : [];
  // Villagers let one statement be heard before they answer, but not a whole run of them, or they would never speak.
  const { listening } = model;
  const opensRun = listening?.awaited[0]?.n === listening?.lines[0]?.n;
  const ahead = floor[0] ?? (opensRun ? replies[0] : undefined);
  if (ahead)
    return [...floor, ...replies, ...cues.map((cue) => (isUnhurried(cue) ? behind(draft, game, cue, ahead) : cue))];

  const open = mayCall(model) ? cues.filter((cue) => isUnhurried(cue) && game.timers[cue.name] !== null) : [];
  const forethoughts = open.map(
    (cue): Timer => ({
      name: `${cue.name}:ahead`,
      ms: cue.ms - REPLY_MS,
      fire: () => takeFloor(draft, game, model, turn, cue),
    }),
  );
  return [...replies, ...forethoughts, ...cues];
}

export function takeReply({ match }: Draft, errand: number, reply: Reply): void {
  const game = runningGame(match);
  if (!game?.model) return;
  if ("wording" in reply) takeWording(game.model, errand, reply.wording);
  else takeFacts(game, game.model, errand, reply.facts);
}
