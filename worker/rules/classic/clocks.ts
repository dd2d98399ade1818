import { seatsOf } from "../../../shared/seats.ts";
import { PLAIN_TURN, type Turn } from "../rule-set.ts";
import { hourTimers } from "./day.ts";
import { stepOf, waitsForSolo } from "./script.ts";
import type { ClassicState } from "./state.ts";

const CARDS_MS = 60_000;
const PACK_MS = 45_000;
/** For every other role, and for the Hunter's shot. */
const ROLE_MS = 20_000;
/** For dusk and dawn: long enough to take in a card that has just been shown. */
const TWILIGHT_MS = 4000;
/** For a step in which no person has anything to do. */
const IDLE_STEP_MS = 1500;
/** Not zero, so that skipping to the result takes many small events and never one long one. */
const HURRIED_MS = 20;

/** With two or more people, no duration depends on a card or on what anyone did with it. */
function nightMs(state: ClassicState): number | null {
  const role = stepOf(state)?.role;
  if (role === "dusk") return TWILIGHT_MS;
  if (waitsForSolo(state)) return null;
  if (state.solo !== null || state.sequel !== null) return IDLE_STEP_MS;
  return role === "werewolf" ? PACK_MS : ROLE_MS;
}

/** A moderator's script has no clock, and waits for Next. */
function paced(state: ClassicState, ms: number | null): number | null {
  if (state.moderated) return null;
  return state.sequel === "hurried" && ms !== null ? HURRIED_MS : ms;
}

export function turnOf(state: ClassicState): Turn | null {
  const { phase, solo, moderated } = state;
  const unhurried = state.sequel !== "hurried";
  const turn = { ...PLAIN_TURN, id: `${phase.kind}-${state.turn}`, night: phase.kind === "night" };

  switch (phase.kind) {
    case "cards": {
      const awaited = moderated ? [] : seatsOf(state.cards.length).filter((seat) => !phase.entered.includes(seat));
      return { ...turn, ms: paced(state, solo === null ? CARDS_MS : null), awaited };
    }
    case "night": {
      const isDusk = stepOf(state)?.role === "dusk";
      const shownTo = solo === null ? "all" : "players";
      return { ...turn, ms: paced(state, nightMs(state)), shownTo, grace: !isDusk, announces: isDusk && unhurried };
    }
    case "dawn":
      return { ...turn, ms: paced(state, TWILIGHT_MS), announces: unhurried };
    case "day": {
      const { ms } = phase.today;
      return { ...turn, ms, shownTo: "moderator", hostMayEnd: ms === null, timers: hourTimers(state, phase.today) };
    }
    case "shot":
      return { ...turn, ms: paced(state, phase.hunter === solo ? null : ROLE_MS), awaited: [phase.hunter] };
    case "still":
      return { ...turn, ms: null };
    case "result":
      return null;
  }
}
