// Reasons for and against a seat. They are read off the public record, so they are true of it whoever gives them.
import { sideOf } from "../../../shared/classic/deck.ts";
import { countAt, type DayRecord, targetOf } from "../../../shared/classic/history.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { accusersOf } from "../speech/conversation.ts";
import { lapsesOf } from "./conduct.ts";
import { type ClassicMind, isPerson, talkOf, todayOf } from "./notes.ts";
import { hasCase, type Outlook, styleOf } from "./outlook.ts";
import { claimants, copiesLeft, isTooQuiet, livingClaimants, type Square, trustedSeer } from "./stories.ts";

/** Nobody brings up a lynching from further back than this. */
const DAYS_RECALLED = 2;
/** A first ballot is early if fewer than this were on its target. */
const EARLY = 2;

const when = (holds: boolean, point: Point): Point[] => (holds ? [point] : []);

const shownAsWolf = ({ deaths }: Square, other: Seat): boolean | undefined => {
  const death = deaths.find(({ seat }) => seat === other);
  return death && sideOf(death.card) === "wolves";
};

/** Speakers do not name themselves: what concerns them has remarks of its own. */
const aboutOthers = ({ seat }: ClassicMind, points: Point[]): Point[] =>
  points.filter((point) => !("other" in point && point.other === seat) && !("by" in point && point.by === seat));

export function changeOf({ notes }: ClassicMind, who: Seat): (Point & { who: Seat })[] {
  const { change, role } = at(notes.stories, who);
  if (!change || !role) return [];
  return [change.was ? { key: "newRole", who, was: change.was, role } : { key: "newDetails", who }];
}

function rivalry({ notes, view, seat }: ClassicMind, who: Seat): Point[] {
  const { role } = at(notes.stories, who);
  if (!role || role === "villager" || role === "werewolf") return [];
  const left = copiesLeft(role, view);
  const holder = view.deaths.findLast(({ card }) => card.role === role);
  if (left === 0 && holder) return [{ key: "cardShown", who, other: holder.seat, role }];
  const rivals = left === 1 ? livingClaimants(notes.stories, role, view).filter((other) => other !== who) : [];
  return rivals.map((other) =>
    other === seat ? { key: "myCard", who, role } : { key: "twoClaims", who, other, role },
  );
}

function fromClaims(mind: ClassicMind, who: Seat): Point[] {
  const { notes, view, seat } = mind;
  const { role, wolves, cleared, change, satBy } = at(notes.stories, who);
  const misjudged = [
    ...wolves.filter((other) => shownAsWolf(view, other) === false),
    ...cleared.filter((other) => shownAsWolf(view, other) === true),
  ];
  const seer = trustedSeer(notes.stories, view);
  return [
    ...when(role === "werewolf" || change?.was === "werewolf", { key: "confessed", who }),
    ...when(at(notes.stories, seat).wolves.includes(who), { key: "seen", who }),
    ...when(wolves.includes(seat), { key: "wrongAboutMe", who }),
    ...misjudged.map((other): Point => ({ key: "falseVision", who, other })),
    ...(seer === null ? [] : when(at(notes.stories, seer).wolves.includes(who), { key: "named", who, by: seer })),
    ...changeOf(mind, who),
    ...when(role === "seer" && satBy === true, { key: "belated", who }),
    ...rivalry(mind, who),
  ];
}

const votedEarly = ({ firstBallots, ballots, lynched }: DayRecord, who: Seat): boolean =>
  targetOf(ballots, who) === lynched &&
  firstBallots.some(({ seat, target, joined }) => seat === who && target === lynched && joined < EARLY);

/** What a seat did at the latest lynchings, the last first. */
function fromLynchings({ view, seat }: ClassicMind, who: Seat): Point[] {
  return view.days
    .slice(-DAYS_RECALLED)
    .toReversed()
    .flatMap((record): Point[] => {
      const other = record.lynched;
      if (other === null) return [];
      const ballot = targetOf(record.ballots, who);
      if (!shownAsWolf(view, other)) {
        if (votedEarly(record, who)) return [{ key: "ledLynching", who, other }];
        return when(ballot === other && targetOf(record.ballots, seat) !== other, {
          key: "joinedLynching",
          who,
          other,
        });
      }
      if (ballot !== null && ballot !== other) return [{ key: "sparedWolf", who, other }];
      return when(votedEarly(record, who), { key: "huntedWolf", who, other });
    });
}

function fromConduct(mind: ClassicMind, who: Seat): Point[] {
  const { notes, view, aloud } = mind;
  const victims = view.deaths.filter(
    ({ cause, seat }) => cause === "night" && at(notes.stories, seat).accused.at(-1) === who,
  );
  const feared = victims.map(({ seat }): Point => ({ key: "feared", who, other: seat }));
  // People who talk aloud give their reasons where no villager can hear.
  if (aloud && isPerson(view, who)) return feared;
  const other = targetOf(view.ballots, who);
  const mute = when(isTooQuiet(at(notes.stories, who), view.day - Number(other === null)), { key: "mute", who });
  if (other === null) return [...mute, ...feared];
  const { defiant, stray, quiet } = at(lapsesOf({ ...todayOf(mind), stories: notes.stories }, view), who);
  return [
    ...when(defiant > 0, { key: "defiant", who, other }),
    ...mute,
    ...feared,
    ...when(stray > 0, { key: "stray", who, other }),
    ...when(quiet > 0 && mute.length === 0, { key: "quiet", who }),
  ];
}

/** The evidence against a seat, strongest first. */
export const evidenceAgainst = (mind: ClassicMind, who: Seat): Point[] =>
  aboutOthers(mind, [
    ...fromClaims(mind, who),
    ...fromLynchings(mind, who).filter(({ key }) => key !== "huntedWolf"),
    ...fromConduct(mind, who),
  ]);

/** The evidence, or with none what a villager would say instead. An Avenger is content with the crowd's opinion. */
export function groundsAgainst(mind: ClassicMind, outlook: Outlook, who: Seat): Point[] {
  const evidence = evidenceAgainst(mind, who);
  if (evidence.length > 0) return evidence;
  const talk = talkOf(mind);
  const count = Math.max(
    accusersOf(talk, who).filter((seat) => seat !== mind.seat).length,
    countAt(
      mind.view.ballots.filter(({ seat }) => seat !== mind.seat),
      who,
    ),
  );
  if (count >= 2 && styleOf(mind) === "avenger") return [{ key: "mob", who, count }];
  if (talk.suspects[who] === mind.seat) return [{ key: "grudge", who }];
  return [{ key: hasCase(outlook, who) && mind.view.day > 1 ? "leftOver" : "hunch", who }];
}

/** The evidence for a seat, strongest first. */
export function evidenceFor(mind: ClassicMind, who: Seat): Point[] {
  const { notes, view, seat } = mind;
  const { role, wolves } = at(notes.stories, who);
  const seer = trustedSeer(notes.stories, view);
  const isNotable = role !== null && role !== "villager" && role !== "werewolf";
  const alone = isNotable && copiesLeft(role, view) > 0 && claimants(notes.stories, role).length === 1;
  return aboutOthers(mind, [
    ...when(at(notes.stories, seat).cleared.includes(who), { key: "cleared", who }),
    ...wolves.flatMap((other) => when(shownAsWolf(view, other) === true, { key: "provedRight", who, other })),
    ...(seer === null ? [] : when(at(notes.stories, seer).cleared.includes(who), { key: "vouched", who, by: seer })),
    ...(alone ? [{ key: "unopposed", who, role } satisfies Point] : []),
    ...fromLynchings(mind, who).filter(({ key }) => key === "huntedWolf"),
  ]);
}
