import { countAt, mostPointedAt, targetOf } from "../../../../shared/classic/history.ts";
import { pick, type Random } from "../../../../shared/random.ts";
import { at, type Seat } from "../../../../shared/seats.ts";
import { type ClassicState, isInPack, isPeaceful, learn, type NightRole, repoint } from "../state.ts";

export const packOf = (state: ClassicState): Seat[] => state.living.filter((seat) => isInPack(state, seat));

/** Someone who plays alone is spared until the pack has killed once. */
const isSpared = (state: ClassicState, seat: Seat): boolean =>
  seat === state.solo && !state.deaths.some(({ cause }) => cause === "night");

export const werewolf: NightRole = {
  offer: (state, seat) => {
    if (isPeaceful(state)) return null;
    const targets = state.living.filter((other) => !isInPack(state, other) && !isSpared(state, other));
    return { type: "kill", targets, chosen: targetOf(state.night.picks, seat), optional: true };
  },
  point: (state, seat, target) => ({
    ...state,
    night: { ...state.night, picks: repoint(state.night.picks, seat, target) },
  }),
  isDone: (state, seat) => {
    const target = targetOf(state.night.picks, seat);
    return isPeaceful(state) || (target !== null && countAt(state.night.picks, target) === packOf(state).length);
  },
};

/** They meet once, however often the moderator calls them. */
export function meetPack(state: ClassicState): ClassicState {
  const pack = packOf(state);
  return pack
    .filter((seat) => at(state.learned, seat).length === 0)
    .reduce((met, seat) => learn(met, seat, { kind: "pack", seats: pack.filter((other) => other !== seat) }), state);
}

/** The most picked, with ties by lot. No pick, no kill. */
export function victimOf(state: ClassicState, lots: Random): Seat | null {
  const most = mostPointedAt(state.night.picks);
  return most.length > 0 ? pick(lots, most) : null;
}
