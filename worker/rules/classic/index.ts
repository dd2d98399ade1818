import type { ClassicAction } from "../../../shared/classic/actions.ts";
import { refuseDeck, rolesIn } from "../../../shared/classic/deck.ts";
import type { ClassicOptions } from "../../../shared/classic/options.ts";
import type { ClassicView } from "../../../shared/classic/view.ts";
import { refuse } from "../../../shared/refusals.ts";
import { type RuleSet, TURN_CLOCK } from "../rule-set.ts";
import { turnOf } from "./clocks.ts";
import { moveOn } from "./cycle.ts";
import { nextHour } from "./day.ts";
import { deal, recast } from "./deal.ts";
import { moderate } from "./moderator.ts";
import { play } from "./moves.ts";
import { offerTo, signalsFor } from "./offers.ts";
import { isBusy } from "./script.ts";
import { type ClassicState, isAlive } from "./state.ts";
import { audiences, resultOf, view } from "./view.ts";

export const classicRules: RuleSet<ClassicState, ClassicAction, ClassicView, ClassicOptions> = {
  takesModerator: true,
  hidesWatchers: true,

  refuseDeal: (options, { players, people, moderated }) =>
    moderated && people.length === 0 ? refuse("moderator-alone") : refuseDeck(players, options, moderated),
  deal,
  recast,

  act: (state, { by, seat }, action, random) => {
    if (by !== "moderator") return play(state, seat, action, random);
    return state.moderated ? moderate(state, seat, action, random) : refuse("not-your-seat");
  },
  isTimeless: (action) => action.type === "gotIt" || (action.type === "speak" && action.to === "dead"),
  tick: (state, timer, random) => ({ state: timer === TURN_CLOCK ? moveOn(state, random) : nextHour(state) }),
  turn: turnOf,

  view,
  audiences,
  roles: ({ deck }) => rolesIn(deck),
  isUp: (state, seat) => {
    const { kind } = state.phase;
    if (kind === "cards" || kind === "still") return signalsFor(state, seat).length > 0;
    return kind === "shot" ? offerTo(state, seat) !== null : isBusy(state, seat);
  },
  isDead: (state, seat) => state.phase.kind !== "result" && !isAlive(state, seat),
  winners: (state) => (state.phase.kind === "result" ? resultOf(state, state.phase.winner).winners : []),
};
