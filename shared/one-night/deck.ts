import { PLAYERS } from "../modes.ts";
import { type Random, seeded, shuffle } from "../random.ts";
import type { RefusalCode } from "../refusals.ts";
import { copiesOf } from "../roles.ts";
import { CENTER_CARDS } from "./choices.ts";
import { CARDS, cardOf, isWolf, ONE_NIGHT_ROLES, type OneNightRole } from "./roles/index.ts";

export const FIXED_PRESETS = ["first-evening", "bluffers", "moving-cards"] as const;
export type FixedPreset = (typeof FIXED_PRESETS)[number];

/** A preset follows the head count, and a deck of the host's own sets it. The seed picks a deck, never a deal. */
export type DeckChoice = { preset: FixedPreset } | { preset: "random"; seed: number } | { cards: OneNightRole[] };

/** The first six cards are for three players, and each further player adds the next. */
// biome-ignore format: a deck reads best as a row
const ORDERS: Record<FixedPreset | "standard", readonly OneNightRole[]> = {
  standard: [
    "werewolf", "werewolf", "seer", "robber", "troublemaker", "villager",
    "villager", "villager", "insomniac", "villager",
  ],
  "first-evening": [
    "werewolf", "werewolf", "seer", "robber", "troublemaker", "villager",
    "villager", "villager", "insomniac", "mason", "mason", "minion", "villager",
  ],
  bluffers: [
    "werewolf", "minion", "tanner", "hunter", "seer", "robber",
    "werewolf", "troublemaker", "insomniac", "mason", "mason", "villager", "villager",
  ],
  "moving-cards": [
    "werewolf", "werewolf", "robber", "troublemaker", "drunk", "insomniac",
    "minion", "seer", "doppelganger", "villager", "villager", "villager", "villager",
  ],
};

/** Sorted by role, so that it says nothing of where any card lies. */
export const sortedDeck = (cards: readonly OneNightRole[]): OneNightRole[] =>
  cards.toSorted((one, other) => ONE_NIGHT_ROLES.indexOf(one) - ONE_NIGHT_ROLES.indexOf(other));

const isShort = (role: OneNightRole, cards: readonly OneNightRole[]): boolean =>
  cardOf(role).allOrNone && copiesOf(role, cards) < cardOf(role).copies;

/** Why a deck cannot be played, if it cannot. */
export function faultOf(cards: readonly OneNightRole[]): RefusalCode | null {
  const { min, max } = PLAYERS["custom-night"];
  if (cards.some((role) => copiesOf(role, cards) > cardOf(role).copies)) return "deck-too-many";
  if (cards.length < min + CENTER_CARDS || cards.length > max + CENTER_CARDS) return "deck-size";
  if (!cards.some(isWolf)) return "deck-no-wolf";
  return cards.some((role) => isShort(role, cards)) ? "deck-unpaired" : null;
}

/** Where the cut would part a pair, a Villager takes the odd card's place. */
function firstCards(order: readonly OneNightRole[], players: number): OneNightRole[] {
  const cards = order.slice(0, players + CENTER_CARDS);
  return cards.map((role) => (isShort(role, cards) ? "villager" : role));
}

/** Every card in the box. */
export const BOX: readonly OneNightRole[] = CARDS.flatMap(({ name, copies }) =>
  Array.from({ length: copies }, () => name),
);

/** Any legal deck in which the wolves' team has two cards or more, and a third at most. */
function randomDeck(players: number, random: Random): OneNightRole[] {
  for (;;) {
    const cards = shuffle(random, BOX).slice(0, players + CENTER_CARDS);
    const pack = cards.filter((role) => cardOf(role).team === "wolves").length;
    if (!faultOf(cards) && pack >= 2 && pack <= cards.length / 3) return cards;
  }
}

/** Without a choice it is Standard Night's. */
export function deckFor(players: number, choice?: DeckChoice): OneNightRole[] {
  if (choice && "cards" in choice) return sortedDeck(choice.cards);
  if (choice?.preset === "random") return sortedDeck(randomDeck(players, seeded(choice.seed)));
  return sortedDeck(firstCards(ORDERS[choice?.preset ?? "standard"], players));
}

/** The roles that a statement can lay claim to. A deck of Standard Night's roles keeps all six, at any size. */
export function rolesOf(deck: readonly OneNightRole[]): OneNightRole[] {
  const known = deck.every((role) => ORDERS.standard.includes(role)) ? ORDERS.standard : deck;
  return ONE_NIGHT_ROLES.filter((role) => known.includes(role));
}
