import type { ClassicAction } from "../../../shared/classic/actions.ts";
import type { Card } from "../../../shared/classic/deck.ts";
import { type Blank, CLASSIC_DEFAULTS, type ClassicOptions, type WriteIn } from "../../../shared/classic/options.ts";
import type { Statement } from "../../../shared/minutes.ts";
import { isRefusal } from "../../../shared/refusals.ts";
import { type Seat, seatsOf } from "../../../shared/seats.ts";
import { classicRules as rules } from "../../../worker/rules/classic/index.ts";
import { stepOf } from "../../../worker/rules/classic/script.ts";
import { type Actor, type Company, TURN_CLOCK } from "../../../worker/rules/rule-set.ts";
import { seededStreams } from "../../seeded.ts";

export const WITCH: WriteIn = { role: "write-in", name: "Witch", text: "May kill or save.", side: "village" };
export const TRAITOR: WriteIn = { role: "write-in", name: "Traitor", text: "Wins with the pack.", side: "wolves" };

const CARDS: Record<string, Card> = {
  W: { role: "werewolf" },
  S: { role: "seer" },
  V: { role: "villager" },
  D: { role: "doctor" },
  H: { role: "hunter" },
  X: WITCH,
  T: TRAITOR,
};

export interface Setup extends Partial<Omit<ClassicOptions, "blanks">>, Partial<Omit<Company, "players">> {
  seed?: string | number;
}

/** A game dealt as spelled, a letter a seat, at its first dusk. People play every seat and the pack kills from night one. */
export function scene(letters: string, setup: Setup = {}) {
  const cards = [...letters].map((letter) => CARDS[letter]!);
  const { people = seatsOf(cards.length), phoneless = [], moderated = false, seed = "scene", ...chosen } = setup;
  const blanks = cards.filter((card): card is Blank => ["doctor", "hunter", "write-in"].includes(card.role));
  const options = { ...CLASSIC_DEFAULTS, noFirstNightKill: false, ...chosen, blanks };
  const random = seededStreams(seed);
  const company = { players: cards.length, people, phoneless, moderated };

  const game = {
    state: { ...rules.deal(options, company, random), cards },
    said: [] as Statement[],
    view: (seat: Seat) => rules.view(game.state, { kind: "seat", seat }),
    watched: () => rules.view(game.state, { kind: "spectator" }),
    desk: () => rules.view(game.state, { kind: "moderator" }).desk!,
    hears: (seat: Seat) => rules.audiences(game.state, { kind: "seat", seat }),
    turn: () => rules.turn(game.state)!,
    dead: () => game.state.deaths.map(({ seat }) => seat),
    /** The phase, or at night the card that is called. */
    now(): string {
      const step = stepOf(game.state);
      return step?.role === "write-in" ? step.name : (step?.role ?? game.state.phase.kind);
    },
    /** Makes a move and gives its refusal, if any. A null seat is the moderator. */
    attempt(seat: Seat | null, action: ClassicAction, by: "person" | "moderator" = "person") {
      const actor: Actor = seat === null ? { by: "moderator", seat } : { by, seat };
      const outcome = rules.act(game.state, actor, action, random);
      if (isRefusal(outcome)) return outcome.refused;
      game.state = outcome.state;
      game.said.push(...(outcome.said ?? []));
      return null;
    },
    act(seat: Seat | null, action: ClassicAction, by?: "moderator") {
      const refused = game.attempt(seat, action, by);
      if (refused) throw new Error(`${JSON.stringify(action)} from ${seat}: ${refused}`);
      return game;
    },
    /** The moderator enters a player's move. */
    enter: (seat: Seat, action: ClassicAction) => game.act(seat, action, "moderator"),
    tick(timer = TURN_CLOCK) {
      game.state = rules.tick(game.state, timer, random).state;
      return game;
    },
    until(wanted: string) {
      for (let ticks = 0; game.now() !== wanted; ticks++) {
        if (ticks > 30) throw new Error(`Never reached ${wanted}; stuck at ${game.now()}`);
        game.tick();
      }
      return game;
    },
    recast(change: Partial<Company>) {
      game.state = rules.recast(game.state, Object.assign(company, change), random);
      return game;
    },
    /** On to the pack's step, where they all pick one victim. */
    kill(target: Seat) {
      game.until("werewolf");
      for (const seat of game.state.living) if (game.view(seat).offer) game.act(seat, { type: "kill", target });
      return game;
    },
    /** On to the day, where the others vote in seat order until it is done. */
    lynch(target: Seat) {
      game.until("day");
      for (const seat of game.state.living) {
        if (seat !== target && game.now() === "day") game.act(seat, { type: "vote", target });
      }
      return game;
    },
  };
  return game.tick();
}

export type Scene = ReturnType<typeof scene>;
