import { at, type Seat, seatsOf } from "../seats.ts";
import type { Place, Question } from "./choices.ts";
import { CARDS, type Card, cardOf, type OneNightRole } from "./roles/index.ts";
import type { Night } from "./roles/role.ts";

/** Seats as bits: seat 0 is the lowest. */
export type SeatSet = number;

export const only = (place: Place): SeatSet => 1 << place;
export const has = (set: SeatSet, place: Place): boolean => (set & only(place)) !== 0;
export const setOf = (places: readonly Place[]): SeatSet => places.reduce((set, place) => set | only(place), 0);
export const seatsIn = (set: SeatSet): Seat[] => seatsOf(32 - Math.clz32(set)).filter((seat) => has(set, seat));

/** Answers the roles' questions, and is told each thing that happens. */
export interface Script {
  choose(seat: Seat, question: Question): readonly Place[];
  look(seat: Seat, place: Place, card: Card): void;
  swap(seat: Seat, one: Place, other: Place): void;
  /** `fellows` is the role of those shown, or null for wolves, whose kinds are not told. */
  meet(seat: Seat, shown: SeatSet, fellows: Card | null): void;
  become(seat: Seat, place: Place, card: Card): void;
}

/** Every role in the deck is called, even one that lies in the center: a skipped step would give the center away. */
export function stepsOf(deck: readonly OneNightRole[]): Card[] {
  const cards = deck.map(cardOf);
  return CARDS.filter((step) => step.act && cards.some((card) => card === step || card.wakesAs === step));
}

/**
 * Plays the night: the only code that knows how. It allocates nothing once dealt, since the villagers run it
 * thousands of times for one decision.
 */
export class Table implements Night {
  readonly #players: number;
  readonly #script: Script;
  /** A card is known by the place where it was dealt. These two are what it shows, and what it counts as. */
  #printed: readonly Card[] = [];
  readonly #role: Card[] = [];
  /** By place, the card that lies there now. */
  readonly #lying: Place[] = [];
  #awake: Seat = 0;

  constructor(players: number, script: Script) {
    this.#players = players;
    this.#script = script;
  }

  /** Starts a night with these cards, by place. */
  deal(cards: readonly Card[]): void {
    this.#printed = cards;
    let place = 0;
    for (const card of cards) {
      this.#role[place] = card;
      this.#lying[place] = place++;
    }
  }

  /** A seat wakes as the role that it was dealt or has copied, never as one that it was handed. */
  call(step: Card): void {
    for (let seat = 0; seat < this.#players; seat++) {
      const role = this.#role[seat];
      const isOwnStep = role === step && (step.wakesCopy || role === this.#printed[seat]);
      if (!isOwnStep && role?.wakesAs !== step) continue;
      this.#awake = seat;
      step.act?.(this, seat);
    }
  }

  /** Where the card that now lies here was dealt. */
  originOf(place: Place): Place {
    return this.#lying[place] ?? place;
  }

  /** The card that lies here, as it is printed. */
  cardAt(place: Place): Card {
    return at(this.#printed, this.originOf(place));
  }

  /** What the card that lies here counts as: a copy travels with the card that made it. */
  roleAt(place: Place): Card {
    return at(this.#role, this.originOf(place));
  }

  /** The role that this seat has played tonight. */
  playedBy(seat: Seat): Card {
    return at(this.#role, seat);
  }

  choose(question: Question): readonly Place[] {
    return this.#script.choose(this.#awake, question);
  }

  look(place: Place): void {
    this.#script.look(this.#awake, place, this.cardAt(place));
  }

  swap(one: Place, other: Place): void {
    const card = this.originOf(one);
    this.#lying[one] = this.originOf(other);
    this.#lying[other] = card;
    this.#script.swap(this.#awake, one, other);
  }

  meet(group: "wolves" | "fellows"): number {
    const fellows = group === "fellows" ? this.playedBy(this.#awake) : null;
    let shown: SeatSet = 0;
    let count = 0;
    for (let seat = 0; seat < this.#players; seat++) {
      const role = this.#role[seat];
      if (seat === this.#awake || !(fellows ? role === fellows : role?.isWolf)) continue;
      shown |= only(seat);
      count++;
    }
    this.#script.meet(this.#awake, shown, fellows);
    return count;
  }

  become(seat: Seat): void {
    const card = this.cardAt(seat);
    this.#role[this.#awake] = card;
    this.#script.become(this.#awake, seat, card);
    if (!card.wakesCopy) card.act?.(this, this.#awake);
  }
}
