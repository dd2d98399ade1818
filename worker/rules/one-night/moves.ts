import type { OneNightAction } from "../../../shared/one-night/actions.ts";
import { isSameChoice } from "../../../shared/one-night/choices.ts";
import type { Ballot, Offer } from "../../../shared/one-night/view.ts";
import type { Streams } from "../../../shared/random.ts";
import { type Refusal, refuse } from "../../../shared/refusals.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import type { Actor, Outcome } from "../rule-set.ts";
import { choicesOf, nextStep, perform, waitsForSolo } from "./night.ts";
import { type OneNightState, speakingTurn, speakingTurns } from "./state.ts";

type Moved = Outcome<OneNightState>;

/** The one source of what is legal: the view shows it, and every action is checked against it. */
export function offerTo(state: OneNightState, seat: Seat): Offer | null {
  const { phase } = state;
  switch (phase.kind) {
    case "cards":
      return phase.entered.includes(seat) ? null : { type: "enter" };
    case "night": {
      const choices = choicesOf(state, seat);
      return choices.length > 0 ? { type: "night", choices } : null;
    }
    case "day":
      return speakingTurn(state, phase.spoken).speaker === seat ? { type: "speak" } : null;
    case "open":
      return { type: "speak" };
    case "vote":
      return phase.ballots[seat] ? null : { type: "vote", targets: otherSeats(state.dealt.length, seat) };
    case "result":
      return null;
  }
}

const inSeatOrder = (seats: readonly Seat[]): Seat[] => [...new Set(seats)].sort((one, other) => one - other);

function enter(state: OneNightState, entered: Seat[], random: Streams): Moved {
  if (entered.length === state.dealt.length) return { state: nextStep(state, random) };
  return { state: { ...state, phase: { kind: "cards", entered: inSeatOrder(entered) } } };
}

/** Alone, a step that waited for the person ends as soon as they are done with it. */
function releaseSolo(before: OneNightState, after: OneNightState, random: Streams): Moved {
  const done = after.phase.kind === "night" && waitsForSolo(before) && !waitsForSolo(after);
  return { state: done ? nextStep(after, random) : after };
}

const openVote = (state: OneNightState): OneNightState => ({
  ...state,
  phase: { kind: "vote", ballots: state.dealt.map(() => null) },
});

function takeTurn(state: OneNightState, spoken: number, text: string): Moved {
  const { round, speaker } = speakingTurn(state, spoken);
  const last = spoken + 1 === speakingTurns(state);
  return {
    state: last ? openVote(state) : { ...state, phase: { kind: "day", spoken: spoken + 1 } },
    said: [{ audience: "all", seat: speaker, round, text }],
  };
}

/** An Open discussion ends when every person is ready. With no person left, it runs out its clock. */
export function withReady(state: OneNightState, ready: readonly Seat[]): OneNightState {
  const { people } = state;
  if (people.length > 0 && people.every((seat) => ready.includes(seat))) return openVote(state);
  return { ...state, phase: { kind: "open", ready: inSeatOrder(ready.filter((seat) => people.includes(seat))) } };
}

function count(state: OneNightState, ballots: (Ballot | null)[]): Moved {
  const cast = ballots.filter((ballot) => ballot !== null);
  const complete = cast.length === ballots.length;
  return { state: { ...state, phase: complete ? { kind: "result", ballots: cast } : { kind: "vote", ballots } } };
}

export function act(state: OneNightState, actor: Actor, action: OneNightAction, random: Streams): Moved | Refusal {
  const { by, seat } = actor;
  if (seat === null) return refuse("not-your-seat");
  const { phase } = state;
  const offer = offerTo(state, seat);

  if (action.type === "gotIt") {
    if (action.count > at(state.learned, seat).length) return refuse("illegal");
    const read = state.read.with(seat, Math.max(action.count, at(state.read, seat)));
    return releaseSolo(state, { ...state, read }, random);
  }
  if (action.type === "enter" && phase.kind === "cards" && offer) return enter(state, [...phase.entered, seat], random);
  if (action.type === "night" && offer?.type === "night") {
    if (!offer.choices.some((choice) => isSameChoice(choice, action.choice))) return refuse("illegal");
    return releaseSolo(state, perform(state, seat, action.choice), random);
  }
  if (action.type === "speak" && phase.kind === "day" && offer) return takeTurn(state, phase.spoken, action.text);
  if (action.type === "pass" && phase.kind === "day" && offer) return takeTurn(state, phase.spoken, "");
  if (action.type === "speak" && phase.kind === "open") {
    return { state, said: [{ audience: "all", seat, round: 1, text: action.text }] };
  }
  if (action.type === "ready" && phase.kind === "open") {
    const others = phase.ready.filter((other) => other !== seat);
    return { state: withReady(state, action.ready ? [...others, seat] : others) };
  }
  if (action.type === "vote" && phase.kind === "vote" && offer?.type === "vote") {
    if (!offer.targets.includes(action.target)) return refuse("illegal");
    return count(state, phase.ballots.with(seat, { target: action.target, standIn: by === "stand-in" }));
  }
  return refuse("not-your-turn");
}

/** What happens when the turn's time is up. */
export function timeOut(state: OneNightState, random: Streams): Moved {
  const { phase } = state;
  switch (phase.kind) {
    case "cards":
    case "night":
      return { state: nextStep(state, random) };
    case "day":
      return takeTurn(state, phase.spoken, "");
    case "open":
      return { state: openVote(state) };
    case "vote": {
      // Stand-ins have voted by now. Should one have failed to, the game must still end, and nobody may abstain.
      const nextSeat = (seat: Seat): Ballot => ({ target: (seat + 1) % phase.ballots.length, standIn: true });
      return count(
        state,
        phase.ballots.map((ballot, seat) => ballot ?? nextSeat(seat)),
      );
    }
    case "result":
      return { state };
  }
}
