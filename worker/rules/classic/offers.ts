import type { PlayerSignal } from "../../../shared/classic/actions.ts";
import { targetOf } from "../../../shared/classic/history.ts";
import type { Offer } from "../../../shared/classic/view.ts";
import type { Audience } from "../../../shared/minutes.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { wakingRole } from "./script.ts";
import { type ClassicState, isAlive, isDeserted, isInPack } from "./state.ts";

export function offerTo(state: ClassicState, seat: Seat): Offer | null {
  const { phase, living } = state;
  if (phase.kind === "night") return wakingRole(state, seat)?.offer(state, seat) ?? null;
  if (phase.kind === "shot" && phase.hunter === seat) {
    return { type: "shoot", targets: living, chosen: null, optional: true };
  }
  if (phase.kind !== "day" || !isAlive(state, seat)) return null;
  const targets = living.filter((other) => other !== seat);
  return { type: "vote", targets, chosen: targetOf(phase.today.ballots, seat), optional: true };
}

/** Whether a seat can still change the game. A Hunter who has yet to shoot can, so the dead must not advise them. */
export const isInPlay = (state: ClassicState, seat: Seat): boolean =>
  isAlive(state, seat) || state.hunters.includes(seat) || (state.phase.kind === "shot" && state.phase.hunter === seat);

/** Cards may be shown only when no seat that a person could come back to is in play. */
export const mayShowCards = (state: ClassicState): boolean =>
  !state.moderated && !state.owned.some((seat) => isInPlay(state, seat));

function signalsForTheDead(state: ClassicState, seat: Seat): PlayerSignal[] {
  const { people, owned, phase } = state;
  if (!isDeserted(state) || !owned.includes(seat) || people.some((person) => isInPlay(state, person))) return [];
  const signals: PlayerSignal[] = [];
  if (mayShowCards(state) && !state.watching.includes(seat)) signals.push("watch");
  else if (phase.kind === "still") signals.push("resume");
  return state.sequel === "hurried" ? signals : [...signals, "skip"];
}

export function signalsFor(state: ClassicState, seat: Seat): PlayerSignal[] {
  const { phase } = state;
  if (phase.kind === "result") return [];
  if (!isAlive(state, seat)) return signalsForTheDead(state, seat);
  if (phase.kind === "cards") return phase.entered.includes(seat) ? [] : ["enter"];
  if (!state.people.includes(seat)) return [];
  if (phase.kind === "still") return ["resume"];
  return phase.kind === "day" && phase.today.hour === "morning" && seat === state.solo ? ["ready"] : [];
}

export function voiceOf(state: ClassicState, seat: Seat): Audience | null {
  const { kind } = state.phase;
  if (kind === "result") return null;
  if (!isAlive(state, seat)) return isInPlay(state, seat) ? null : "dead";
  if (kind === "day") return "all";
  return kind === "night" && isInPack(state, seat) && at(state.learned, seat).length > 0 ? "pack" : null;
}
