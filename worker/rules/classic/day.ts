import { countAt, majorityOf, targetOf } from "../../../shared/classic/history.ts";
import type { Hour } from "../../../shared/classic/view.ts";
import type { Streams } from "../../../shared/random.ts";
import type { Seat } from "../../../shared/seats.ts";
import { lynch } from "./cycle.ts";
import { type ClassicState, livingPeople, repoint, type Today } from "./state.ts";

/** With people alive, AI villagers talk for the first of these and settle nothing for the second. */
const MORNING_MS = 30_000;
const NOON_MS = 60_000;
/** What is left of noon once every living person has had their say: each has voted, or the only one is ready to. */
const LAST_CALL_MS = 15_000;
const MORNING_WITHOUT_PEOPLE_MS = 25_000;

export const withToday = (state: ClassicState, today: Today): ClassicState => ({
  ...state,
  phase: { kind: "day", today },
});

export const withHour = (state: ClassicState, hour: Hour): ClassicState =>
  state.phase.kind === "day" ? withToday(state, { ...state.phase.today, hour }) : state;

/** The timers that move the day to its next hour. They follow from public facts alone. */
export function hourTimers(state: ClassicState, { hour, firstBallots }: Today): Record<string, number> {
  const people = livingPeople(state);
  const name = `${hour}-${state.day}`;
  if (hour === "evening") return {};
  if (people.length === 0) return { [`${name}-unattended`]: MORNING_WITHOUT_PEOPLE_MS };
  const alone = people.every((seat) => seat === state.solo);
  if (hour === "morning") return alone ? {} : { [name]: MORNING_MS };
  const heard = alone || people.every((seat) => targetOf(firstBallots, seat) !== null);
  return heard ? { [name]: NOON_MS, [`${name}-last-call`]: LAST_CALL_MS } : { [name]: NOON_MS };
}

export function nextHour(state: ClassicState): ClassicState {
  const morning = state.phase.kind === "day" && state.phase.today.hour === "morning";
  return withHour(state, morning && livingPeople(state).length > 0 ? "noon" : "evening");
}

function cast(today: Today, seat: Seat, target: Seat | null): Today {
  const { ballots, firstBallots } = today;
  if (targetOf(ballots, seat) === target) return today;
  const changed = { ...today, ballots: repoint(ballots, seat, target) };
  if (target === null || targetOf(firstBallots, seat) !== null) return changed;
  const lead = Math.max(0, ...ballots.map((ballot) => countAt(ballots, ballot.target)));
  const first = { seat, target, joined: countAt(ballots, target), lead };
  return { ...changed, firstBallots: [...firstBallots, first] };
}

/** The moment that more than half of the living point at one player, that player is lynched. */
export function vote(
  state: ClassicState,
  before: Today,
  voters: readonly Seat[],
  target: Seat | null,
  random: Streams,
): ClassicState {
  const today = voters.reduce((so, seat) => cast(so, seat, target), before);
  const carried = target !== null && countAt(today.ballots, target) >= majorityOf(state.living.length);
  return carried ? lynch(state, today, target, random) : withToday(state, today);
}
