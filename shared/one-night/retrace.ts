import type { Fact } from "../claims/facts.ts";
import { copiesOf, type Role } from "../roles.ts";
import { otherSeats, type Seat } from "../seats.ts";
import { CENTER_CARDS, type Place } from "./choices.ts";
import { cardOf, isWolf, ONE_NIGHT_ROLES, type OneNightRole } from "./roles/index.ts";
import { shapesOf } from "./shapes.ts";
import type { Testimony } from "./testimony.ts";

/** What a testimony says of one card. */
export interface Sighting {
  by: Seat;
  certain: boolean;
  /** Where the card was dealt. A center card that was told without its number gets a place beyond the deck. */
  place: Place;
  /** The card as it was named. There is none for a seat that was only not shown. */
  role?: Role;
  /** The seat was shown as a wolf, and the deck has several kinds, so `role` is a guess. */
  isAnyWolf?: boolean;
  /** All that it can be. Meeting a wolf does not tell its kind, nor whether it is a copy. */
  could: Role[];
  /**
   * It holds of the deal if these seats, which could move cards before it, have told the truth. Null if a swap that
   * nobody has told could have come first.
   */
  movers: Seat[] | null;
}

export interface ToldSwap {
  by: Seat;
  certain: boolean;
  places: [Place, Place];
}

export interface Retraced {
  sightings: Sighting[];
  /** In the order of the night. */
  swaps: ToldSwap[];
  /** The seats whose look at their own card came after every swap that the deck allows. */
  settled: Seat[];
}

type Kind = Fact["kind"];

const CENTER_SWAPS: Kind[] = ["drank", "gave"];
export const SWAPS: Kind[] = ["robbed", "swapped", ...CENTER_SWAPS];
const DEEDS: Kind[] = ["copied", "partner", "saw", "center", ...SWAPS];

const TELLABLE = new Map(ONE_NIGHT_ROLES.map((role) => [role, shapesOf(role).flat()]));

/** Whether a role's own night can give a fact of one of these kinds. */
export const canTell = (role: OneNightRole, ...kinds: Kind[]): boolean =>
  !!TELLABLE.get(role)?.some((kind) => kinds.includes(kind));

const tells = ({ facts }: Testimony, ...kinds: Kind[]): boolean => facts.some(({ kind }) => kinds.includes(kind));

interface Account extends Testimony {
  played?: OneNightRole;
  /** Whether the card that it claims can do what it tells. If not, `played` is only the first role that can. */
  fits: boolean;
  /** The role in whose step it acted. */
  step?: OneNightRole;
}

function accountOf(teller: Testimony, roles: readonly OneNightRole[]): Account {
  const [dealt, copied] = [teller.dealt, teller.copied].map((named) => roles.find((role) => role === named));
  const explains = (...both: (OneNightRole | undefined)[]): boolean =>
    DEEDS.every((kind) => !tells(teller, kind) || both.some((role) => role && canTell(role, kind)));
  const fits = !!dealt && explains(dealt, copied);
  const card = fits ? dealt : roles.find((role) => tells(teller, ...DEEDS) && explains(role, copied));
  return { ...teller, fits, played: copied ?? card, step: copied && cardOf(copied).wakesCopy ? copied : card };
}

/** Whether a seat that could move cards has said how it did, or that it did not. */
const hasToldAll = (account: Account): boolean =>
  account.fits &&
  (tells(account, "skipped", ...SWAPS) || (!!account.copied && !!account.played && !canTell(account.played, ...SWAPS)));

/**
 * Walks through the night in its order, as it was told, and traces each card that was seen back to the deal. Like the
 * engine it knows only verbs. `stands` can leave a swap out.
 */
export function retrace(
  deck: readonly OneNightRole[],
  told: readonly Testimony[],
  stands: (swap: ToldSwap) => boolean = () => true,
): Retraced {
  const players = deck.length - CENTER_CARDS;
  const roles = [...new Set(deck)];
  const copiers = roles.filter((role) => canTell(role, "copied"));
  const accounts = told.map((teller) => accountOf(teller, roles));
  const night: Retraced = { sightings: [], swaps: [], settled: [] };
  const origins: Place[] = [];
  const originOf = (place: Place): Place => origins[place] ?? place;
  /** Whether a card may have come to a seat, or to the center, by a way that cannot be followed. */
  const lost = { seats: false, center: false };
  const movers: Seat[] = [];
  let unnumbered = deck.length;

  function atDusk(
    { by, certain }: Account,
    place: Place,
    role: Role | undefined,
    could: Role[],
    isAnyWolf = false,
  ): void {
    night.sightings.push({ by, certain, place, role, isAnyWolf, could, movers: [] });
  }

  function meet(account: Account, played: OneNightRole): void {
    const group = cardOf(played).team === "wolves" ? roles.filter(isWolf) : [played];
    const strangers = roles.filter((role) => !group.includes(role));
    const guess = group.find((role) => role !== account.dealt || copiesOf(role, deck) > 1) ?? played;
    for (const seat of otherSeats(players, account.by)) {
      const isShown = account.facts.some((fact) => fact.kind === "partner" && fact.seat === seat);
      if (isShown) atDusk(account, seat, guess, [...group, ...copiers], group.length > 1);
      else if (account.certain) atDusk(account, seat, undefined, strangers);
    }
  }

  function look({ by, certain, fits }: Account, place: Place, role: Role): void {
    const isLost = !fits || (place < players ? lost.seats : lost.center);
    const others = isLost ? null : movers.filter((seat) => seat !== by);
    night.sightings.push({ by, certain, place: originOf(place), role, could: [role], movers: others });
  }

  function swap({ by, certain, fits }: Account, one: Place, other: Place): void {
    const made: ToldSwap = { by, certain, places: [one, other] };
    if (!stands(made)) return;
    night.swaps.push(made);
    [origins[one], origins[other]] = [originOf(other), originOf(one)];
    const inCenter = Math.max(one, other) >= players;
    lost.seats ||= !fits || (inCenter && lost.center);
    lost.center ||= inCenter;
  }

  function act(account: Account): void {
    const { by, facts, played, now } = account;
    let lastSeen: Place | undefined;
    for (const fact of facts) {
      if (fact.kind === "saw") look(account, fact.seat, fact.role);
      if (fact.kind !== "center") continue;
      lastSeen = fact.card === undefined ? unnumbered++ : players + fact.card;
      look(account, lastSeen, fact.role);
    }
    const fact = facts.findLast(({ kind }) => SWAPS.includes(kind));
    if (fact?.kind === "robbed") swap(account, by, fact.seat);
    if (fact?.kind === "swapped") swap(account, ...fact.seats);
    if (fact?.kind === "drank") swap(account, by, players + fact.card);
    if (fact?.kind === "gave") swap(account, lastSeen ?? unnumbered++, fact.seat);
    if (!now || !played || !canTell(played, "now")) return;
    night.settled.push(by);
    // A look that follows a swap of its own says nothing until that swap is told.
    if (fact || !canTell(played, ...SWAPS)) look(account, by, now);
  }

  for (const account of accounts) {
    const { by, dealt, played, facts, fits } = account;
    if (dealt) atDusk(account, by, dealt, [dealt]);
    for (const fact of facts) if (fact.kind === "copied") atDusk(account, fact.seat, fact.role, [fact.role]);
    if (fits && played && canTell(played, "partner")) meet(account, played);
  }

  for (const role of roles) {
    const canMove = (...kinds: Kind[]): boolean =>
      (copiers.includes(role) ? roles : [role]).some((each) => canTell(each, ...kinds));
    const awake = accounts.filter(({ step }) => step === role);
    if (!canMove(...SWAPS)) {
      awake.forEach(act);
      continue;
    }

    const claimants = accounts.filter(({ dealt }) => dealt === role);
    // Nobody else can have moved cards with the one that the reader was dealt.
    const reader = claimants.find(({ certain }) => certain);
    const [mover, rival] = reader ? [reader] : claimants;
    const loseTrack = (): void => {
      lost.seats = true;
      lost.center ||= canMove(...CENTER_SWAPS);
    };
    night.settled = [];
    if (rival) loseTrack();
    awake.filter((account) => !reader || account === reader).forEach(act);
    if (!mover || !hasToldAll(mover)) loseTrack();
    else if (!reader) movers.push(mover.by);
  }
  return night;
}
