import { GAMES } from "../games.ts";
import type { Turn } from "../rules/rule-set.ts";
import { recast } from "./cast.ts";
import { dropLapsedClaims } from "./claims.ts";
import { gameTime, runOut, windClock } from "./clock.ts";
import { order } from "./errands.ts";
import { chargeHost } from "./model/charge.ts";
import { pacedForModel } from "./model/pace.ts";
import { letVillagerAct, mindOf, record } from "./moves.ts";
import { memberById, rulesOf, runningGame, turnOf } from "./places.ts";
import { chooseHost, showPresence } from "./presence.ts";
import { newReportId } from "./report-id.ts";
import type { CueTimer, Draft, Game, Timer } from "./state.ts";

/** Bounds one event's work. Whatever is still due then waits for the alarm, a millisecond away. */
const MOST_STEPS = 100;

function timersWanted(draft: Draft, game: Game, turn: Turn): Timer[] {
  const { rules, villager } = GAMES[game.mode];
  const cues = game.seats.flatMap(({ playedBy }, seat): CueTimer[] => {
    const cue = playedBy === "villager" && villager.cue(mindOf(draft.match, game, seat));
    if (!cue) return [];
    const ring = (): void => letVillagerAct(draft, game, seat, "villager");
    return [{ name: `${seat}:${cue.key}`, ms: cue.afterMs, ring, seat }];
  });
  const timers = Object.entries(turn.timers).map(
    ([name, ms]): Timer => ({ name, ms, ring: () => record(draft, game, rules.tick(game.state, name, draft.random)) }),
  );
  return [...(game.model ? pacedForModel(draft, game, game.model, turn, cues) : cues), ...timers];
}

/** Starts new timers, drops stale ones, and rings the one that is longest overdue. False if none is. */
function ringNext(draft: Draft, game: Game, turn: Turn): boolean {
  windClock(draft, game, turn);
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
    first.ring();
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
  order(draft, { kind: "archive", report: newReportId(now, random("tokens")), game: finished });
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
      if (!ringNext(draft, game, turn)) break;
      turn = turnOf(game);
    }
    if (turn) windClock(draft, game, turn);
    else finish(draft, game);
  }
  showPresence(draft.match);
  dropLapsedClaims(draft.match);
  chooseHost(draft);
}
