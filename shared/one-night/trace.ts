import { type Seat, seatsOf } from "../seats.ts";
import type { Choice } from "./actions.ts";
import { type Deed, type Place, placesOf, type Question } from "./choices.ts";
import { stepsOf, Table } from "./engine.ts";
import { type Card, cardOf, type OneNightRole } from "./roles/index.ts";

export type Verb =
  | { verb: "look" | "become"; place: Place; card: OneNightRole }
  | { verb: "swap"; places: [Place, Place] }
  | { verb: "meet"; seats: Seat[]; fellows: OneNightRole | null }
  | { verb: "skip" };

/** One thing that a seat did, in the step of this role. */
export type TraceEntry = Verb & { step: OneNightRole; seat: Seat };

/** Where the cards lay at dusk. */
export interface Deal {
  dealt: readonly OneNightRole[];
  center: readonly OneNightRole[];
}

export interface PlayedNight {
  trace: TraceEntry[];
  /** By seat, the question that it has yet to answer. Its night goes no further until it does. */
  asked: (Question | null)[];
  /** By place, the cards as they are printed. */
  cards: OneNightRole[];
  /** By seat, what its card counts as. */
  roles: OneNightRole[];
}

/** A seat's answer to its next question, if it has given one. */
type Answers = (seat: Seat, question: Question) => Choice | undefined;

export function answersIn(deeds: readonly Deed[]): Answers {
  const left = [...deeds];
  return (seat) => {
    const next = left.findIndex((deed) => deed.seat === seat);
    return next < 0 ? undefined : left.splice(next, 1)[0]?.choice;
  };
}

/** Plays these steps, or else the whole night, and writes down what happens. */
export function playNight({ dealt, center }: Deal, answer: Answers, steps?: readonly Card[]): PlayedNight {
  const deck = [...dealt, ...center];
  const seats = seatsOf(dealt.length);
  const trace: TraceEntry[] = [];
  const asked: PlayedNight["asked"] = seats.map(() => null);
  let step: OneNightRole;
  const write = (seat: Seat, verb: Verb): void => {
    if (!asked[seat]) trace.push({ step, seat, ...verb });
  };

  const table = new Table(seats.length, {
    choose(seat, question) {
      const choice = asked[seat] ? undefined : answer(seat, question);
      if (!choice) asked[seat] ??= question;
      else if (choice.kind === "nothing") write(seat, { verb: "skip" });
      return choice ? placesOf(choice, seats.length) : [];
    },
    look: (seat, place, { name }) => write(seat, { verb: "look", place, card: name }),
    become: (seat, place, { name }) => write(seat, { verb: "become", place, card: name }),
    swap: (seat, one, other) => write(seat, { verb: "swap", places: [one, other] }),
    meet: (seat, shown, fellows) =>
      write(seat, {
        verb: "meet",
        seats: seats.filter((other) => shown & (1 << other)),
        fellows: fellows?.name ?? null,
      }),
  });
  table.deal(deck.map(cardOf));
  for (const called of steps ?? stepsOf(deck)) {
    step = called.name;
    table.call(called);
  }
  return {
    trace,
    asked,
    cards: deck.map((_, place) => table.cardAt(place).name),
    roles: seats.map((seat) => table.roleAt(seat).name),
  };
}

/** The night of a game whose cards and choices are known, as they are from the result on. */
export const nightOf = (game: Deal & { deeds: readonly Deed[] }): PlayedNight => playNight(game, answersIn(game.deeds));
