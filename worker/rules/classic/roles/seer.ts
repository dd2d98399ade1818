import { sideOf } from "../../../../shared/classic/deck.ts";
import { targetOf } from "../../../../shared/classic/history.ts";
import { at } from "../../../../shared/seats.ts";
import { learn, type NightRole } from "../state.ts";

export const seer: NightRole = {
  offer: (state, seat) => {
    if (seer.isDone(state, seat)) return null;
    return { type: "look", targets: state.living.filter((other) => other !== seat), chosen: null, optional: false };
  },
  point: (state, seat, target) => {
    if (target === null) return state;
    const wolf = sideOf(at(state.cards, target)) === "wolves";
    const night = { ...state.night, looks: [...state.night.looks, { seat, target, wolf }] };
    return learn({ ...state, night }, seat, { kind: "saw", day: state.day, seat: target, wolf });
  },
  isDone: ({ night }, seat) => targetOf(night.looks, seat) !== null,
};
