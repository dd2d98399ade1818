import type { Choice } from "../../../shared/one-night/actions.ts";
import {
  CENTER_CARDS,
  choicesFor,
  isSameChoice,
  type Place,
  placesOf,
  type Question,
} from "../../../shared/one-night/choices.ts";
import { only, type SeatSet, setOf } from "../../../shared/one-night/engine.ts";
import type { Card } from "../../../shared/one-night/roles/index.ts";
import type { Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { type Account, type Credence, givesAway, likelihood, SKIPS } from "./credence.ts";
import { type Detail, detailsOf, type Story } from "./story.ts";

/** A detail of a story, as the thing that must happen in the night for it to be true. */
interface Check {
  verb: "look" | "become" | "swap" | "meet" | "skip";
  /** A look may be at any of these places. A swap or a meeting must take in all of them. */
  places: SeatSet;
  card: Role | null;
}

/** One answer to a question of the night. Its weight makes up for how often it is drawn. */
interface Option {
  choice: Choice;
  places: readonly Place[];
  weight: number;
}

/** How a seat's words are to be read if it was dealt a given card. */
interface Reading {
  account: Account | undefined;
  checks: Check[];
  /** One bit for each check that a half-truth would fail. */
  fudged: number;
  menus: Map<Question, Option[]>;
}

/** How much oftener a choice that a story tells of is drawn than all the others together. */
const FAVOR = 6;

function checkOf(detail: Detail, me: Seat, players: number): Check {
  const check = (verb: Check["verb"], places: Place[]): Check => ({
    verb,
    places: setOf(places),
    card: "role" in detail ? detail.role : null,
  });
  switch (detail.kind) {
    case "now":
      return check("look", [me]);
    case "saw":
      return check("look", [detail.seat]);
    case "center": {
      const cards = detail.card === undefined ? [...Array(CENTER_CARDS).keys()] : [detail.card];
      return check(
        "look",
        cards.map((card) => players + card),
      );
    }
    case "copied":
      return check("become", [detail.seat]);
    case "robbed":
      return check("swap", [me, detail.seat]);
    case "swapped":
      return check("swap", detail.seats);
    case "drank":
      return check("swap", [me, players + detail.card]);
    case "gave":
      return check("swap", [detail.seat]);
    case "partner":
      return check("meet", [detail.seat]);
    case "skipped":
      return check("skip", []);
  }
}

/** The choices that would lead to this story. */
function choicesIn(story: Story): Choice[] {
  const cards = detailsOf(story, "center").flatMap(({ card }) => card ?? []);
  return story.details.flatMap((detail): Choice[] => {
    if (detail.kind === "center") return [{ kind: "peek", cards }];
    if (detail.kind === "saw") return [{ kind: "check", seat: detail.seat }];
    if (detail.kind === "copied") return [{ kind: "copy", seat: detail.seat }];
    if (detail.kind === "robbed") return [{ kind: "rob", seat: detail.seat }];
    if (detail.kind === "gave") return [{ kind: "give", seat: detail.seat }];
    if (detail.kind === "swapped") return [{ kind: "swap", seats: detail.seats }];
    if (detail.kind === "drank") return [{ kind: "drink", card: detail.card }];
    return detail.kind === "skipped" ? [{ kind: "nothing" }] : [];
  });
}

/** How likely a seat is to make each of these choices: first a kind is drawn, and then one of that kind. */
export function chancesOf(choices: readonly Choice[]): number[] {
  const counts = new Map<Choice["kind"], number>();
  for (const { kind } of choices) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  const acts = counts.delete("nothing") ? 1 - SKIPS : 1;
  return choices.map(({ kind }) => (kind === "nothing" ? SKIPS : acts / counts.size / (counts.get(kind) ?? 1)));
}

/** Center cards told without their places may have been any. */
const isMeant = (choice: Choice, told: Choice): boolean =>
  choice.kind === "peek" && told.kind === "peek"
    ? told.cards.every((card) => choice.cards.includes(card))
    : isSameChoice(choice, told);

/**
 * One seat in an imagined night: it makes its choices by lot, and sees how much of its story comes true.
 * It allocates nothing once it has met each question.
 */
export class Witness {
  /** In [0, 1). It settles every choice that the seat makes. */
  lot: number;
  /** The last card that the seat knew for its own. */
  held: Card;
  readonly #seat: Seat;
  readonly #players: number;
  readonly #credence: Credence;
  readonly #partners: SeatSet;
  /** By place in the deck. */
  readonly #readings: Reading[];
  #reading: Reading;
  #rest = 0;
  #weight = 1;
  /** One bit for each check that has not come true. */
  #unmet = 0;
  /** Whether it was shown other seats than a whole story names. */
  #strangers = false;
  #peeked: Card | null = null;

  constructor(seat: Seat, players: number, deck: readonly Card[], credence: Credence, lot: number) {
    this.lot = lot;
    this.#seat = seat;
    this.#players = players;
    this.#credence = credence;
    this.#partners = setOf(detailsOf(credence.accounts[0]?.story, "partner").map((partner) => partner.seat));
    const readingOf = (account: Account | undefined): Reading => {
      // A center card with a place is checked first, so that one without cannot use up its look.
      const details = (account?.story.details ?? []).toSorted((one, other) => +("card" in other) - +("card" in one));
      const fudged = setOf(details.flatMap((detail, index) => (givesAway(detail) ? [index] : [])));
      return { account, checks: details.map((detail) => checkOf(detail, seat, players)), fudged, menus: new Map() };
    };
    const [untold, readings] = [readingOf(undefined), credence.accounts.map(readingOf)];
    this.#readings = deck.map(
      ({ name }) => readings.find(({ account }) => (account?.story.role ?? name) === name) ?? untold,
    );
    this.#reading = untold;
    this.held = at(deck, 0);
  }

  deal(index: number, card: Card): void {
    this.#reading = this.#readings[index] ?? this.#reading;
    this.#rest = this.lot;
    this.#weight = 1;
    this.#unmet = (1 << this.#reading.checks.length) - 1;
    this.#strangers = false;
    this.#peeked = null;
    this.held = card;
  }

  #menuFor(question: Question): Option[] {
    const choices = choicesFor(question, this.#seat, this.#players);
    const { account, menus } = this.#reading;
    const told = account ? choicesIn(account.story) : [];
    const meant = choices.filter((choice) => told.some((each) => isMeant(choice, each)));
    const others = this.#credence.certain && meant.length > 0 ? 0 : 1;
    const extra = Math.ceil((FAVOR * choices.length) / Math.max(1, meant.length));
    const size = others * choices.length + extra * meant.length;
    const chances = chancesOf(choices);
    const menu: Option[] = [];
    for (const [index, choice] of choices.entries()) {
      const copies = others + (meant.includes(choice) ? extra : 0);
      const option = { choice, places: placesOf(choice, this.#players), weight: (at(chances, index) * size) / copies };
      for (let copy = 0; copy < copies; copy++) menu.push(option);
    }
    menus.set(question, menu);
    return menu;
  }

  /** What is left of the lot after one choice settles the next. */
  choose(question: Question): Option {
    const menu = this.#reading.menus.get(question) ?? this.#menuFor(question);
    const scaled = this.#rest * menu.length;
    const index = Math.floor(scaled);
    const option = at(menu, index);
    this.#rest = scaled - index;
    this.#weight *= option.weight;
    if (option.places.length === 0) this.#did("skip", 0, null);
    return option;
  }

  #did(verb: Check["verb"], places: SeatSet, card: Card | null): void {
    const { checks } = this.#reading;
    for (let index = 0; this.#unmet >> index > 0; index++) {
      const check = checks[index];
      if (check?.verb !== verb || !(this.#unmet & (1 << index))) continue;
      if (card ? check.card !== card.name || !(check.places & places) : check.places & ~places) continue;
      this.#unmet ^= 1 << index;
      if (card) return;
    }
  }

  look(place: Place, card: Card): void {
    if (place === this.#seat) this.held = card;
    else if (place >= this.#players) this.#peeked = card;
    this.#did("look", only(place), card);
  }

  swap(one: Place, other: Place): void {
    if (one >= this.#players && other === this.#seat) this.held = this.#peeked ?? this.held;
    this.#did("swap", only(one) | only(other), null);
  }

  meet(shown: SeatSet): void {
    this.#strangers = this.#credence.whole && shown !== this.#partners;
    this.#did("meet", shown, null);
  }

  become(place: Place, card: Card): void {
    this.held = card;
    this.#did("become", only(place), card);
  }

  /** Whether its latest story came true. */
  get isTruthful(): boolean {
    const { account } = this.#reading;
    return account === this.#credence.accounts[0] && this.#unmet === 0 && !this.#strangers;
  }

  /** For a seat whose night is certain: how many parts of it did not come true. */
  get misses(): number {
    let misses = Number(this.#strangers);
    for (let rest = this.#unmet; rest > 0; rest >>= 1) misses += rest & 1;
    return misses;
  }

  /** The chance of the choices that it drew, and of its saying what it said after such a night. */
  get weight(): number {
    if (this.#credence.certain) return this.#weight;
    const { account, fudged } = this.#reading;
    const isTrue = this.#unmet === 0 && !this.#strangers;
    const fit = isTrue ? "true" : (this.#unmet & ~fudged) === 0 ? "half" : "false";
    return this.#weight * likelihood(this.#credence, account, fit, this.held, this.#peeked);
  }
}
