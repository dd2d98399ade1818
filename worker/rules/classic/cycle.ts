import { winnerAmong } from "../../../shared/classic/deck.ts";
import { DAYS_KEPT, type DayRecord, type Death, diesAtDawn } from "../../../shared/classic/history.ts";
import { pick, type Streams } from "../../../shared/random.ts";
import type { Team } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { meetPack, victimOf } from "./roles/werewolf.ts";
import { stepAfter, stepOf } from "./script.ts";
import {
  type ClassicState,
  emptyNight,
  enterPhase,
  isDeserted,
  livingPeople,
  type Onward,
  type Today,
} from "./state.ts";

const DAY_MINUTES = [10, 15];

const keep = <T>(history: readonly T[], latest: T): T[] => [...history, latest].slice(-DAYS_KEPT);

const winnerOf = (state: ClassicState): Team | null => winnerAmong(state.living.map((seat) => at(state.cards, seat)));

export function die(state: ClassicState, seat: Seat, cause: Death["cause"], by: Seat | null = null): ClassicState {
  const card = at(state.cards, seat);
  return {
    ...state,
    undo: [],
    living: state.living.filter((other) => other !== seat),
    deaths: [...state.deaths, { seat, card, day: state.day, cause, by }],
    hunters: card.role === "hunter" ? [...state.hunters, seat] : state.hunters,
  };
}

export function beginNight(state: ClassicState): ClassicState {
  const day = state.day + 1;
  // A moderator may have gone back from the first night to the cards. What was done in it stands.
  const night = state.night.day === day ? state.night : emptyNight(day);
  return enterPhase({ ...state, day, night }, { kind: "night", step: 0 });
}

function endStep(state: ClassicState, place: number, random: Streams): ClassicState {
  const step = stepAfter(state, place);
  if (step === null) return breakDawn(state, random);
  const called = enterPhase(state, { kind: "night", step });
  return state.day === 1 && stepOf(called)?.role === "werewolf" ? meetPack(called) : called;
}

function breakDawn(state: ClassicState, random: Streams): ClassicState {
  const night = { ...state.night, victim: victimOf(state, random("lots")) };
  // In seat order, which says nothing of who died by whose hand.
  const dead = state.living.filter((seat) => diesAtDawn(night, seat));
  const recorded: ClassicState = { ...state, night, nights: keep(state.nights, night) };
  const woken = dead.reduce((next, seat) => die(next, seat, "night"), recorded);
  const winner = woken.hunters.length === 0 ? winnerOf(woken) : null;
  return enterPhase(woken, winner ? { kind: "result", winner } : { kind: "dawn" });
}

function beginDay(state: ClassicState, random: Streams): ClassicState {
  const ms = state.options.timedDays ? pick(random("bell"), DAY_MINUTES) * 60_000 : null;
  const hour = state.sequel === "hurried" ? "evening" : "morning";
  const today: Today = { hour, ms, ballots: [], firstBallots: [] };
  return enterPhase({ ...state, stirred: false }, { kind: "day", today });
}

function record(state: ClassicState, today: Today, end: DayRecord["end"], lynched: Seat | null): ClassicState {
  const { day, living } = state;
  const { ballots, firstBallots } = today;
  return { ...state, days: keep(state.days, { day, living, ballots, firstBallots, end, lynched }) };
}

export const endDay = (state: ClassicState, today: Today, end: "bell" | "called", random: Streams): ClassicState =>
  proceed(record(state, today, end, null), "night", random);

export const lynch = (state: ClassicState, today: Today, seat: Seat, random: Streams): ClassicState =>
  proceed(die(record(state, today, "lynch", seat), seat, "lynch"), "night", random);

function standsStill(state: ClassicState, onward: Onward): boolean {
  if (isDeserted(state)) return state.sequel === null;
  return onward === "day" && state.day > 1 && !state.stirred && !state.moderated && livingPeople(state).length > 0;
}

/** After every death and every dawn: first the Hunters shoot, then the end is checked, then the game goes on. */
export function proceed(
  state: ClassicState,
  onward: Onward,
  random: Streams,
  today: Today | null = null,
): ClassicState {
  const [hunter, ...hunters] = state.hunters;
  if (hunter !== undefined) return enterPhase({ ...state, hunters }, { kind: "shot", hunter, onward, today });

  const winner = winnerOf(state);
  if (winner) return enterPhase(today ? record(state, today, "called", null) : state, { kind: "result", winner });

  if (today) {
    // A day that was never left is still the same turn, so that its clock runs on.
    const phase = { kind: "day", today } as const;
    return state.phase.kind === "day" ? { ...state, phase } : enterPhase(state, phase);
  }
  if (standsStill(state, onward)) return enterPhase(state, { kind: "still", onward });
  return onward === "day" ? beginDay(state, random) : beginNight(state);
}

/** Ends the present phase as its clock would, or the moderator's Next. */
export function moveOn(state: ClassicState, random: Streams): ClassicState {
  const { phase } = state;
  switch (phase.kind) {
    case "cards":
      return beginNight(state);
    case "night":
      return endStep(state, phase.step, random);
    case "dawn":
      return proceed(state, "day", random);
    case "day":
      // Only a person can end an untimed day.
      if (phase.today.ms === null) return endDay({ ...state, stirred: true }, phase.today, "called", random);
      return endDay(state, phase.today, "bell", random);
    case "shot":
      return proceed(state, phase.onward, random, phase.today);
    case "still": {
      const sequel = state.sequel ?? (isDeserted(state) ? "played" : null);
      return proceed({ ...state, stirred: true, sequel }, phase.onward, random);
    }
    case "result":
      return state;
  }
}
