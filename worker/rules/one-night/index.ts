import type { OneNightAction } from "../../../shared/one-night/actions.ts";
import { deckFor, rolesOf } from "../../../shared/one-night/deck.ts";
import { type CustomNightOptions, nightKindFor, type OneNightOptions } from "../../../shared/one-night/options.ts";
import type { OneNightView } from "../../../shared/one-night/view.ts";
import { below, shuffle } from "../../../shared/random.ts";
import { at } from "../../../shared/seats.ts";
import type { RuleSet } from "../rule-set.ts";
import { turnOf } from "./clocks.ts";
import { act, offerTo, timeOut, withReady } from "./moves.ts";
import { unread } from "./night.ts";
import type { OneNightState } from "./state.ts";
import { resultOf, view } from "./view.ts";

/** Standard Night and Custom Night. They differ only in their options. */
export const oneNightRules: RuleSet<OneNightState, OneNightAction, OneNightView, OneNightOptions | CustomNightOptions> =
  {
    takesModerator: false,
    hidesWatchers: false,

    refuseDeal: () => null,
    deal: (options, { players, people }, random) => {
      const deck = deckFor(players, "deck" in options ? options.deck : undefined);
      const cards = shuffle(random("deal"), deck);
      const dealt = cards.slice(0, players);
      return {
        options: { ...options, night: nightKindFor(options, people.length) },
        solo: people.length === 1 ? at(people, 0) : null,
        people,
        firstSpeaker: below(random("public"), players),
        deck,
        dealt,
        center: cards.slice(players),
        deeds: [],
        learned: dealt.map(() => []),
        read: dealt.map(() => 0),
        phase: { kind: "cards", entered: [] },
      };
    },
    // The clocks are fixed at the deal, whoever comes and goes.
    recast: (state, { people }) =>
      state.phase.kind === "open" ? withReady({ ...state, people }, state.phase.ready) : { ...state, people },

    act,
    isTimeless: (action) => action.type === "gotIt",
    tick: (state, _timer, random) => timeOut(state, random),
    turn: turnOf,

    view,
    audiences: () => ["all"],
    roles: ({ deck }) => rolesOf(deck),
    isUp: (state, seat) => {
      const { kind } = state.phase;
      return kind !== "open" && (offerTo(state, seat) !== null || (kind === "night" && unread(state, seat) > 0));
    },
    isDead: () => false,
    winners: (state) => (state.phase.kind === "result" ? resultOf(state, state.phase.ballots).winners : []),
  };
