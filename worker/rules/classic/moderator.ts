import {
  type ClassicAction,
  MARKS,
  type Mark,
  type ModeratorSignal,
  type Pointing,
} from "../../../shared/classic/actions.ts";
import { isSameCard } from "../../../shared/classic/deck.ts";
import { isDisputed, type Marked, type Ruling, rulingOn } from "../../../shared/classic/history.ts";
import type { Desk, NightStep } from "../../../shared/classic/view.ts";
import type { Streams } from "../../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusals.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Outcome } from "../rule-set.ts";
import { die, endDay, moveOn, proceed } from "./cycle.ts";
import { vote } from "./day.ts";
import { outcomeOf, play, point } from "./moves.ts";
import { offerTo } from "./offers.ts";
import { isAwake, stepOf } from "./script.ts";
import { type ClassicState, isAlive, livingPeople, repoint } from "./state.ts";
import { goBack, nextUndo, noteChoice, noteStep, pushUndo } from "./undo.ts";

type ActionOf<Type> = Extract<ClassicAction, { type: Type }>;

function marksNow(state: ClassicState): Mark[] {
  if (stepOf(state)?.role === "write-in") return [...MARKS];
  return state.phase.kind === "day" && state.deck.some(({ role }) => role === "write-in") ? ["death"] : [];
}

/** An AI Hunter shoots within moments, and Next would take the shot away. */
function signalsNow({ phase, people }: ClassicState): ModeratorSignal[] {
  if (phase.kind === "result" || (phase.kind === "shot" && !people.includes(phase.hunter))) return [];
  return phase.kind === "day" ? ["endDay"] : ["next"];
}

export function deskOf(state: ClassicState): Desk {
  const { phase, living, night } = state;
  const undo = nextUndo(state);
  return {
    can: signalsNow(state),
    back: undo ? (undo.kind === "step" ? "step" : "entry") : null,
    awake: living.filter((seat) => isAwake(state, seat)),
    offers: state.people.flatMap((seat) => {
      const offer = offerTo(state, seat);
      return offer ? [{ ...offer, seat }] : [];
    }),
    voters: phase.kind === "day" ? livingPeople(state) : [],
    marks: marksNow(state),
    disputes: phase.kind === "night" ? living.filter((seat) => isDisputed(night, seat) && !rulingOn(night, seat)) : [],
    night,
  };
}

/** One gesture stands for every person in the pack. AI packmates follow it by themselves. */
function gesture(state: ClassicState, desk: Desk, move: Pointing, random: Streams): ClassicState | Refusal {
  const pack = desk.offers.filter(({ type }) => type === "kill");
  if (pack.length === 0) return refuse("not-now");
  return pack.reduce<ClassicState | Refusal>(
    (so, { seat }) => (isRefusal(so) ? so : point(so, seat, move, random)),
    state,
  );
}

function countHands(
  state: ClassicState,
  desk: Desk,
  hands: ActionOf<"hands">,
  random: Streams,
): ClassicState | Refusal {
  const { phase } = state;
  if (phase.kind !== "day") return refuse("not-now");
  const { target, voters, lowered = [] } = hands;
  const mayVote = (seat: Seat): boolean => seat !== target && desk.voters.includes(seat);
  if (!isAlive(state, target) || ![...voters, ...lowered].every(mayVote)) return refuse("illegal");
  const ballots = lowered.reduce((so, seat) => repoint(so, seat, null), phase.today.ballots);
  return vote(state, { ...phase.today, ballots }, voters, target, random);
}

const placeInDeck = ({ deck }: ClassicState, card: NightStep | null): number =>
  deck.findIndex((each) => card && isSameCard(each, card));

/** Replaces the marks and the ruling on one player. */
function setMarks(state: ClassicState, seat: Seat, marks: Marked[], ruling?: Ruling): ClassicState {
  const { night } = state;
  const isOther = ({ target }: Ruling): boolean => target !== seat;
  const rulings = [...night.rulings.filter(isOther), ...(ruling ? [ruling] : [])];
  const marked = { ...state, night: { ...night, marks, rulings } };
  return pushUndo(marked, { kind: "marks", marks: night.marks, rulings: night.rulings });
}

function markAtNight(state: ClassicState, action: ActionOf<"mark" | "unmark">): ClassicState {
  const { target } = action;
  const by = placeInDeck(state, stepOf(state));
  const mark = action.type === "mark" ? action.mark : undefined;
  const kept = state.night.marks.filter((each) => each.target !== target || (mark !== null && each.by !== by));
  return setMarks(state, target, mark ? [{ target, mark, by }, ...kept] : kept);
}

function carryOut(state: ClassicState, action: ActionOf<"mark" | "unmark">, random: Streams): ClassicState | Refusal {
  const { phase, deck } = state;
  if (marksNow(state).length === 0) return refuse("not-now");
  if (!isAlive(state, action.target)) return refuse("illegal");
  if (phase.kind !== "day") return markAtNight(state, action);

  if (action.type === "unmark" || action.mark !== "death") return refuse("illegal");
  const { target, mark, by = null } = action;
  if (by !== null && deck[by]?.role !== "write-in") return refuse("illegal");
  const struck = die({ ...state, strikes: [...state.strikes, { target, mark, by }] }, target, "card");
  // The majority is now a different number, so the ballot starts afresh.
  return proceed(struck, "day", random, { ...phase.today, ballots: [] });
}

/** The moves that a moderator makes for no one seat. */
function runScript(state: ClassicState, action: ClassicAction, random: Streams): ClassicState | Refusal {
  const { phase, night } = state;
  const stirred = { ...state, stirred: true };
  const desk = deskOf(state);
  switch (action.type) {
    case "next":
      return desk.can.includes("next") ? noteStep(state, moveOn(stirred, random)) : refuse("not-now");
    case "back":
      return goBack(state) ?? refuse("not-now");
    case "endDay":
      return phase.kind === "day" ? endDay(stirred, phase.today, "called", random) : refuse("not-now");
    case "kill":
      return gesture(state, desk, action, random);
    case "hands":
      return countHands(stirred, desk, action, random);
    case "mark":
    case "unmark":
      return carryOut(state, action, random);
    case "settle": {
      const { target, mark } = action;
      return desk.disputes.includes(target)
        ? setMarks(state, target, night.marks, { target, mark })
        : refuse("not-now");
    }
    default:
      return refuse("not-your-seat");
  }
}

/** Anything that a moderator does, for a seat or for none. */
export function moderate(
  state: ClassicState,
  seat: Seat | null,
  action: ClassicAction,
  random: Streams,
): Outcome<ClassicState> | Refusal {
  const outcome = seat === null ? outcomeOf(runScript(state, action, random)) : play(state, seat, action, random);
  const type = action.type === "hands" ? "vote" : action.type;
  const isChoice = type === "kill" || type === "protect" || type === "look" || type === "vote";
  return isRefusal(outcome) || !isChoice ? outcome : { state: noteChoice(state, outcome.state, type) };
}
