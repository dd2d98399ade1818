import { at, type Seat } from "../../../shared/seats.ts";
import { claimants, costOfChange, type Square, type Story } from "./stories.ts";

/** A guess at who the wolves are, one bit a seat. */
export type Pack = number;

export const packOf = (seats: readonly Seat[]): Pack => seats.reduce((pack, seat) => pack | (1 << seat), 0);
const holds = (pack: Pack, seat: Seat): boolean => (pack & (1 << seat)) !== 0;

/** How likely each kind of player is to claim the Seer's card. */
const CLAIMS = { seer: 0.8, wolf: 0.1, corneredWolf: 0.4, villager: 0.002 };
/** How likely the real Seer is to sit by while someone else claims it: for good, or only for a while. */
const STAYS_HIDDEN = 0.04;
const COMES_LATE = 0.15;
/** How likely a lying wolf is to call a player a wolf. */
const NAMES = { packmate: 0.08, other: 0.4 };
/** A person may misspeak or be misheard, so no finding is ever quite certain. */
const SLIP = 0.002;

function truthfulness(story: Story, pack: Pack): number {
  const { wolves, cleared } = story;
  let chance = Math.exp(-costOfChange(story)) * (story.satBy ? COMES_LATE : 1);
  for (const seat of wolves) if (!holds(pack, seat)) chance *= SLIP;
  for (const seat of cleared) if (holds(pack, seat)) chance *= SLIP;
  return chance;
}

function asLie({ wolves, cleared, cornered }: Story, liar: Seat, pack: Pack): number {
  const isWolf = holds(pack, liar);
  const names = (seat: Seat): number => (isWolf && holds(pack, seat) ? NAMES.packmate : NAMES.other);
  let chance = isWolf ? CLAIMS[cornered ? "corneredWolf" : "wolf"] : CLAIMS.villager;
  for (const seat of wolves) chance *= names(seat);
  for (const seat of cleared) chance *= 1 - names(seat);
  return chance;
}

/**
 * How well a pack explains the claims to be the Seer: either one claimant tells the truth and the rest lie, or all lie
 * and the Seer has kept quiet. `known` is the Seer, for someone who knows.
 */
export function seerEvidence(stories: readonly Story[], square: Square, known: Seat | null): (pack: Pack) => number {
  const seats = claimants(stories, "seer");
  const seer = square.deaths.find(({ card }) => card.role === "seer")?.seat ?? known;
  const candidates = seats.filter((seat) => (seer === null ? square.living.includes(seat) : seat === seer));
  // Any one claimant was dealt the card with a chance of about one in the deck; that someone else was is near certain.
  const quiet = seer === null ? STAYS_HIDDEN * square.living.length : Number(candidates.length === 0);
  return (pack) => {
    let allLie = 1;
    let oneIsTrue = 0;
    for (const seat of seats) {
      const story = at(stories, seat);
      const lie = asLie(story, seat, pack);
      allLie *= lie;
      if (!holds(pack, seat) && candidates.includes(seat)) oneIsTrue += (CLAIMS.seer * truthfulness(story, pack)) / lie;
    }
    return allLie * (quiet + oneIsTrue);
  };
}
