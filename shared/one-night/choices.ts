import { otherSeats, type Seat, seatsOf } from "../seats.ts";
import type { Choice } from "./actions.ts";

export const CENTER_CARDS = 3;

/** Where a card can lie. The seats come first, and the center cards count on from the last seat. */
export type Place = number;

/** One answer that a seat gave at night. A seat's deeds answer its questions in order. */
export interface Deed {
  seat: Seat;
  choice: Choice;
}

const pairsOf = (items: readonly number[]): [number, number][] =>
  items.flatMap((first, index) => items.slice(index + 1).map((second): [number, number] => [first, second]));

const CENTER = seatsOf(CENTER_CARDS);

/** The kinds of choice that a role can be given, each with its legal answers. */
const OPTIONS = {
  copy: (me, players) => otherSeats(players, me).map((seat) => ({ kind: "copy", seat })),
  check: (me, players) => otherSeats(players, me).map((seat) => ({ kind: "check", seat })),
  rob: (me, players) => otherSeats(players, me).map((seat) => ({ kind: "rob", seat })),
  swap: (me, players) => pairsOf(otherSeats(players, me)).map((seats) => ({ kind: "swap", seats })),
  give: (_me, players) => seatsOf(players).map((seat) => ({ kind: "give", seat })),
  drink: () => CENTER.map((card) => ({ kind: "drink", card })),
  "peek one": () => CENTER.map((card) => ({ kind: "peek", cards: [card] })),
  "peek two": () => pairsOf(CENTER).map((cards) => ({ kind: "peek", cards })),
} satisfies Record<string, (me: Seat, players: number) => Choice[]>;

type Option = keyof typeof OPTIONS;

export interface Question {
  options: readonly Option[];
  /** Whether Do nothing is an answer. If it is not, a seat that runs out of time answers by lot. */
  optional: boolean;
}

export const may = (...options: Option[]): Question => ({ options, optional: true });
export const must = (...options: Option[]): Question => ({ options, optional: false });

export function choicesFor({ options, optional }: Question, seat: Seat, players: number): Choice[] {
  const choices = options.flatMap((option): Choice[] => OPTIONS[option](seat, players));
  return optional ? [...choices, { kind: "nothing" }] : choices;
}

export const isInCenter = ({ kind }: Choice): boolean => kind === "peek" || kind === "drink";

/** The seats, or the center cards counted from 0, that a choice points at. */
export function picksOf(choice: Choice): number[] {
  if ("seat" in choice) return [choice.seat];
  if ("card" in choice) return [choice.card];
  if ("seats" in choice) return choice.seats;
  return "cards" in choice ? choice.cards : [];
}

export const placesOf = (choice: Choice, players: number): Place[] =>
  picksOf(choice).map((pick) => (isInCenter(choice) ? players + pick : pick));

/** Picks may come in any order. */
export const isSameChoice = (one: Choice, other: Choice): boolean =>
  one.kind === other.kind && `${picksOf(one).toSorted()}` === `${picksOf(other).toSorted()}`;
