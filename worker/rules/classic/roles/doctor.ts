import { targetOf } from "../../../../shared/classic/history.ts";
import { type NightRole, repoint } from "../state.ts";

export const doctor: NightRole = {
  offer: ({ living, night, nights }, seat) => {
    const lastNight = targetOf(nights.at(-1)?.protections ?? [], seat);
    const targets = living.filter((other) => other !== lastNight);
    return { type: "protect", targets, chosen: targetOf(night.protections, seat), optional: false };
  },
  point: (state, seat, target) => ({
    ...state,
    night: { ...state.night, protections: repoint(state.night.protections, seat, target) },
  }),
  isDone: ({ night }, seat) => targetOf(night.protections, seat) !== null,
};
