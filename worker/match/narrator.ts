// Only the device that reads a game aloud knows how long that takes. So it says when it starts and stops, and
// meanwhile the AI villagers and the phases that exist to be announced wait for it.
import { TIMEOUTS } from "../../shared/limits.ts";
import { isSeatDead, memberByKey, runningGame } from "./lookups.ts";
import type { Draft, Game, Key, Match, Timer } from "./state.ts";

const NARRATOR = "narrator";

/** The dead could signal by holding the game up. So in a typed game, after a death, only screens from before the deal count. */
function mayNarrate(match: Match, game: Game, key: Key): boolean {
  const isAloud = match.settings.talk === "aloud";
  if (!match.screens.includes(key)) return isAloud && memberByKey(match, key) !== undefined;
  const hasDead = game.seats.some(({ member }, seat) => member !== null && isSeatDead(game, seat));
  return isAloud || !hasDead || game.screensAtDeal.includes(key);
}

/** It is never refused: a narrator that is not waited for only falls behind. */
export function noteNarration({ match, now }: Draft, key: Key, speaking: boolean): void {
  const game = runningGame(match);
  if (!game || !mayNarrate(match, game, key)) return;
  if (speaking) game.timers[NARRATOR] = (game.stopped?.at ?? now) + TIMEOUTS.narrator;
  else delete game.timers[NARRATOR];
}

/** Ends the wait for a narrator that never says it has stopped. */
export const narratorTimers = (game: Game): Timer[] =>
  typeof game.timers[NARRATOR] === "number" ? [{ name: NARRATOR, ms: 0, fire: () => {} }] : [];

/** When something that is due then may happen. However long the narrator goes on, the wait has a limit. */
export const afterNarration = (game: Game, due: number): number =>
  Math.max(due, Math.min(game.timers[NARRATOR] ?? due, due + TIMEOUTS.narrator));
