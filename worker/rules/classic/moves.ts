import type { ClassicAction, PlayerSignal, Pointing } from "../../../shared/classic/actions.ts";
import type { Audience } from "../../../shared/minutes.ts";
import type { Streams } from "../../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusals.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Outcome } from "../rule-set.ts";
import { beginNight, die, moveOn } from "./cycle.ts";
import { vote, withHour } from "./day.ts";
import { offerTo, signalsFor, voiceOf } from "./offers.ts";
import { waitsForSolo, wakingRole } from "./script.ts";
import { type ClassicState, isAlive } from "./state.ts";

const notOpenTo = (state: ClassicState, seat: Seat): Refusal =>
  refuse(isAlive(state, seat) ? "not-your-turn" : "silenced");

/** Notes a move that everyone can see, if a person made it. */
const stir = (state: ClassicState, seat: Seat): ClassicState =>
  state.people.includes(seat) ? { ...state, stirred: true } : state;

/** Alone, a step that waited for the person ends as soon as they are done with it. */
const releaseSolo = (before: ClassicState, after: ClassicState, random: Streams): ClassicState =>
  waitsForSolo(before) && !waitsForSolo(after) ? moveOn(after, random) : after;

function enter(state: ClassicState, seat: Seat): ClassicState {
  if (state.phase.kind !== "cards") return state;
  const entered = [...state.phase.entered, seat].toSorted((one, other) => one - other);
  if (entered.length === state.cards.length && !state.moderated) return beginNight(state);
  return { ...state, phase: { kind: "cards", entered } };
}

function signal(state: ClassicState, seat: Seat, type: PlayerSignal, random: Streams): ClassicState {
  const goOn = (next: ClassicState): ClassicState => (next.phase.kind === "still" ? moveOn(next, random) : next);
  switch (type) {
    case "enter":
      return enter(state, seat);
    case "ready":
      return withHour(stir(state, seat), "noon");
    case "resume":
      return goOn(state);
    case "watch":
      return goOn({ ...state, watching: [...state.watching, seat], sequel: state.sequel ?? "played" });
    case "skip":
      return goOn(withHour({ ...state, sequel: "hurried" }, "evening"));
  }
}

export function point(state: ClassicState, seat: Seat, move: Pointing, random: Streams): ClassicState | Refusal {
  const { target } = move;
  const offer = offerTo(state, seat);
  if (offer?.type !== move.type) return notOpenTo(state, seat);
  if (target === null ? !offer.optional : !offer.targets.includes(target)) return refuse("illegal");

  const { phase } = state;
  if (phase.kind === "day") {
    // Alone, a ballot counts as Ready to vote.
    const isReady = target !== null && signalsFor(state, seat).includes("ready");
    return vote(stir(state, seat), isReady ? { ...phase.today, hour: "noon" } : phase.today, [seat], target, random);
  }
  if (phase.kind === "shot") {
    return moveOn(stir(target === null ? state : die(state, target, "shot", seat), seat), random);
  }
  return releaseSolo(state, wakingRole(state, seat)?.point(state, seat, target) ?? state, random);
}

function speak(state: ClassicState, seat: Seat, audience: Audience, text: string): Outcome<ClassicState> | Refusal {
  if (voiceOf(state, seat) !== audience) return notOpenTo(state, seat);
  const said = [{ audience, seat, round: state.day, text }];
  if (audience !== "all" || state.phase.kind !== "day") return { state, said };
  return { state: stir(state, seat), said };
}

export const outcomeOf = (moved: ClassicState | Refusal): Outcome<ClassicState> | Refusal =>
  isRefusal(moved) ? moved : { state: moved };

/** A seat's own move, whoever enters it. */
export function play(
  state: ClassicState,
  seat: Seat,
  action: ClassicAction,
  random: Streams,
): Outcome<ClassicState> | Refusal {
  switch (action.type) {
    case "speak":
      return speak(state, seat, action.to, action.text);
    case "gotIt": {
      if (action.count > at(state.learned, seat).length) return refuse("illegal");
      const read = state.read.with(seat, Math.max(action.count, at(state.read, seat)));
      return { state: releaseSolo(state, { ...state, read }, random) };
    }
    case "kill":
    case "protect":
    case "look":
    case "vote":
    case "shoot":
      return outcomeOf(point(state, seat, action, random));
    case "next":
    case "endDay":
    case "back":
    case "hands":
    case "mark":
    case "unmark":
    case "settle":
      return refuse("illegal");
    default:
      if (!signalsFor(state, seat).includes(action.type)) return notOpenTo(state, seat);
      return { state: signal(state, seat, action.type, random) };
  }
}
