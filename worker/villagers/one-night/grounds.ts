// Reasons to doubt or trust a seat. Belief picks among them, but each is true of the Minutes whoever gives it.
import type { Place } from "../../../shared/one-night/choices.ts";
import { has } from "../../../shared/one-night/engine.ts";
import { isWolf } from "../../../shared/one-night/roles/index.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, otherSeats, type Seat, seatsOf } from "../../../shared/seats.ts";
import { chanceThat } from "./belief.ts";
import { claimantsOf, clashesOf, isImpossible, isOnWolvesSide, namesPartner, namesWolf } from "./clashes.ts";
import { isMoved } from "./credence.ts";
import { accusedBy } from "./notes.ts";
import type { Pose } from "./pose.ts";
import { cardNamed, detailsOf, heldIn, isConfession, isOfWolf, movedIn, playedIn } from "./story.ts";

/** A story is relied on above this chance of being true, and held against its teller below the second. */
const BELIEVED = 0.35;
const DOUBTED = 0.75;

/** The chance that a seat's story is true. */
export const creditOf = (who: Seat, { belief, speaker }: Pose): number =>
  who === speaker ? 1 : chanceThat(belief, ({ truthful }) => has(truthful, who));

/** The seats besides this one that have told a story: the speaker, and then the most believable. */
const witnessesTo = (who: Seat, pose: Pose): Seat[] =>
  otherSeats(pose.stories.length, who)
    .filter((seat) => pose.stories[seat])
    .map((seat) => ({ seat, credit: creditOf(seat, pose) + Number(seat === pose.speaker) }))
    .sort((one, other) => other.credit - one.credit)
    .map(({ seat }) => seat);

const believedOn = (who: Seat, pose: Pose): Seat[] =>
  witnessesTo(who, pose).filter((seat) => creditOf(seat, pose) > BELIEVED);

/** To own up once another has told of moving one's card is ordinary play, and no change of story. */
export const cameClean = (who: Seat, { hearing, stories }: Pose): boolean =>
  isConfession(stories[who], who) && isMoved(who, hearing);

export function changeOf(who: Seat, pose: Pose): Point[] {
  const { story, former } = at(pose.hearing.seats, who);
  if (!story || !former || cameClean(who, pose)) return [];
  return story.role && former.role && story.role !== former.role
    ? [{ key: "newRole", who, was: former.role, role: story.role }]
    : [{ key: "newDetails", who }];
}

function admission(who: Seat, { stories }: Pose): Point[] {
  const role = heldIn(stories[who], who);
  if (!role || !isConfession(stories[who], who)) return [];
  return [isWolf(role) ? { key: "confessed", who } : { key: "ownedUp", who, role }];
}

function sightings(who: Seat, pose: Pose): Point[] {
  return believedOn(who, pose)
    .filter((by) => namesWolf(pose.stories[by], who))
    .map((by) => {
      if (by === pose.speaker) return { key: "seen", who };
      return cardNamed(pose.stories[by], who) ? { key: "named", who, by } : { key: "namedInPack", who, by };
    });
}

export const contradictions = (who: Seat, pose: Pose): Point[] => [
  ...(isImpossible(who, pose) ? [{ key: "impossible", who } as const] : []),
  ...witnessesTo(who, pose).flatMap((other) => clashesOf(who, other, pose)),
];

/** Reasons to think that a seat went to bed with a wolf's card, strongest first. */
export function groundsAgainst(who: Seat, pose: Pose): Point[] {
  const { seats, aloud, people } = pose.hearing;
  const { story, turns } = at(seats, who);
  const unheard = !story && turns > 0 && !(aloud && people.includes(who));
  const doubts = creditOf(who, pose) < DOUBTED ? contradictions(who, pose) : [];
  return [
    ...admission(who, pose),
    ...sightings(who, pose),
    ...changeOf(who, pose),
    ...doubts.slice(0, 2),
    ...(unheard ? [{ key: "noClaim", who } as const] : []),
  ];
}

/** That a seat's claim rests on its own word alone, if it does. */
export function unbacked(who: Seat, { stories }: Pose): Point[] {
  const role = stories[who]?.role;
  return role && !stories.some((story) => cardNamed(story, who) || namesPartner(story, who))
    ? [{ key: "unbacked", who, role }]
    : [];
}

/** What to say against a seat when nothing contradicts it. */
function hunchesAbout(who: Seat, pose: Pose): Point[] {
  const { stories, speaker, hearing } = pose;

  const hunches: (Point | false)[] = [
    detailsOf(stories[who], "swapped").length > 0 && { key: "handySwap", who },
    ...unbacked(who, pose),
    accusedBy(at(hearing.seats, who)).includes(speaker) && { key: "grudge", who },
    stories.every(Boolean) && { key: "leftOver", who },
    { key: "hunch", who },
  ];
  return hunches.filter((hunch) => hunch !== false);
}

/** Where the wolf's card at this seat was most likely dealt. */
function originOf(who: Seat, { belief, deck }: Pose): Place {
  const chances = seatsOf(deck.length).map((place) =>
    chanceThat(belief, ({ sides, origins }) => has(sides.wolves || sides.teams.wolves, who) && origins[who] === place),
  );
  return Math.max(...chances) > 0 ? chances.indexOf(Math.max(...chances)) : who;
}

/** How a center card came to this seat, by the stories told. */
function fromCenter(who: Seat, pose: Pose): Point[] {
  const { stories, speaker } = pose;
  const [drink] = detailsOf(stories[who], "drank");
  const told = believedOn(who, pose).flatMap((by): Point[] => {
    const wolves = detailsOf(stories[by], "center").filter(isOfWolf);
    if (wolves.length > 0 && detailsOf(stories[by], "gave")[0]?.seat === who) {
      return [by === speaker ? { key: "myGift", who } : { key: "handedWolf", who, by }];
    }
    if (!drink || !wolves.some(({ card }) => card === drink.card)) return [];
    return [by === speaker ? { key: "drankMyWolf", who } : { key: "drankWolf", who, by }];
  });
  return told.length === 0 && drink ? [{ key: "drankBlind", who }] : told;
}

/** How the card that `other` was dealt came to this seat, by the stories told. */
function fromSeat(who: Seat, other: Seat, pose: Pose): Point[] {
  const { stories, speaker } = pose;
  const movers = [...believedOn(who, pose), who];
  const moverOf = (one: Seat, two: Seat): Seat | undefined =>
    movers.find((by) => [one, two].every((seat) => movedIn(stories[by], by).includes(seat)));
  const by = moverOf(who, other);
  if (by === who) return [other === speaker ? { key: "robbedMe", who } : { key: "robbery", who, other }];
  if (by !== undefined && by !== other) {
    if (by === speaker) return [{ key: "mySwap", who, other }];
    return [other === speaker ? { key: "fromMe", who, by } : { key: "carried", who, other, by }];
  }
  const via = otherSeats(stories.length, who).find(
    (seat) => seat !== other && moverOf(other, seat) !== undefined && moverOf(seat, who) !== undefined,
  );
  if (via === undefined) return [];
  return [other === speaker ? { key: "twiceFromMe", who } : { key: "twiceMoved", who, other }];
}

/** The evidence that a seat holds a wolf now. */
export interface Case {
  /** Strongest first. There is always one. */
  grounds: Point[];
  /** If the card came from another seat, the grounds against that one. */
  source: Point[];
  /** If the table has been told that the card moved on, why it did not; or that the seat may only serve the wolves. */
  rider: Point[];
  /** A trail follows a card that was moved, with nothing to show that it is a wolf's. */
  rests: "evidence" | "trail" | "hunch";
}

export function caseAgainst(who: Seat, pose: Pose): Case {
  const { stories, speaker, belief } = pose;
  const origin = originOf(who, pose);
  if (origin !== who) {
    const isSeat = origin < stories.length;
    const grounds = isSeat ? fromSeat(who, origin, pose) : fromCenter(who, pose);
    const source = isSeat && origin !== speaker ? groundsAgainst(origin, pose) : [];
    const solid = source.length > 0 || origin === speaker || (!isSeat && grounds[0]?.key !== "drankBlind");
    const guess: Point[] = solid || !isSeat ? [] : [{ key: "firstCard", who: origin }];
    if (grounds.length > 0)
      return { grounds, source: [...source, ...guess], rider: [], rests: solid ? "evidence" : "trail" };
  }
  const grounds = groundsAgainst(who, pose);
  if (grounds.length === 0) return { grounds: hunchesAbout(who, pose), source: [], rider: [], rests: "hunch" };
  if (at(belief.culprit, who) > 2 * at(belief.wolfNow, who)) {
    return { grounds, source: [], rider: [{ key: "accomplice", who }], rests: "evidence" };
  }
  const movers = witnessesTo(who, pose).filter((by) => movedIn(stories[by], by).includes(who));
  const rider = movers
    .slice(0, 1)
    .map((by): Point => (creditOf(by, pose) < DOUBTED ? { key: "noSwap", by } : { key: "swapAside", who }));
  return { grounds, source: [], rider, rests: "evidence" };
}

/** Reasons to trust a seat, strongest first. There may be none. */
export function groundsFor(who: Seat, pose: Pose): Point[] {
  const { stories, speaker } = pose;
  const story = stories[who];
  if (!story?.role || creditOf(who, pose) < 0.5) return [];
  if (isConfession(story, who)) return cameClean(who, pose) ? [{ key: "frank", who }] : [];
  const backing = believedOn(who, pose).flatMap((by): Point[] => {
    const other = stories[by];
    const isFellow = namesPartner(other, who) && !isOnWolvesSide(other) && playedIn(other) === playedIn(story);
    if (isFellow || cardNamed(other, who) === story.role) {
      return [by !== speaker ? { key: "vouched", who, by } : { key: isFellow ? "myFellow" : "seen", who }];
    }
    if (!other?.role || cardNamed(story, by) !== other.role) return [];
    return [by === speaker ? { key: "knewMine", who } : { key: "knewTheirs", who, other: by }];
  });
  if (contradictions(who, pose).length > 0 || at(pose.hearing.seats, who).former) return backing;
  const alone = claimantsOf(story.role, pose).length === 1;
  return [...backing, alone ? { key: "unopposed", who, role: story.role } : { key: "roomFor", who, role: story.role }];
}
