// What a villager says unasked. Nothing here reads its card, so a wolf sounds like anyone else.
import { countAt, targetOf } from "../../../shared/classic/history.ts";
import type { Random } from "../../../shared/random.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { accusersOf, type Conversation, isFresh, timesMade } from "../speech/conversation.ts";
import { agreeing, bestGround, makeCase } from "../speech/say.ts";
import { traitsOf } from "../speech/traits.ts";
import type { Ballot } from "./ballot.ts";
import type { Claim } from "./claims.ts";
import { evidenceFor, groundsAgainst } from "./grounds.ts";
import { type ClassicMind, isPerson } from "./notes.ts";
import { hasCase, type Outlook, seemsHonest, styleOf } from "./outlook.ts";
import { isTooQuiet } from "./stories.ts";

/** A villager about to speak. */
export interface Speaking {
  mind: ClassicMind;
  talk: Conversation;
  outlook: Outlook;
  /** The ballot that it means to cast now. */
  ballot: Ballot | null;
  random: Random;
}

/** The suspicion at which the meekest persona and the boldest call someone a wolf outright. */
const SURE = { meek: 0.95, bold: 0.5 };
/** So many accusations on a hunch are enough for one morning, and so many questions. */
const MOST_HUNCHES = 2;
const MOST_QUESTIONS = 2;

/** An accusation, as strong as the speaker's belief and its nature make it. */
export function chargeAgainst({ mind, outlook }: Speaking, who: Seat): Point & { who: Seat } {
  const { boldness } = traitsOf(mind.persona);
  if (!hasCase(outlook, who)) return { key: boldness > 0.6 ? "suspect" : "lean", who };
  return {
    key: at(outlook.suspicion, who) >= SURE.meek - boldness * (SURE.meek - SURE.bold) ? "denounce" : "suspect",
    who,
  };
}

export function claiming({ role, again, cornered, rival, wolves, cleared }: Claim): Point[] {
  const fresh: Point =
    rival === null ? { key: cornered ? "plead" : "dealt", role } : { key: "counter", who: rival, role };
  const findings: Point[] = [
    ...wolves.map((who): Point => ({ key: "saw", who, role: "werewolf" })),
    ...cleared.map((who): Point => ({ key: "cleared", who })),
  ];
  if (again && findings.length === 0) findings.push({ key: "nothingNew" });
  return [again ? { key: "restate", role } : fresh, ...findings];
}

/** Points out a change of story, and accuses its teller if that makes a case. */
export function catchingOut(speaking: Speaking, change: Point & { who: Seat }): Point[] {
  const { mind, talk, outlook } = speaking;
  const saidSo = talk.suspects[mind.seat] === change.who;
  return hasCase(outlook, change.who) && !saidSo ? [change, chargeAgainst(speaking, change.who)] : [change];
}

function goodWord({ mind, talk, outlook }: Speaking): Point[] {
  for (const who of outlook.wanted.toReversed()) {
    const trust: Point = { key: "trust", who };
    const grounds = evidenceFor(mind, who).filter((ground) => isFresh(talk, ground));
    if (grounds.length > 0 && seemsHonest(outlook, who) && isFresh(talk, trust) && timesMade(talk, "trust") === 0) {
      return [trust, ...bestGround(mind, talk, grounds)];
    }
  }
  return [];
}

/** A question for someone who has not spoken: a person, if there is one who types. */
function question({ mind, talk, outlook }: Speaking): Point[] {
  const unheard = outlook.wanted.filter((who) => at(talk.lines, who) === 0 && isFresh(talk, { key: "askVote", who }));
  const [who] = [
    ...unheard.filter((other) => isPerson(mind.view, other) && !mind.aloud),
    ...unheard.filter((other) => !isPerson(mind.view, other)),
  ];
  return who !== undefined && timesMade(talk, "askVote") < MOST_QUESTIONS ? [{ key: "askVote", who }] : [];
}

/** A first line of the day, if it has one that the table has not heard. The bold accuse on a hunch; the rest ask. */
export function opening(speaking: Speaking): Point[] {
  const { mind, talk, outlook, random } = speaking;
  const top = at(outlook.wanted, 0);
  const grounds = groundsAgainst(mind, outlook, top);
  const nerve = (traitsOf(mind.persona).boldness + Number(styleOf(mind) === "avenger")) / 2;
  const mayGuess = grounds[0]?.key !== "hunch" || timesMade(talk, "hunch") < MOST_HUNCHES;
  const accuses = hasCase(outlook, top) || (mayGuess && random() < nerve);
  const charge = accuses ? makeCase(mind, talk, chargeAgainst(speaking, top), grounds) : [];
  // With a wolf as good as caught, small talk would be out of place.
  if (charge.length > 0 || hasCase(outlook, top)) return charge;
  const undecided: Point[] = [{ key: "undecided" }];
  const choices = [goodWord(speaking), question(speaking), undecided.filter((point) => isFresh(talk, point))];
  return choices.find((points) => points.length > 0) ?? [];
}

/** A ballot's words. It needs none if it does what its owner said, or joins a case that has been made. */
export function voting({ mind, talk, outlook }: Speaking, { target: who, why }: Ballot): Point[] {
  const suspect = targetOf(mind.view.ballots, mind.seat) ?? talk.suspects[mind.seat] ?? null;
  if (talk.suspects[mind.seat] === who) return [];
  if (why === "settled") {
    return accusersOf(talk, who).length < 2 || timesMade(talk, "giveWay") === 0 ? [{ key: "giveWay", who }] : [];
  }
  const { wolves } = at(mind.notes.stories, mind.seat);
  if (wolves.includes(who)) return suspect === null ? [] : [{ key: "vote", who }];
  const charge: Point & { who: Seat } = { key: suspect === null ? "vote" : "rethink", who };
  const grounds = groundsAgainst(mind, outlook, who).filter(
    ({ key }) => key !== "hunch" || timesMade(talk, key) <= MOST_HUNCHES,
  );
  const points = makeCase(mind, talk, charge, grounds);
  if (points.length === 0 && isTooQuiet(at(mind.notes.stories, mind.seat), mind.view.day))
    return [agreeing(talk, charge)];
  // Going back on its word in silence would look like a ballot out of nowhere.
  return points.length === 0 && suspect !== null && countAt(mind.view.ballots, who) < 2 ? [charge] : points;
}
