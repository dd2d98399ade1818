import type { Turn } from "../rules/rule-set.ts";
import { recast } from "./cast.ts";
import { gameTime, runOut, syncClock } from "./clock.ts";
import { enqueue } from "./jobs.ts";
import { chargeHost } from "./language-model.ts";
import { rulesOf, runningGame, turnOf } from "./lookups.ts";
import { closeGameFor } from "./members.ts";
import { record } from "./moves.ts";
import { narratorTimers } from "./narrator.ts";
import { planAhead, schedulePlanning, villagerTimers } from "./plans.ts";
import { chooseHost, showPresence } from "./presence.ts";
import { newReportId } from "./report-id.ts";
import { dropLapsedRequests } from "./seat-requests.ts";
import type { Draft, Game, Timer } from "./state.ts";

/** Bounds one event's work. Whatever is still due then waits for the alarm, a millisecond away. */
const MOST_STEPS = 100;

function timersWanted(draft: Draft, game: Game, turn: Turn): Timer[] {
  const rules = rulesOf(game);
  const timers = Object.entries(turn.timers).map(
    ([name, ms]): Timer => ({ name, ms, fire: () => record(draft, game, rules.tick(game.state, name, draft.random)) }),
  );
  return [...villagerTimers(draft, game, turn), ...timers, ...narratorTimers(game)];
}

/** Starts new timers and drops stale ones. */
function resetTimers(draft: Draft, game: Game, turn: Turn): Timer[] {
  const wanted = timersWanted(draft, game, turn);
  const started = gameTime(draft, game);
  game.timers = Object.fromEntries(
    wanted.map(({ name, ms }) => [name, name in game.timers ? (game.timers[name] ?? null) : started + ms]),
  );
  schedulePlanning(draft, game, turn, wanted);
  return wanted;
}

/** Fires the timer that is longest overdue. False if none is. */
function fireNextTimer(draft: Draft, game: Game, turn: Turn): boolean {
  syncClock(draft, game, turn);
  const wanted = resetTimers(draft, game, turn);
  if (game.stopped || !game.clock) return false;

  const dueAt = ({ name }: Timer): number => game.timers[name] ?? Number.POSITIVE_INFINITY;
  const [first] = wanted
    .filter((timer) => timer.fire && dueAt(timer) <= draft.now)
    .sort((one, other) => dueAt(one) - dueAt(other));
  if (first?.fire) {
    game.timers[first.name] = null;
    first.fire();
  } else if (game.clock.endsAt !== null && game.clock.endsAt <= draft.now) runOut(draft, game, turn, game.clock);
  else return false;
  return true;
}

function finish(draft: Draft, game: Game): void {
  const { match, now, random } = draft;
  const { number, mode, model, reasons } = game;
  const cleared = { clock: null, timers: {}, plans: [], whispers: [], reasons: [], stopped: null };
  Object.assign(game, { ...cleared, over: true, pause: "none" } satisfies Partial<Game>);
  match.lobbySince = now;
  closeGameFor(match, game);
  match.errands = match.errands.filter(({ task }) => task.kind !== "charge");

  const finished = {
    number,
    mode,
    model,
    reasons,
    view: rulesOf(game).view(game.state, { kind: "spectator" }),
    players: game.seats.map(({ name, portrait, member }) => ({ name, portrait, ai: member === null })),
    aloud: match.settings.talk === "aloud",
  };
  enqueue(draft, { kind: "archive", report: newReportId(now, random("tokens")), game: finished });
}

/** Fires every timer that is due, and says whether any was. */
function catchUp(draft: Draft, game: Game): boolean {
  let turn = turnOf(game);
  let steps = 0;
  for (; turn && steps < MOST_STEPS; steps++) {
    showPresence(draft.match);
    if (!fireNextTimer(draft, game, turn)) break;
    turn = turnOf(game);
  }
  if (turn) syncClock(draft, game, turn);
  else finish(draft, game);
  return steps > 0;
}

/**
 * Does everything that is due, and leaves the match at rest. Villagers plan only in an `idle` event, one that has no
 * news of its own, and only if nothing else was due in it.
 */
export function settle(draft: Draft, idle = false): void {
  const game = runningGame(draft.match);
  if (game) {
    recast(draft, game);
    if (game.model) chargeHost(draft, game, game.model);
    const turn = !catchUp(draft, game) && idle && turnOf(game);
    if (turn) {
      planAhead(draft, game, turn);
      resetTimers(draft, game, turn);
    }
  }
  showPresence(draft.match);
  dropLapsedRequests(draft.match);
  chooseHost(draft);
}
