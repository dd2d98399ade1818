import type { Choice, OneNightAction } from "../../../shared/one-night/actions.ts";
import { deckFor } from "../../../shared/one-night/deck.ts";
import { ONE_NIGHT_DEFAULTS, type OneNightOptions } from "../../../shared/one-night/options.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { OneNightResult } from "../../../shared/one-night/view.ts";
import { isRefusal } from "../../../shared/refusals.ts";
import { oneNightRules as rules } from "../../../worker/rules/one-night/index.ts";
import { TURN_CLOCK } from "../../../worker/rules/rule-set.ts";
import { seededStreams } from "../../seeded.ts";

/**
 * A game with these cards dealt, seat by seat. The center follows a bar, or else is the rest of Standard Night's deck
 * in its usual order.
 */
export function table(cards: string, { people = [0, 1], options = {} as Partial<OneNightOptions> } = {}) {
  const [dealt, given] = cards.split(" | ").map((row) => row.split(" ")) as [OneNightRole[], OneNightRole[]?];
  const center = given ?? deckFor(dealt.length);
  if (!given) for (const card of dealt) center.splice(center.indexOf(card), 1);
  const random = seededStreams(cards);
  const company = { players: dealt.length, people, moderated: false };
  const deck = { cards: [...dealt, ...center] };
  let state = { ...rules.deal({ ...ONE_NIGHT_DEFAULTS, ...options, deck }, company, random), dealt, center };

  const game = {
    view: (seat: number) => rules.view(state, { kind: "seat", seat }),
    learned: (seat: number) => game.view(seat).own!.learned,
    phase: () => game.view(people[0]!).phase,
    turn: () => rules.turn(state)!,
    winners: () => rules.winners(state),
    recast(people: number[]) {
      state = rules.recast(state, { ...company, people }, random);
    },
    /** Answers with the refusal's code, or with what was said. */
    act(seat: number, action: OneNightAction) {
      const outcome = rules.act(state, { by: "person", seat }, action, random);
      if (isRefusal(outcome)) return outcome.refused;
      state = outcome.state;
      return outcome.said ?? null;
    },
    timeOut() {
      const outcome = rules.tick(state, TURN_CLOCK, random);
      state = outcome.state;
      return outcome.said;
    },
    /** Runs the clock to the turn with this id. */
    to(id: string) {
      while (game.turn().id !== id) game.timeOut();
      return game;
    },
    /** In the step of the seat's own card, unless it is being asked something already. */
    choose(seat: number, choice: Choice) {
      if (game.view(seat).offer?.type !== "night") game.to(dealt[seat]!);
      return game.act(seat, { type: "night", choice });
    },
    vote(...targets: number[]) {
      game.to("vote");
      targets.forEach((target, seat) => void game.act(seat, { type: "vote", target }));
      return game.phase() as OneNightResult;
    },
  };
  return game;
}
