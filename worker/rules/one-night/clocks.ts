import { seatsOf } from "../../../shared/seats.ts";
import { PLAIN_TURN, type Turn } from "../rule-set.ts";
import { stepsSoFar, waitsForSolo } from "./night.ts";
import { type OneNightState, speakingTurn } from "./state.ts";

const CARDS_MS = 60_000;
const VOTE_MS = 60_000;
/** For a role that only looks. */
const GLANCE_MS = 5000;
/** For a step in which the only person has nothing to do. */
export const SOLO_STEP_MS = 1500;

function stepMs(state: OneNightState): number {
  const single = state.options.nightStepSeconds * 1000;
  return { glance: GLANCE_MS, single, double: 2 * single }[stepsSoFar(state).at(-1)?.length ?? "single"];
}

/** For one speaking turn, or for the whole of an Open discussion. */
function talkMs({ options, solo }: OneNightState): number | null {
  const { discussion, discussionMinutes, turnSeconds } = options;
  const seconds = discussion === "open" ? discussionMinutes && discussionMinutes * 60 : turnSeconds;
  return solo === null && seconds !== null ? seconds * 1000 : null;
}

/** With two or more people, no duration depends on a card or on what anyone did with it. */
export function turnOf(state: OneNightState): Turn | null {
  const { phase } = state;
  const solo = state.solo !== null;
  const seats = seatsOf(state.dealt.length);
  const speakingMs = talkMs(state);

  switch (phase.kind) {
    case "cards": {
      const awaited = seats.filter((seat) => !phase.entered.includes(seat));
      return { ...PLAIN_TURN, id: "cards", ms: solo ? null : CARDS_MS, awaited };
    }
    case "night": {
      const night = { ...PLAIN_TURN, id: phase.step, night: true, grace: true };
      if (solo) return { ...night, ms: waitsForSolo(state) ? null : SOLO_STEP_MS, shownTo: "players" };
      return { ...night, ms: stepMs(state) };
    }
    case "day": {
      const { speaker } = speakingTurn(state, phase.spoken);
      return { ...PLAIN_TURN, id: `speech-${phase.spoken}`, ms: speakingMs, awaited: [speaker], grace: true };
    }
    case "open":
      return { ...PLAIN_TURN, id: "open", ms: speakingMs, hostMayEnd: !solo && speakingMs === null };
    case "vote": {
      const awaited = seats.filter((seat) => !phase.ballots[seat]);
      return { ...PLAIN_TURN, id: "vote", ms: speakingMs && VOTE_MS, awaited, grace: true, standIns: true };
    }
    case "result":
      return null;
  }
}
