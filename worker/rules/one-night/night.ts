import type { Choice } from "../../../shared/one-night/actions.ts";
import { choicesFor } from "../../../shared/one-night/choices.ts";
import { learnedBy } from "../../../shared/one-night/learned.ts";
import { type NightStep, nightSteps } from "../../../shared/one-night/steps.ts";
import { answersIn, type PlayedNight, playNight } from "../../../shared/one-night/trace.ts";
import { pick, type Streams } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { OneNightState } from "./state.ts";

/** The steps that have begun. The last of them is running. */
export function stepsSoFar({ deck, options, phase }: OneNightState): NightStep[] {
  if (phase.kind !== "night") return [];
  const steps = nightSteps(deck, options.night);
  return steps.slice(0, steps.findIndex(({ name }) => name === phase.step) + 1);
}

const nightSoFar = (state: OneNightState): PlayedNight =>
  playNight(
    state,
    answersIn(state.deeds),
    stepsSoFar(state).flatMap(({ calls }) => calls),
  );

function withNews(state: OneNightState): OneNightState {
  const { trace } = nightSoFar(state);
  return { ...state, learned: state.dealt.map((_, seat) => learnedBy(seat, trace, state.dealt.length)) };
}

/** Having done nothing is no news, so it never waits for Got it. */
export function unread(state: OneNightState, seat: Seat): number {
  const news = at(state.learned, seat).slice(at(state.read, seat));
  return news.some(({ kind }) => kind !== "skipped") ? news.length : 0;
}

/** What a seat may do at this moment of the night. */
export function choicesOf(state: OneNightState, seat: Seat): Choice[] {
  const question = state.phase.kind === "night" && nightSoFar(state).asked[seat];
  return question ? choicesFor(question, seat, state.dealt.length) : [];
}

/** Carries out a legal choice. */
export const perform = (state: OneNightState, seat: Seat, choice: Choice): OneNightState =>
  withNews({ ...state, deeds: [...state.deeds, { seat, choice }] });

/** Whoever has not chosen does nothing, or draws lots if they must choose. Each seat has a stream of its own. */
function answerForTheSilent(state: OneNightState, random: Streams): OneNightState {
  const { asked } = nightSoFar(state);
  const seat = asked.findIndex((question) => question !== null);
  const question = asked[seat];
  if (!question) return state;
  const choice: Choice = question.optional ? { kind: "nothing" } : pick(random(`lot-${seat}`), choicesOf(state, seat));
  return answerForTheSilent(perform(state, seat, choice), random);
}

/** Ends the running step, if there is one, and begins the next. After the last, the sun rises. */
export function nextStep(before: OneNightState, random: Streams): OneNightState {
  const state = answerForTheSilent(before, random);
  const step = nightSteps(state.deck, state.options.night)[stepsSoFar(state).length];
  if (step) return withNews({ ...state, phase: { kind: "night", step: step.name } });
  const isOpen = state.options.discussion === "open";
  return { ...state, phase: isOpen ? { kind: "open", ready: [] } : { kind: "day", spoken: 0 } };
}

/** Whether this step waits for the only person in the game, to act or to read. */
export const waitsForSolo = (state: OneNightState): boolean =>
  state.solo !== null && (choicesOf(state, state.solo).length > 0 || unread(state, state.solo) > 0);
