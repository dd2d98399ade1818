import { TIMEOUTS } from "../../shared/limits.ts";
import type { Statement } from "../../shared/minutes.ts";
import { at, type Seat } from "../../shared/seats.ts";
import { TURN_CLOCK, type Turn } from "../rules/rule-set.ts";
import { isConnected, isSeatDead, memberById, rulesOf, turnOf } from "./lookups.ts";
import { letVillagerAct, record } from "./moves.ts";
import { afterNarration } from "./narrator.ts";
import type { Draft, Game, Match, TurnClock } from "./state.ts";

/** The game's own time, which stands still while the game is stopped. */
export const gameTime = ({ now }: Draft, game: Game): number => game.stopped?.at ?? now;

const freshClock = ({ id, ms }: Pick<Turn, "id" | "ms">, now: number): TurnClock => ({
  id,
  ms,
  since: now,
  endsAt: ms === null ? null : now + ms,
  extension: null,
});

const isMissing = (match: Match, game: Game, seat: Seat): boolean => {
  const { member, playedBy } = at(game.seats, seat);
  const person = memberById(match, member);
  return playedBy === "person" && person !== undefined && !isConnected(person) && !isSeatDead(game, seat);
};

const isAnyoneMissing = (match: Match, game: Game): boolean =>
  game.seats.some((_, seat) => isMissing(match, game, seat));

function resume(game: Game, stopped: NonNullable<Game["stopped"]>, now: number): void {
  const lost = now - stopped.at;
  for (const [name, due] of Object.entries(game.timers)) game.timers[name] = due === null ? null : due + lost;
  if (game.clock && stopped.deserted) game.clock = freshClock(game.clock, now);
  else if (game.clock) {
    game.clock.since = now;
    if (game.clock.endsAt !== null) game.clock.endsAt += lost;
  }
  game.stopped = null;
}

/** Stops time for a pause or an empty room, and starts it again after. Whoever returns to an empty room gets a full turn. */
function stopOrGo({ match, now }: Draft, game: Game, turn: Turn): void {
  if (game.pause === "at-dawn" && !turn.night) game.pause = "paused";
  const deserted = !match.members.some(isConnected);
  if (deserted || game.pause === "paused") {
    game.stopped = { at: game.stopped?.at ?? now, deserted: deserted || game.stopped?.deserted === true };
  } else if (game.stopped) resume(game, game.stopped, now);
}

/** Brings the clock in line with the turn that the rules are in. */
export function syncClock(draft: Draft, game: Game, turn: Turn): void {
  if (game.clock?.id !== turn.id || game.clock.ms !== turn.ms) game.clock = freshClock(turn, gameTime(draft, game));
  if (!turn.night) game.nightWaitUsed = false;
  stopOrGo(draft, game, turn);

  const { clock } = game;
  if (turn.announces && clock.ms !== null) clock.endsAt = afterNarration(game, clock.since + clock.ms);
  // Whoever the night was waiting for is back, and may need the length of a step to act.
  if (
    clock.extension === "night-wait" &&
    clock.endsAt !== null &&
    !game.stopped &&
    !isAnyoneMissing(draft.match, game)
  ) {
    clock.endsAt = Math.min(clock.endsAt, draft.now + (clock.ms ?? 0));
  }
}

/** Ends the turn without waiting any longer for anyone. */
export function cutShort(draft: Draft, game: Game, turn: Turn): void {
  for (const seat of turn.awaited) {
    at(game.seats, seat).missedAt ??= draft.now;
    if (turn.standIns) letVillagerAct(draft, game, seat, "stand-in");
  }
  if (turnOf(game)?.id !== turn.id) return;
  const outcome = rulesOf(game).tick(game.state, TURN_CLOCK, draft.random);
  const said = outcome.said?.map(
    (line): Statement => (isMissing(draft.match, game, line.seat) ? { ...line, away: true } : line),
  );
  record(draft, game, { ...outcome, said });
}

/** The night waits for anyone at all, never only for whoever is called, or the wait would give their role away. */
function grantExtension({ match }: Draft, game: Game, turn: Turn): TurnClock["extension"] {
  if (!turn.grace) return null;
  if (turn.night && !game.nightWaitUsed && isAnyoneMissing(match, game)) {
    game.nightWaitUsed = true;
    return "night-wait";
  }
  const owed = turn.awaited.filter((seat) => !at(game.seats, seat).graceUsed && isMissing(match, game, seat));
  for (const seat of owed) at(game.seats, seat).graceUsed = true;
  return owed.length > 0 ? "grace" : null;
}

export function runOut(draft: Draft, game: Game, turn: Turn, clock: TurnClock): void {
  clock.extension = grantExtension(draft, game, turn);
  if (clock.extension) clock.endsAt = draft.now + TIMEOUTS.grace;
  else cutShort(draft, game, turn);
}
