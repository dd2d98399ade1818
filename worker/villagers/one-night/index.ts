import type { OneNightAction } from "../../../shared/one-night/actions.ts";
import { has } from "../../../shared/one-night/engine.ts";
import { knowledge } from "../../../shared/one-night/learned.ts";
import { SPEAKING_ROUNDS } from "../../../shared/one-night/options.ts";
import type { OneNightView, OwnCard } from "../../../shared/one-night/view.ts";
import type { Random } from "../../../shared/random.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { takeTurn, type Wish } from "../speech/floor.ts";
import { ballotDelay, pauseAfter } from "../speech/pace.ts";
import { because, say } from "../speech/say.ts";
import type { Cue, Mind, Move, Villager } from "../villager.ts";
import { rankBallots } from "./ballot.ts";
import { chanceThat } from "./belief.ts";
import { isHiding } from "./cover.ts";
import { favorsCircle, nextSeat } from "./forecast.ts";
import { caseAgainst } from "./grounds.ts";
import { chooseAtNight } from "./night.ts";
import { accusedBy, blankNotes, linesIn, note, type OneNightNotes } from "./notes.ts";
import { type Decision, type Outlook, outlookOf } from "./outlook.ts";
import { aim, calm, type Turn } from "./points.ts";
import { poseOf, poseWith } from "./pose.ts";
import { planLine } from "./speech.ts";
import { bearsOut, movedIn, type Story, storyOf } from "./story.ts";

type OneNightMind = Mind<OneNightView, OneNightNotes>;

/** For this many lines after the latest story, villagers may give their views of it unasked. */
const VIEWS = 5;

const outlookIn = (
  { seat, view, notes, people, aloud, level }: OneNightMind,
  story: Story,
  decision: Decision,
  random: Random,
): Outlook =>
  outlookOf({ seat, story }, { deck: view.deck, seats: notes.seats, people, aloud }, level, decision, random);

function stageOf({ seat, view: { phase }, notes, people }: OneNightMind): Turn["stage"] {
  if (phase.kind === "day") return phase.round === SPEAKING_ROUNDS ? "last word" : "stories";
  return notes.seats.every(({ story }, other) => story || other === seat || people.includes(other))
    ? "views"
    : "stories";
}

/** A seat's next line, given the night that it really had. */
export function speak(mind: OneNightMind, knows: Story, random: Random): ReturnType<typeof say> | null {
  const { talk } = mind.notes;
  const pose = poseOf(outlookIn(mind, knows, "line", random), random);
  const points = planLine({
    ...pose,
    voice: mind,
    talk,
    stage: stageOf(mind),
    isOpen: mind.view.phase.kind === "open",
  });
  return points.length > 0 ? say(mind, talk, points) : null;
}

/** Why a seat really votes as it does. */
function motive(outlook: Outlook, who: Seat): Point[] {
  const { seat, knows, hearing, belief } = outlook;
  if (isHiding(outlook)) {
    const chanceOn = (team: "wolves" | "tanner"): number =>
      chanceThat(belief, ({ sides }) => has(sides.teams[team], seat));
    return [chanceOn("tanner") > chanceOn("wolves") ? { key: "forMyself", who } : { key: "forWolves", who }];
  }
  const told = at(hearing.seats, seat).story;
  // A story that the table never heard is no part of the Minutes.
  const pose = poseWith(outlook, told && bearsOut(knows, told) ? told : { role: null, details: [] }, belief.worlds, [
    who,
  ]);
  if (favorsCircle(belief, seat, hearing) && who === nextSeat(seat, hearing.seats.length))
    return [calm(pose), { key: "keptCircle" }];
  const { grounds, source, rider, rests } = caseAgainst(who, pose);
  const isJoining =
    rests === "hunch" && hearing.seats.some((heard, other) => other !== seat && accusedBy(heard).includes(who));
  const reasons: Point[] = isJoining
    ? [{ key: "joined", who }]
    : [...source.slice(0, 1), ...grounds.slice(0, 1), ...rider];
  return [...reasons, ...aim(who, pose)];
}

export function vote(mind: OneNightMind, knows: Story, random: Random): Move<OneNightAction> & { target: Seat } {
  const outlook = outlookIn(mind, knows, "ballot", random);
  const target = at(rankBallots(outlook, random), 0);
  return { type: "vote", target, ...because(mind, mind.notes.talk, motive(outlook, target)) };
}

/** In an Open discussion. It follows from the Minutes alone, so who speaks when tells nothing of any card. */
function wishOf({ seat, notes: { seats } }: OneNightMind): Wish | null {
  const { story, spokeAfter = -1, wants } = at(seats, seat);
  const latest = Math.max(...seats.map(({ toldAfter = -1 }) => toldAfter));
  const news = `${latest}`;
  if (!story) return { rank: 0, news };
  const isMovedSince = seats.some(
    ({ story, toldAfter = -1 }, teller) => toldAfter > spokeAfter && movedIn(story, teller).includes(seat),
  );
  const lateness = linesIn(seats) - latest;
  if (isMovedSince && lateness <= 2 * VIEWS) return { rank: 1, news };
  return spokeAfter <= latest && lateness <= VIEWS ? { rank: wants ? 3 : 2, news } : null;
}

/** News that is still unread at dawn is a person's, and is left for them. */
const hasToRead = ({ own, phase }: OneNightView): boolean => phase.kind === "night" && !!own?.unread;

function cue(mind: OneNightMind): Cue | null {
  const { seat, view, notes, names, aloud } = mind;
  const { own, offer, phase } = view;
  if (own && hasToRead(view)) return { key: `read-${own.learned.length}`, afterMs: 0 };
  if (!offer) return null;
  if (phase.kind === "open") return takeTurn(mind, notes.talk, wishOf(mind));
  if (phase.kind === "day") return { key: `speak-${phase.round}`, afterMs: pauseAfter(notes.talk.letters, aloud) };
  return {
    key: offer.type === "night" ? `night-${own?.learned.length}` : offer.type,
    afterMs: offer.type === "vote" ? ballotDelay(seat, names.length) : 0,
  };
}

const nightOf = (own: OwnCard): Story => storyOf(knowledge(own));

function decide(mind: OneNightMind, random: Random): Move<OneNightAction>[] {
  const { own, offer } = mind.view;
  if (!own) return [];
  if (hasToRead(mind.view)) return [{ type: "gotIt", count: own.learned.length }];
  switch (offer?.type) {
    case "enter":
      return [{ type: "enter" }];
    case "night":
      return [{ type: "night", choice: chooseAtNight(offer.choices, own, random) }];
    case "speak": {
      const line = speak(mind, nightOf(own), random);
      return line ? [{ type: "speak", ...line }] : [];
    }
    case "vote":
      return [vote(mind, nightOf(own), random)];
    default:
      return [];
  }
}

export const oneNightVillager: Villager<OneNightView, OneNightAction, OneNightNotes> = {
  blankNotes,
  note,
  cue,
  decide,
};
