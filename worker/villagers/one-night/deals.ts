// The first layer: what was dealt.
import { ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { type Credence, SEER_CHECKS, SKIPS } from "./credence.ts";
import { has, only, type SeatSet } from "./hearing.ts";

export const NOBODY = -1;

/** Deals that no swap or story could tell apart, weighed together. Of twin cards, only the later seat's acts. */
export interface Cast {
  wolves: SeatSet;
  robber: Seat;
  troublemaker: Seat;
  insomniac: Seat;
  /** The seats dealt the card that the Robber says it took, and the one that the Insomniac says it woke up with. */
  loot: SeatSet;
  woke: SeatSet;
  weight: number;
}

/** The copies of one role: how many are not dealt yet, and who has the others. */
interface Pile {
  role: OneNightRole;
  left: number;
  holders: SeatSet;
}

/** A branch of deals is cut once all of it together could not reach this share of the weight found so far. */
const NEGLIGIBLE = 1e-5;

/** Drops what is too light to be worth playing out. */
export function pruned<Item extends { weight: number }>(items: readonly Item[]): Item[] {
  const total = items.reduce((sum, { weight }) => sum + weight, 0);
  return items.filter(({ weight }) => weight > total * NEGLIGIBLE);
}

/** The chance that a look at the center, which is whatever was not dealt, would show these cards. */
function glimpse(cards: readonly (Pile | undefined)[], size: number): number {
  const first = cards[0]?.left ?? 0;
  if (cards.length < 2) return first / size;
  const pairs = cards[0] === cards[1] ? first * (first - 1) : 2 * first * (cards[1]?.left ?? 0);
  return pairs / Math.max(1, size * (size - 1));
}

/** The most that a seat's words can weigh if it was dealt this role. The later layers do their own weighing. */
export function ceiling({ lie, slip, truths }: Credence, role: OneNightRole): number {
  const { candor = 0, halfTruth = 0 } = truths[role] ?? {};
  if (role === "werewolf") return lie + candor;
  return role === "robber" || role === "insomniac" ? Math.max(lie, slip) + candor + halfTruth : slip + candor;
}

/** Every deal, weighed by its own chance and by what Wolves, Seers and Villagers said. */
export function weighDeals(deck: readonly OneNightRole[], credences: readonly Credence[]): Cast[] {
  const players = credences.length;
  const centerSize = Math.max(1, deck.length - players);
  const piles = ONE_NIGHT_ROLES.map((role): Pile => ({ role, left: copiesOf(role, deck), holders: 0 }));
  const pileOf = (role?: Role): Pile | undefined => piles.find((pile) => pile.role === role);
  const pileFor = (role: OneNightRole): Pile => at(piles, ONE_NIGHT_ROLES.indexOf(role));
  const [wolves, seers, robbers] = [pileFor("werewolf"), pileFor("seer"), pileFor("robber")];
  const [troublemakers, insomniacs] = [pileFor("troublemaker"), pileFor("insomniac")];

  const seats = credences.map((credence, seat) => {
    const { lie, slip, truths, certain } = credence;
    const most = Math.max(...piles.map(({ role }) => ceiling(credence, role)));
    const options = piles.map((pile) => ({ pile, share: ceiling(credence, pile.role) / most }));
    const seen = pileOf(truths.seer?.story.card);
    const loot = pileOf(truths.robber?.story.card);
    const victim = certain ? truths.robber?.story.seat : undefined;
    const peeked = truths.werewolf?.story.center?.map(pileOf);
    const lookedAt = truths.seer?.story.center?.map(pileOf);

    const wolfFits = (): number => {
      const { seat: partner, skipped } = truths.werewolf?.story ?? {};
      if (partner !== undefined) return has(wolves.holders, partner) ? 1 : 0;
      if (!peeked && !skipped && !certain) return 1;
      return wolves.holders === only(seat) ? (peeked ? glimpse(peeked, centerSize) : 1) : 0;
    };
    const seerFits = (): number => {
      const { seat: checked, skipped } = truths.seer?.story ?? {};
      if (checked !== undefined) return seen && has(seen.holders, checked) ? SEER_CHECKS / (players - 1) : 0;
      if (lookedAt) return (1 - SEER_CHECKS) * glimpse(lookedAt, centerSize);
      return skipped ? SKIPS : 1;
    };
    return {
      place: only(seat),
      /** How many of the cards it could well have been dealt. */
      latitude: options.reduce((sum, { pile, share }) => sum + pile.left * share, 0),
      options: options.filter(({ share }) => share > 0).sort((one, other) => other.share - one.share),
      loot,
      woke: pileOf(truths.insomniac?.story.card),
      /** What is left of the ceiling, now that the whole deal is known. */
      fit: (): number => {
        const { werewolf, seer } = truths;
        if (loot && victim !== undefined) return has(loot.holders, victim) ? 1 : 0;
        if (werewolf && has(wolves.holders, seat))
          return (lie + werewolf.candor * wolfFits()) / (lie + werewolf.candor);
        return seer && has(seers.holders, seat) ? (slip + seer.candor * seerFits()) / (slip + seer.candor) : 1;
      },
      hasSighting: Boolean(truths.werewolf ?? truths.seer) || victim !== undefined,
    };
  });
  const witnesses = seats.filter(({ hasSighting }) => hasSighting);

  const casts = new Map<number, Cast>();
  const [sets, places] = [only(players), players + 1];
  // A field, since a captured number would be boxed anew at every deal.
  const found = { weight: 0 };
  const holder = ({ holders }: Pile): Seat => 31 - Math.clz32(holders);

  function gather(reach: number): void {
    let weight = reach;
    for (const { fit } of witnesses) weight *= fit();
    if (weight <= found.weight * NEGLIGIBLE) return;
    found.weight += weight;
    const robber = holder(robbers);
    const troublemaker = holder(troublemakers);
    const insomniac = holder(insomniacs);
    const loot = robber === NOBODY ? 0 : (seats[robber]?.loot?.holders ?? 0);
    const woke = insomniac === NOBODY ? 0 : (seats[insomniac]?.woke?.holders ?? 0);
    const cards = (loot * sets + woke) * sets + wolves.holders;
    const key = ((cards * places + robber + 1) * places + troublemaker + 1) * places + insomniac + 1;
    const cast = casts.get(key);
    if (cast) cast.weight += weight;
    else casts.set(key, { wolves: wolves.holders, robber, troublemaker, insomniac, loot, woke, weight });
  }

  // The seat with the least latitude is dealt first, and its likeliest card first, so that cuts come near the root.
  const order = seats.toSorted((one, other) => one.latitude - other.latitude);
  function dealFrom(dealt: number, reach: number): void {
    const { options, place } = at(order, dealt);
    const perCard = reach / (deck.length - dealt);
    for (const { pile, share } of options) {
      if (pile.left === 0) continue;
      const next = perCard * share * pile.left;
      if (next <= found.weight * NEGLIGIBLE) continue;
      pile.left--;
      pile.holders ^= place;
      if (dealt + 1 < players) dealFrom(dealt + 1, next);
      else gather(next);
      pile.holders ^= place;
      pile.left++;
    }
  }
  dealFrom(0, 1);
  return pruned([...casts.values()]);
}
