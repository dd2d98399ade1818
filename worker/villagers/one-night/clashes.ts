// Where the stories that were told cannot all be true. Each point here is a plain fact about the Minutes.
import { cardOf, isWolf, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { Point } from "../../../shared/remarks.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import { type Seat, seatsOf } from "../../../shared/seats.ts";
import { cardNamed, detailsOf, movedIn, playedIn, type Story } from "./story.ts";

/** Each seat's latest story, and who is speaking of them. */
export interface Claims {
  deck: readonly OneNightRole[];
  stories: readonly (Story | undefined)[];
  speaker: Seat;
}

export const claimantsOf = (role: Role, { stories }: Claims): Seat[] =>
  seatsOf(stories.length).filter((seat) => stories[seat]?.role === role);

export const namesPartner = (story: Story | undefined, seat: Seat): boolean =>
  detailsOf(story, "partner").some((partner) => partner.seat === seat);

/** The side that the teller says it woke with. Those whom the wolves' side is shown are wolves. */
export function isOnWolvesSide(story: Story | undefined): boolean {
  const played = playedIn(story);
  return played !== undefined && cardOf(played).team === "wolves";
}

/** Whether a story has a wolf at this seat before any card of its own telling moved. */
export function namesWolf(story: Story | undefined, seat: Seat): boolean {
  const card = cardNamed(story, seat);
  return card ? isWolf(card) : isOnWolvesSide(story) && namesPartner(story, seat);
}

const buriedBy = (story: Story | undefined, role: Role): number =>
  detailsOf(story, "center").filter((card) => card.role === role).length;

/** Whether the teller looked at its own card after every swap, and found the one that it was dealt. */
const wokeUnchanged = (story: Story): boolean =>
  detailsOf(story, "robbed").length === 0 && detailsOf(story, "now").some(({ role }) => role === story.role);

/** No role may pick its own seat, and no card can come from outside the deck. */
export function isImpossible(teller: Seat, { deck, stories }: Claims): boolean {
  const { role = null, details = [] } = stories[teller] ?? {};
  const picksItself = details.some((detail) =>
    "seats" in detail
      ? detail.seats.includes(teller)
      : detail.kind !== "gave" && "seat" in detail && detail.seat === teller,
  );
  const cards = [role, ...details.map((detail) => ("role" in detail ? detail.role : null))];
  return picksItself || cards.some((card) => card !== null && copiesOf(card, deck) === 0);
}

function overClaimed(who: Seat, other: Seat, role: OneNightRole, claims: Claims): Point[] {
  const { deck, stories, speaker } = claims;
  const [copies, count, buried] = [
    copiesOf(role, deck),
    claimantsOf(role, claims).length,
    buriedBy(stories[other], role),
  ];
  if (stories[other]?.role === role && count > copies) {
    if (count > 2 || copies === 0) return [{ key: "crowded", who, role, count }];
    return [other === speaker ? { key: "myCard", who, role } : { key: "twoClaims", who, other, role }];
  }
  if (buried === 0 || count + buried <= copies) return [];
  if (buried < copies) {
    return [
      other === speaker ? { key: "crowdedByMyCenter", who, role } : { key: "crowdedByCenter", who, by: other, role },
    ];
  }
  return [other === speaker ? { key: "inMyCenter", who, role } : { key: "inCenter", who, by: other, role }];
}

/** How `who`'s story goes against `other`'s, as grounds for doubting `who`. */
export function clashesOf(who: Seat, other: Seat, claims: Claims): Point[] {
  const { deck, stories, speaker } = claims;
  const [theirs, others] = [stories[who], stories[other]];
  if (!theirs || !others) return [];
  const mine = other === speaker;
  const points = theirs.role ? overClaimed(who, other, theirs.role, claims) : [];

  if (theirs.role && (cardNamed(others, who) ?? theirs.role) !== theirs.role) {
    points.push(mine ? { key: "againstMyEyes", who, role: theirs.role } : { key: "disputed", who, by: other });
  }
  const { role } = others;
  if (!role) return points;
  if ((cardNamed(theirs, other) ?? role) !== role) {
    points.push(mine ? { key: "wrongAboutMe", who } : { key: "wrongAbout", who, other });
  }
  const [buried, copies] = [buriedBy(theirs, role), copiesOf(role, deck)];
  if (buried >= Math.max(1, copies)) {
    points.push(mine ? { key: "buriedMyCard", who, role } : { key: "buriedCard", who, other, role });
  } else if (buried > 0 && claimantsOf(role, claims).length >= copies) points.push({ key: "buriedSpare", who, role });
  if (movedIn(theirs, who).includes(other) && wokeUnchanged(others)) {
    points.push(mine ? { key: "unmovedMine", who } : { key: "unmoved", who, other });
  }
  const isFellow = isOnWolvesSide(theirs) ? isOnWolvesSide(others) : playedIn(theirs) === playedIn(others);
  // Fellows see each other, and the speaker knows whom it saw. Another seat may just have left a partner out.
  const isUnmet = mine && cardOf(role).allOrNone && !namesPartner(others, who);
  if (theirs.role && namesPartner(theirs, other) && (!isFellow || isUnmet)) {
    points.push(mine ? { key: "notMyPartner", who } : { key: "strangers", who, other });
  }
  const areApart = !namesPartner(theirs, other) && !namesPartner(others, who);
  if (theirs.role === role && cardOf(role).allOrNone && areApart) {
    points.push(mine ? { key: "unpairedWithMe", who, role } : { key: "unpaired", who, other, role });
  }
  return points;
}
