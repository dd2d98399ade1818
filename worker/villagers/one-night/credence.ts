import { ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Hearing, Viewpoint } from "./hearing.ts";
import { admitsWolf, isPossible, type Story } from "./story.ts";

/** How likely a seat was to say what it said, in each position that it might be in. */
export interface Credence {
  /** If it saw a Wolf at its own seat and is making things up. */
  lie: number;
  /** If it has nothing to hide, yet what it said is false: a bluff, a slip or a mishearing. */
  slip: number;
  /** If what it said is simply true. A story that it took back may be the true one too. */
  truths: Partial<Record<OneNightRole, Truth>>;
  certain: boolean;
}

interface Truth {
  story: Story;
  candor: number;
  /** If it found a Wolf in its hand and changed only that card in the telling. */
  halfTruth: number;
}

/** How often a seat with nothing to hide says something false. */
const SLIPS = { villager: 0.015, person: 0.12 };
/** How often a seat that saw a Wolf in its hand says so: at once, or against its changing one lie for another. */
const CONFESSES = { atOnce: 0.2, late: 2 };
/** A swapped seat that fears it was handed a Wolf may confess to one, to send the vote after its old card. */
const FALSE_CONFESSIONS = 1;
const HALF_TRUTHS = 0.35;
/** A changed story, against one that was kept. */
const RETOLD = { latest: 0.4, former: 0.2, slip: 2 };
/** Against a liar's 1: how likely a seat with nothing to hide is to let each turn go by with no claim. */
const KEEPS_QUIET = 0.7;

const COVERS: Partial<Record<OneNightRole, number>> = {
  villager: 0.34,
  troublemaker: 0.21,
  robber: 0.17,
  seer: 0.18,
  insomniac: 0.1,
  werewolf: 0.01,
};
/** A liar shies away from a card that others have claimed already. */
const TAKEN_COVER = 0.35;
/** How often a liar names the card that a seat has claimed for itself. */
const ECHOES = 0.75;
/** How often an Insomniac's lie is that nothing changed. */
const UNCHANGED = 0.7;
export const SKIPS = 0.03;
export const SEER_CHECKS = 0.5;

/** The chance that a liar would name this card, given the roles claimed before it spoke. */
function inventedCard(story: Story, deck: readonly Role[], claimed: readonly (Role | undefined)[]): number {
  const { role, seat, card } = story;
  if (!card) return 1;
  const share = admitsWolf(story) ? (COVERS.werewolf ?? 0) : Math.max(1, copiesOf(card, deck)) / (deck.length - 2);
  if (role === "insomniac") return card === role ? UNCHANGED : (1 - UNCHANGED) * share;
  const echo = seat === undefined ? undefined : claimed[seat];
  return echo ? (1 - ECHOES) * share + (echo === card ? ECHOES : 0) : share;
}

/** The chance that a liar would pick this role and this night action. */
function inventedNight(story: Story, deck: readonly Role[], claimed: readonly (Role | undefined)[]): number {
  const appeal = (role: OneNightRole): number =>
    (COVERS[role] ?? 0.1) * (copiesOf(role, claimed) >= copiesOf(role, deck) ? TAKEN_COVER : 1);
  const cover = appeal(story.role) / ONE_NIGHT_ROLES.reduce((sum, role) => sum + appeal(role), 0);
  const others = claimed.length - 1;
  const { role, seat, pair, center, skipped } = story;
  if (skipped) return cover * SKIPS;
  if (pair) return cover / Math.max(1, (others * (others - 1)) / 2);
  if (seat !== undefined) return (cover * (role === "seer" ? SEER_CHECKS : 1)) / others;
  if (!center) return cover;
  const orders = new Set(center).size;
  const cards = center.reduce((chance, card) => (chance * Math.max(1, copiesOf(card, deck))) / deck.length, orders);
  return cover * cards * (role === "seer" ? 1 - SEER_CHECKS : 1);
}

export function credenceOf({ deck, seats, people, aloud }: Hearing, teller: Seat): Credence {
  const { story, former, turns, toldAfter = 0 } = at(seats, teller);
  const person = people.includes(teller);
  if (!story) {
    const slip = person && aloud ? 1 : KEEPS_QUIET ** Math.min(turns, 3);
    return { lie: 1, slip, truths: {}, certain: false };
  }
  const claimed = seats.map((other) => ((other.toldAfter ?? toldAfter) < toldAfter ? other.story?.role : undefined));
  const slips = SLIPS[person ? "person" : "villager"];
  const invented = (told: Story): number => inventedNight(told, deck, claimed) * inventedCard(told, deck, claimed);
  const lie = invented(story);
  const truths: Credence["truths"] = {};
  const allow = (told: Story, weight: number): void => {
    if (!isPossible(told, teller, deck)) return;
    const candor = weight * (admitsWolf(told) ? CONFESSES[former ? "late" : "atOnce"] : 1 - slips);
    truths[told.role] = { story: told, candor, halfTruth: HALF_TRUTHS * inventedCard(told, deck, claimed) * weight };
  };
  // Whichever of two stories is true, the other had to be invented.
  if (former) allow(former, (RETOLD.former * lie) / invented(former));
  allow(story, former ? RETOLD.latest : 1);
  const mayBluff = story.role === "werewolf" && seats.some((other) => other.story?.pair?.includes(teller));
  const slip = lie * (mayBluff ? FALSE_CONFESSIONS : slips * (former ? RETOLD.slip : 1));
  return { lie, slip, truths, certain: false };
}

export const certainty = ({ story }: Viewpoint): Credence => ({
  lie: 0,
  slip: 0,
  truths: { [story.role]: { story, candor: 1, halfTruth: 0 } },
  certain: true,
});
