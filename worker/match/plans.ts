// How long a villager takes to decide depends on its card. So a move that the table will see is planned in an event of
// its own, which sends nothing, and made in a later one, at a time that follows from public facts alone.
import { dequal } from "dequal/lite";
import { isRefusal } from "../../shared/refusals.ts";
import { at, type Seat } from "../../shared/seats.ts";
import { GAMES } from "../games.ts";
import { REPLY_MS } from "../language-model/prompt.ts";
import type { Turn } from "../rules/rule-set.ts";
import { gameTime } from "./clock.ts";
import { askForWording, mayCall, replyTimers } from "./language-model.ts";
import { keyOf, rulesOf } from "./lookups.ts";
import { decisionOf, letVillagerAct, makeMoves, mindOf } from "./moves.ts";
import { afterNarration } from "./narrator.ts";
import type { Draft, Game, Match, Plan, Timer, VillagerMove } from "./state.ts";

/** A shorter cue is a secret move, or a game being skipped to its result. It is decided as it is made. */
const UNHURRIED_MS = 1000;
/** How long before its time a move is planned: several times the slowest decision. */
export const LEAD_MS = 250;
/** The timer that asks for an event to plan in. */
const PLANNING = "planning";

/** Starts the name of an unhurried cue's timer. */
const UNPLANNED = "cue:";

/** An unhurried cue sets no alarm, since it stays overdue while a narrator speaks. The planning timer sets one for it. */
export const wakesRoom = (timer: string): boolean => !timer.startsWith(UNPLANNED);

interface SeatCue {
  name: string;
  ms: number;
  seat: Seat;
}

const cuesOf = ({ match }: Draft, game: Game): SeatCue[] =>
  game.seats.flatMap(({ playedBy }, seat) => {
    const cue = playedBy === "villager" && GAMES[game.mode].villager.cue(mindOf(match, game, seat));
    if (!cue) return [];
    const ms = cue.afterMs;
    return [{ name: `${isUnhurried({ ms }) ? UNPLANNED : ""}${seat}:${cue.key}`, ms, seat }];
  });

const isUnhurried = ({ ms }: { ms: number }): boolean => ms >= UNHURRIED_MS;

/** Moves that a turn awaits all at once, such as secret ballots, cannot depend on each other: one event plans them all. */
const isSimultaneous = ({ awaited }: Turn): boolean => awaited.length > 1;

function leadOf(game: Game, turn: Turn): number {
  if (isSimultaneous(turn)) return UNHURRIED_MS;
  return game.model && mayCall(game.model) ? REPLY_MS : LEAD_MS;
}

/** Public facts only: if a secret move could hold a ballot back, the table would see that one was made. */
const tableDigest = (game: Game): string =>
  keyOf(JSON.stringify(rulesOf(game).view(game.state, { kind: "spectator" })));

function endsTurn({ random }: Draft, game: Game, { seat, turn }: Plan, action: VillagerMove): boolean {
  const rules = rulesOf(game);
  const outcome = rules.act(game.state, { by: "villager", seat }, action, random);
  return !isRefusal(outcome) && rules.turn(outcome.state)?.id !== turn;
}

/**
 * A statement stands whatever has happened since. A ballot that was planned before others were cast must not end the
 * day: that is left to the villager's next cue. Speaking always brings a new cue, so only a move without words needs
 * one to have come already.
 */
function stillMeant(draft: Draft, game: Game, plan: Plan): VillagerMove[] {
  const { moves, cue, table } = plan;
  const overtaken = moves.some((move) => "text" in move) ? table !== tableDigest(game) : !(cue in game.timers);
  return overtaken ? moves.filter((move) => "text" in move || !endsTurn(draft, game, plan, move)) : moves;
}

const timerName = ({ seat }: Plan): string => `plan:${seat}`;

const planTimer = (draft: Draft, game: Game, plan: Plan): Timer => ({
  name: timerName(plan),
  ms: 0,
  fire: () => {
    game.plans = game.plans.filter((other) => other !== plan);
    makeMoves(draft, game, { by: "villager", seat: plan.seat }, stillMeant(draft, game, plan), plan.after);
  },
});

/** The villagers' timers. An unhurried cue's does not fire: it says when the move that is planned for it is due. */
export function villagerTimers(draft: Draft, game: Game, turn: Turn): Timer[] {
  game.plans = game.plans.filter((plan) => plan.turn === turn.id && at(game.seats, plan.seat).playedBy === "villager");
  const cues = cuesOf(draft, game).map(
    (cue): Timer => ({
      ...cue,
      fire: isUnhurried(cue) ? null : () => letVillagerAct(draft, game, cue.seat, "villager"),
    }),
  );
  return [...game.plans.map((plan) => planTimer(draft, game, plan)), ...replyTimers(game), ...cues];
}

/** Nobody plans while another's move is on its way, or while the model is hearing the first of a run of statements. */
function busyUntil(game: Game): number | null {
  const listening = game.model?.listening;
  const opensRun = listening && listening.awaited[0]?.n === listening.lines[0]?.n;
  const names = [
    ...game.plans.map(timerName),
    ...(opensRun
      ? replyTimers(game)
          .slice(0, 1)
          .map(({ name }) => name)
      : []),
  ];
  const times = names.flatMap((name) => game.timers[name] ?? []);
  return times.length > 0 ? Math.max(...times) : null;
}

/** Sets the time of the next planning, once all the other timers are set. */
export function schedulePlanning(draft: Draft, game: Game, turn: Turn, timers: readonly Timer[]): void {
  const free = busyUntil(game);
  const dues = timers.flatMap(({ name, fire }) => {
    const due = game.timers[name];
    if (fire || typeof due !== "number") return [];
    game.timers[name] = free === null ? due : Math.max(due, free + 1);
    return [afterNarration(game, due - leadOf(game, turn))];
  });
  if (game.nudged) dues.push(gameTime(draft, game));
  if (free === null && dues.length > 0) game.timers[PLANNING] = Math.min(...dues);
}

/** False if the villager passes. */
function plan(draft: Draft, game: Game, turn: Turn, { name, seat }: SeatCue, due: number): boolean {
  game.timers[name] = null;
  const moves = decisionOf(draft, game, seat);
  if (moves.length === 0) return false;
  const made: Plan = {
    seat,
    turn: turn.id,
    cue: name,
    table: tableDigest(game),
    after: game.lines.all,
    moves,
    job: null,
  };
  if (!game.nudged) made.job = askForWording(draft, game, made);
  game.plans.push(made);
  // The model's time is the same whenever it answers, and whether or not it does.
  game.timers[timerName(made)] = Math.max(due, draft.now + (made.job === null ? LEAD_MS : REPLY_MS));
  return true;
}

/** With nobody left to speak, the next of the rules' own waits is what holds the villagers back. */
function endNextWait({ now }: Draft, game: Game, turn: Turn): void {
  const [name] = Object.keys(turn.timers).sort((one, other) => (game.timers[one] ?? 0) - (game.timers[other] ?? 0));
  if (name === undefined) game.nudged = false;
  else game.timers[name] = now;
}

/** Has the villagers whose time is near decide, in order, until one has a move. The event must do nothing else. */
export function planAhead(draft: Draft, game: Game, turn: Turn): void {
  const { now } = draft;
  if (game.stopped || (game.timers[PLANNING] ?? Number.POSITIVE_INFINITY) > now) return;
  const horizon = game.nudged || isSimultaneous(turn) ? Number.POSITIVE_INFINITY : now + leadOf(game, turn) + LEAD_MS;
  const waiting = cuesOf(draft, game)
    .filter(isUnhurried)
    .flatMap((cue) => {
      const due = game.timers[cue.name];
      return typeof due === "number" && due <= horizon ? [{ cue, due }] : [];
    })
    .sort((one, other) => one.due - other.due);
  for (const { cue, due } of waiting) {
    if (!plan(draft, game, turn, cue, game.nudged ? now : due)) continue;
    game.nudged = false;
    if (!isSimultaneous(turn)) return;
  }
  if (game.nudged) endNextWait(draft, game, turn);
}

/** Brings forward the next thing that a villager would say or do in the open, and only that. */
export function nudge({ now }: Draft, game: Game): void {
  const dueOf = (each: Plan): number => game.timers[timerName(each)] ?? now;
  const [next] = game.plans.toSorted((one, other) => dueOf(one) - dueOf(other));
  if (next) game.timers[timerName(next)] = now;
  else game.nudged = true;
}

const withoutPlans = (match: Match): object => ({
  ...match,
  game: match.game && { ...match.game, plans: null, timers: null, nudged: null },
});

/** Whether an idle event did nothing but plan. That is not worth a row: a room that is evicted simply plans again. */
export const onlyPlanned = (before: Match, after: Match): boolean => dequal(withoutPlans(before), withoutPlans(after));
