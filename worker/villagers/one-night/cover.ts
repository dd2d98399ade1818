import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { pick, type Random, shuffle } from "../../../shared/random.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import type { Outlook } from "./outlook.ts";
import { admitsWolf, type Story } from "./story.ts";

/** What makes a role a better or worse thing to claim. */
const APPEAL = { taken: 0.03, peeked: 6, ownRole: 8, vouched: 20, spareVillager: 0.6, perSilentSeat: 0.5 };
/** How often a made-up swap includes the partner. */
const GAMBIT = 0.7;

function pickWeighted<Item>(random: Random, options: readonly (readonly [Item, number])[]): Item {
  let rest = random() * options.reduce((sum, [, weight]) => sum + weight, 0);
  for (const [item, weight] of options) {
    rest -= weight;
    if (rest < 0) return item;
  }
  return at(options, 0)[0];
}

/** What a liar has to build on. An Easy one uses none of it. */
interface Material {
  others: Seat[];
  /** The seat that takes itself for a Wolf too: the other one, or the one that was robbed. */
  partner: Seat | undefined;
  /** The role that a seat has claimed, unless it is a Wolf's. */
  claimOf: (seat: Seat) => OneNightRole | undefined;
  /** The cards that nobody has claimed. */
  spare: OneNightRole[];
  peeked: Role | undefined;
}

function materialOf({ seat, knows, hearing, wits }: Outlook): Material {
  const others = otherSeats(hearing.seats.length, seat);
  const claimOf = (other: Seat): OneNightRole | undefined => {
    const role = at(hearing.seats, other).story?.role;
    return wits.tailorsLies && role !== "werewolf" ? role : undefined;
  };
  const spare = others.map(claimOf).reduce((cards, role) => withoutOne(cards, role), [...hearing.deck]);
  const packed = wits.tailorsLies && knows.role === "werewolf";
  return {
    others,
    claimOf,
    spare,
    partner: wits.tailorsLies && admitsWolf(knows) ? knows.seat : undefined,
    peeked: packed ? knows.center?.[0] : undefined,
  };
}

function withoutOne<Card>(cards: readonly Card[], card: Card | undefined): Card[] {
  const index = card === undefined ? -1 : cards.indexOf(card);
  return cards.filter((_, each) => each !== index);
}

/** A seat whose card it is safe to name: the partner, who will play along, or one that has named its own. */
function safeSeat(role: Role, { others, partner, claimOf }: Material, random: Random): { seat: Seat; card: Role } {
  const safety = (seat: Seat): number => {
    if (claimOf(seat) === role) return 0.01;
    return seat === partner ? 8 : claimOf(seat) ? 4 : 1;
  };
  const seat = pickWeighted(
    random,
    others.map((other) => [other, safety(other)] as const),
  );
  const claimed = claimOf(seat);
  return { seat, card: claimed && claimed !== role ? claimed : "villager" };
}

function seerStory({ knows }: Outlook, material: Material, random: Random): Story {
  const { others, partner, spare, peeked } = material;
  const role = "seer";
  // A Robber's victim still takes itself for a Wolf, and will not dare to argue.
  if (knows.role === "robber" && knows.seat !== undefined) return { role, seat: knows.seat, card: "werewolf" };
  const plan = pickWeighted(random, [
    ["vouch", 4],
    ["center", peeked ? 5 : 3],
    ["frame", 1],
  ] as const);
  if (plan === "vouch") return { role, ...safeSeat(role, material, random) };
  if (plan === "frame") return { role, seat: pick(random, withoutOne(others, partner)), card: "werewolf" };
  const sure = peeked && peeked !== role ? [peeked] : [];
  const guesses = shuffle(random, withoutOne<Role>(withoutOne(spare, role), sure[0]));
  return { role, center: [...sure, ...guesses].slice(0, 2).sort() };
}

/** A made-up swap of the partner's card passes any suspicion on, and sets the partner up to confess. */
function troublemakerStory({ others, partner }: Material, random: Random): Story {
  const innocents = shuffle(random, withoutOne(others, partner));
  const pair = (partner !== undefined && random() < GAMBIT ? [partner, ...innocents] : innocents).slice(0, 2);
  return { role: "troublemaker", pair: [Math.min(...pair), Math.max(...pair)] };
}

/** The card that an Insomniac would have woken up with, were everyone else telling the truth. */
function expectedCard({ seat, hearing }: Outlook, { claimOf }: Material): Role {
  const source = hearing.seats.flatMap(({ story }) =>
    story?.pair?.includes(seat) ? withoutOne(story.pair, seat) : [],
  )[0];
  if (source !== undefined) return claimOf(source) ?? "villager";
  return hearing.seats.some(({ story }) => story?.role === "robber" && story.seat === seat) ? "robber" : "insomniac";
}

function storyAs(role: OneNightRole, outlook: Outlook, material: Material, random: Random): Story {
  switch (role) {
    case "seer":
      return seerStory(outlook, material, random);
    case "robber":
      return { role, ...safeSeat(role, material, random) };
    case "troublemaker":
      return troublemakerStory(material, random);
    case "insomniac":
      return { role, card: expectedCard(outlook, material) };
    default:
      return { role: "villager" };
  }
}

function chooseRole(
  { seat, knows, hearing, wits }: Outlook,
  { others, partner, spare, peeked }: Material,
  random: Random,
): OneNightRole {
  const roles = [...new Set(hearing.deck)].filter((role) => role !== "werewolf");
  const unheard = others.filter((other) => at(hearing.seats, other).turns === 0 && other !== partner).length;
  const appeal = (role: OneNightRole): number => {
    const left = copiesOf(role, spare);
    if (!wits.tailorsLies) return left;
    const vouched = hearing.seats.some(({ story }) => story?.seat === seat && story.card === role);
    if (vouched) return APPEAL.vouched;
    // To mention the robbery would tell the victim that it is free to come clean.
    if (role === "robber" && knows.role === role) return APPEAL.taken;
    if (role === knows.role) return APPEAL.ownRole;
    if (left === 0) return APPEAL.taken;
    // Any seat still to speak may turn out to hold the card, unless it was seen in the center.
    if (role === peeked) return role === "villager" ? left : APPEAL.peeked;
    return role === "villager" ? left * APPEAL.spareVillager : APPEAL.perSilentSeat ** unheard;
  };
  return pickWeighted(
    random,
    roles.map((role) => [role, appeal(role)] as const),
  );
}

/** The boldest lie: to own up to a Wolf card, since the table believes that this seat's card has moved on. */
export function falseConfession(outlook: Outlook, heir: Seat, random: Random): Story {
  const { hearing, belief } = outlook;
  const { others, spare } = materialOf(outlook);
  const bystanders = others.filter(
    (other) => other !== heir && at(belief.wolfNow, other) < 0.5 && !at(hearing.seats, other).story?.pair,
  );
  if (bystanders.length > 0 && random() < 0.5) return { role: "werewolf", seat: pick(random, bystanders) };
  return { role: "werewolf", center: [pick(random, withoutOne(spare, "werewolf"))] };
}

/** A night that did not happen, for the given role or for one that looks safe to claim. */
export function coverStory(outlook: Outlook, random: Random, role?: OneNightRole): Story {
  const material = materialOf(outlook);
  return storyAs(role ?? chooseRole(outlook, material, random), outlook, material, random);
}
