import type { Deed, Place, Question } from "../../../shared/one-night/choices.ts";
import { only, type Script, type SeatSet, stepsOf, Table } from "../../../shared/one-night/engine.ts";
import { type Card, cardOf, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { type Sides, sidesOf } from "../../../shared/one-night/verdict.ts";
import type { Random } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Credence } from "./credence.ts";
import { guessesFor } from "./guesses.ts";
import { Witness } from "./witness.ts";

/** One way in which the night may have gone. */
export interface World {
  /** By place, as they were dealt. */
  cards: Card[];
  deeds: Deed[];
  /** By seat, the place where its final card was dealt. */
  origins: Place[];
  sides: Sides;
  /** The seats that spent the night as wolves. */
  pack: SeatSet;
  /** The seats whose own night told them that they are not on the Village team. */
  hiding: SeatSet;
  /** The seats whose stories are true. */
  truthful: SeatSet;
  weight: number;
}

/** The share of the steps that go by before any world is kept, and how many go by between two that are. */
const WARM_UP = 0.1;
const KEEPS_EVERY = 10;
/** Exchanges of cards that are tried before the first step, and at most in each. */
const EXCHANGES = { atFirst: 300, most: 24 };
/**
 * What a world loses for each miss: a part of the thinker's own night that does not come true in it. Such worlds are
 * crossed but not kept, and they lose more for each step spent in one.
 */
const MISS = { atFirst: 0.02, eachStep: 0.985 };

/**
 * A Metropolis walk over worlds. A step shuffles the deal by cheap guesses, redraws a few seats' choices, plays the night,
 * and accepts it by its true weight over the guessed one. So the guesses change only how fast the walk gets about.
 */
class Walk implements Script {
  readonly #deck: readonly Card[];
  readonly #steps: readonly Card[];
  readonly #witnesses: readonly Witness[];
  readonly #thinker: Witness | undefined;
  readonly #table: Table;
  readonly #random: Random;
  /** By place and then by index in the deck: roughly how well that card suits what was said there. */
  readonly #guesses: Float64Array;
  /** By place: the card's index in the deck, the same before this step, and the card. */
  readonly #deal: Uint8Array;
  readonly #before: Uint8Array;
  readonly #cards: Card[];
  /** By seat, its lot before this step. */
  readonly #lots: Float64Array;
  /** Collected only for a world that is kept. */
  #deeds: Deed[] | null = null;
  #weight: number;
  #missCost = MISS.atFirst;
  misses: number;

  constructor(roles: readonly OneNightRole[], credences: readonly Credence[], random: Random) {
    const deck = roles.map(cardOf);
    const witnesses = credences.map((credence, seat) => new Witness(seat, credences.length, deck, credence, random()));
    const thinker = credences.findIndex(({ certain }) => certain);
    this.#deck = deck;
    this.#cards = [...deck];
    this.#steps = stepsOf(roles);
    this.#witnesses = witnesses;
    this.#thinker = witnesses[thinker];
    this.#table = new Table(witnesses.length, this);
    this.#random = random;
    this.#guesses = guessesFor(roles, credences);
    // The thinker starts with its own card, and no exchange can give it another.
    const own = deck.findIndex(({ name }) => name === credences[thinker]?.accounts[0]?.story.role);
    this.#deal = Uint8Array.from(deck.keys(), (place) => (place === thinker ? own : place === own ? thinker : place));
    this.#before = this.#deal.slice();
    this.#lots = new Float64Array(witnesses.length);
    this.#shuffle(EXCHANGES.atFirst);
    this.#weight = this.#play();
    this.misses = this.#thinker?.misses ?? 0;
  }

  choose(seat: Seat, question: Question): readonly Place[] {
    const { choice, places } = at(this.#witnesses, seat).choose(question);
    this.#deeds?.push({ seat, choice });
    return places;
  }

  look(seat: Seat, place: Place, card: Card): void {
    this.#witnesses[seat]?.look(place, card);
  }

  swap(seat: Seat, one: Place, other: Place): void {
    this.#witnesses[seat]?.swap(one, other);
  }

  meet(seat: Seat, shown: SeatSet): void {
    this.#witnesses[seat]?.meet(shown);
  }

  become(seat: Seat, place: Place, card: Card): void {
    this.#witnesses[seat]?.become(place, card);
  }

  /** Metropolis steps on the guesses alone. Returns how much better they like the new deal. */
  #shuffle(exchanges: number): number {
    const deal = this.#deal;
    const guesses = this.#guesses;
    const size = deal.length;
    let gain = 1;
    for (let left = exchanges; left > 0; left--) {
      // One draw is enough for both places and for the lot that accepts their exchange.
      const draw = this.#random() * size;
      const one = Math.floor(draw);
      const rest = (draw - one) * size;
      const other = Math.floor(rest);
      const first = deal[one] ?? 0;
      const second = deal[other] ?? 0;
      const before = (guesses[one * size + first] ?? 0) * (guesses[other * size + second] ?? 0);
      const after = (guesses[one * size + second] ?? 0) * (guesses[other * size + first] ?? 0);
      if ((rest - other) * before >= after) continue;
      deal[one] = second;
      deal[other] = first;
      gain *= after / before;
    }
    return gain;
  }

  /** Plays the night, and returns its weight. */
  #play(): number {
    for (let place = 0; place < this.#deal.length; place++) {
      const index = this.#deal[place] ?? 0;
      const card = this.#deck[index];
      if (!card) continue;
      this.#cards[place] = card;
      if (place < this.#witnesses.length) this.#witnesses[place]?.deal(index, card);
    }
    this.#table.deal(this.#cards);
    for (const step of this.#steps) this.#table.call(step);
    let weight = 1;
    for (const witness of this.#witnesses) weight *= witness.weight;
    return weight;
  }

  step(): void {
    const random = this.#random;
    this.#before.set(this.#deal);
    const gain = this.#shuffle(Math.floor(random() * EXCHANGES.most));
    const players = this.#witnesses.length;
    const one = Math.floor(random() * players);
    const other = Math.floor(random() * players * 2);
    let seat = 0;
    for (const witness of this.#witnesses) {
      this.#lots[seat] = witness.lot;
      if (seat === one || seat === other || this.#deal[seat] !== this.#before[seat]) witness.lot = random();
      seat++;
    }

    const weight = this.#play();
    const misses = this.#thinker?.misses ?? 0;
    const cost = misses === this.misses ? 1 : this.#missCost ** (misses - this.misses);
    if (random() * this.#weight * gain < weight * cost) {
      this.#weight = weight;
      this.misses = misses;
    } else {
      seat = 0;
      for (const witness of this.#witnesses) witness.lot = this.#lots[seat++] ?? 0;
      this.#deal.set(this.#before);
    }
    if (this.misses > 0) this.#missCost *= MISS.eachStep;
  }

  /** The world that the walk is in. */
  world(): World {
    const deeds: Deed[] = [];
    this.#deeds = deeds;
    this.#play();
    this.#deeds = null;
    const table = this.#table;
    const origins: Place[] = [];
    const roles: Card[] = [];
    let [pack, hiding, truthful] = [0, 0, 0];
    this.#witnesses.forEach((witness, seat) => {
      origins.push(table.originOf(seat));
      roles.push(table.roleAt(seat));
      if (table.playedBy(seat).isWolf) pack |= only(seat);
      if (witness.held.team !== "village") hiding |= only(seat);
      if (witness.isTruthful) truthful |= only(seat);
    });
    return { cards: [...this.#cards], deeds, origins, sides: sidesOf(roles), pack, hiding, truthful, weight: 1 };
  }
}

/**
 * Worlds, each drawn about as often as it is likely. The work is set by `steps` alone. There are always some: if none
 * is found in which the thinker's night comes true, they are those that come nearest.
 */
export function sample(
  deck: readonly OneNightRole[],
  credences: readonly Credence[],
  steps: number,
  random: Random,
): World[] {
  const walk = new Walk(deck, credences, random);
  const byMisses: World[][] = [];
  for (let step = 1; step <= steps; step++) {
    walk.step();
    if (step % KEEPS_EVERY > 0 || step < steps * WARM_UP) continue;
    byMisses[walk.misses] ??= [];
    byMisses[walk.misses]?.push(walk.world());
  }
  return byMisses.find(Boolean) ?? [];
}
