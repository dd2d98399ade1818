import { GAMES } from "../games.ts";
import type { Turn } from "../rules/rule-set.ts";
import { recast } from "./cast.ts";
import { gameTime, runOut, syncClock } from "./clock.ts";
import { enqueue } from "./jobs.ts";
import { chargeHost } from "./language-model/charge.ts";
import { pacedForModel } from "./language-model/pace.ts";
import { memberById, rulesOf, runningGame, turnOf } from "./lookups.ts";
import { letVillagerAct, mindOf, record } from "./moves.ts";
import { chooseHost, showPresence } from "./presence.ts";
import { newReportId } from "./report-id.ts";
import { dropLapsedRequests } from "./seat-requests.ts";
import type { CueTimer, Draft, Game, Timer } from "./state.ts";

/** Bounds one event's work. Whatever is still due then waits for the alarm, a millisecond away. */
const MOST_STEPS = 100;

function timersWanted(draft: Draft, game: Game, turn: Turn): Timer[] {
  const { rules, villager } = GAMES[game.mode];
  const cues = game.seats.flatMap(({ playedBy }, seat): CueTimer[] => {
    const cue = playedBy === "villager" && villager.cue(mindOf(draft.match, game, seat));
    if (!cue) return [];
    const fire = (): void => letVillagerAct(draft, game, seat, "villager");
    return [{ name: `${seat}:${cue.key}`, ms: cue.afterMs, fire, seat }];
  });
  const timers = Object.entries(turn.timers).map(
    ([name, ms]): Timer => ({ name, ms, fire: () => record(draft, game, rules.tick(game.state, name, draft.random)) }),
  );
  return [...(game.model ? pacedForModel(draft, game, game.model, turn, cues) : cues), ...timers];
}

/** Starts new timers, drops stale ones, and fires the one that is longest overdue. False if none is. */
function fireNextTimer(draft: Draft, game: Game, turn: Turn): boolean {
  syncClock(draft, game, turn);
  const wanted = timersWanted(draft, game, turn);
  const started = gameTime(draft, game);
  game.timers = Object.fromEntries(
    wanted.map(({ name, ms }) => [name, name in game.timers ? (game.timers[name] ?? null) : started + ms]),
  );
  if (game.stopped || !game.clock) return false;

  const dueAt = ({ name }: Timer): number => game.timers[name] ?? Number.POSITIVE_INFINITY;
  const [first] = wanted.filter((timer) => dueAt(timer) <= draft.now).sort((one, other) => dueAt(one) - dueAt(other));
  if (first) {
    game.timers[first.name] = null;
    first.fire();
  } else if (game.clock.endsAt !== null && game.clock.endsAt <= draft.now) runOut(draft, game, turn, game.clock);
  else return false;
  return true;
}

function finish(draft: Draft, game: Game): void {
  const { match, now, random } = draft;
  Object.assign(game, { over: true, clock: null, timers: {}, pause: "none", stopped: null } satisfies Partial<Game>);
  match.lobbySince = now;
  const winners = rulesOf(game).winners(game.state);
  game.seats.forEach((place, seat) => {
    const member = memberById(match, place.member);
    if (!member) return;
    member.games++;
    if (winners.includes(seat)) member.wins++;
  });
  for (const member of match.members) member.formerKeys = [];
  match.errands = match.errands.filter(({ task }) => task.kind !== "charge");

  const { number, mode, model } = game;
  const finished = {
    number,
    mode,
    model,
    view: rulesOf(game).view(game.state, { kind: "spectator" }),
    players: game.seats.map(({ name, portrait, member }) => ({ name, portrait, ai: member === null })),
    aloud: match.settings.talk === "aloud",
  };
  enqueue(draft, { kind: "archive", report: newReportId(now, random("tokens")), game: finished });
}

/** Does everything that is due, and leaves the match at rest. */
export function settle(draft: Draft): void {
  const game = runningGame(draft.match);
  if (game) {
    recast(draft, game);
    if (game.model) chargeHost(draft, game, game.model);
    let turn = turnOf(game);
    for (let steps = 0; turn && steps < MOST_STEPS; steps++) {
      showPresence(draft.match);
      if (!fireNextTimer(draft, game, turn)) break;
      turn = turnOf(game);
    }
    if (turn) syncClock(draft, game, turn);
    else finish(draft, game);
  }
  showPresence(draft.match);
  dropLapsedRequests(draft.match);
  chooseHost(draft);
}
