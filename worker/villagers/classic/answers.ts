// What a villager says when it is addressed. The answer comes first, and then its reason.
import { targetOf } from "../../../shared/classic/history.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { isFresh, type Prompt } from "../speech/conversation.ts";
import { bestGround, courtesy, makeCase } from "../speech/say.ts";
import { admitsVillager } from "./claims.ts";
import { evidenceAgainst, evidenceFor, groundsAgainst } from "./grounds.ts";
import { isPerson } from "./notes.ts";
import { hasCase, seemsHonest } from "./outlook.ts";
import { chargeAgainst, type Speaking } from "./speeches.ts";

const MOST_FINDINGS = 3;

function ownCard({ mind }: Speaking): Point {
  const { role } = at(mind.notes.stories, mind.seat);
  if (role && role !== "werewolf") return { key: "restate", role };
  return admitsVillager(mind) ? { key: "dealt", role: "villager" } : { key: "withhold" };
}

function ownNight(speaking: Speaking): Point[] {
  const { notes, seat, view } = speaking.mind;
  const card = ownCard(speaking);
  if (!("role" in card)) return [card];
  if (card.role !== "seer") return [card, { key: card.role === "doctor" ? "guardsSecret" : "slept" }];
  const { wolves, cleared } = at(notes.stories, seat);
  const findings = [
    ...cleared.map((who): Point & { who: Seat } => ({ key: "cleared", who })),
    ...wolves.map((who): Point & { who: Seat } => ({ key: "saw", who, role: "werewolf" })),
  ].filter(({ who }) => view.living.includes(who));
  return [card, ...(findings.length > 0 ? findings.slice(-MOST_FINDINGS) : [{ key: "nothingNew" } satisfies Point])];
}

const whyAgainst = ({ mind, talk, outlook }: Speaking, who: Seat): Point[] =>
  bestGround(mind, talk, groundsAgainst(mind, outlook, who));

/** Whom it votes for, or else would. */
function ownChoice(speaking: Speaking): Point[] {
  const { mind, outlook, ballot } = speaking;
  const cast = ballot?.target ?? targetOf(mind.view.ballots, mind.seat);
  const who = cast ?? at(outlook.wanted, 0);
  return [cast === null ? chargeAgainst(speaking, who) : { key: "vote", who }, ...whyAgainst(speaking, who)];
}

/** The reason for its latest stance, and a second if it has one. */
function ownReason(speaking: Speaking, about: Seat | undefined): Point[] {
  const { mind, talk, outlook } = speaking;
  const { trusting, trusted } = at(mind.notes.stories, mind.seat);
  const suspect = targetOf(mind.view.ballots, mind.seat) ?? talk.suspects[mind.seat] ?? null;
  const who = about ?? (trusting && at(talk.lines, mind.seat) > 0 ? trusted.at(-1) : suspect) ?? null;
  if (who === null) return ownChoice(speaking);
  if (who !== suspect) return opinionOf(speaking, who);
  const grounds = groundsAgainst(mind, outlook, who);
  const first = bestGround(mind, talk, grounds);
  return [...first, ...grounds.filter(({ key }) => key !== first[0]?.key).slice(0, 1)];
}

function opinionOf(speaking: Speaking, who: Seat): Point[] {
  const { mind, talk, outlook } = speaking;
  if (who === mind.seat) return [ownCard(speaking)];
  if (!mind.view.living.includes(who)) return [{ key: "buried", who }];
  const isOwnSuspect = talk.suspects[mind.seat] === who || targetOf(mind.view.ballots, mind.seat) === who;
  const honest = seemsHonest(outlook, who);
  if (hasCase(outlook, who) || (isOwnSuspect && !honest))
    return [chargeAgainst(speaking, who), ...whyAgainst(speaking, who)];
  const [inFavor, against] = [evidenceFor(mind, who), evidenceAgainst(mind, who)];
  if (honest) {
    const elsewhere: Point[] = outlook.wanted[0] === who ? [] : [{ key: "likelierElsewhere", who }];
    return [{ key: "trust", who }, ...(inFavor.length > 0 ? bestGround(mind, talk, inFavor) : elsewhere)];
  }
  const known = [against, inFavor].flatMap((points) => bestGround(mind, talk, points));
  return [{ key: "unsure", who }, ...(known.length > 0 ? known : [{ key: "nothingKnown", who } satisfies Point])];
}

/** A denial, and then the accuser's own record, a better suspect, or its card. */
function defence(speaking: Speaking, by: Seat): Point[] {
  const { mind, talk, outlook } = speaking;
  const denial: Point = { key: "deny", who: by };
  const who = hasCase(outlook, by) ? by : at(outlook.wanted, 0);
  const evidence = evidenceAgainst(mind, who).filter((point) => isFresh(talk, point));
  if (evidence.length > 0) return [denial, chargeAgainst(speaking, who), ...bestGround(mind, talk, evidence)];
  const card = ownCard(speaking);
  return card.key === "withhold" || !isPerson(mind.view, by) ? [denial] : [denial, card];
}

function rebuttal(speaking: Speaking, who: Seat): Point[] {
  const { mind, talk } = speaking;
  const grounds = evidenceAgainst(mind, who).filter(({ key }) => key === "wrongAboutMe" || key === "myCard");
  return [{ key: "liar", who }, ...bestGround(mind, talk, grounds)];
}

/** What it makes of a person's claim or accusation. Nothing, if it has nothing to add. */
function reaction(speaking: Speaking, person: Seat): Point[] {
  const { mind, talk, outlook } = speaking;
  if (!mind.view.living.includes(person)) return [];
  const fresh = (points: Point[]): Point[] => points.filter((point) => isFresh(talk, point));
  const doubts = fresh(evidenceAgainst(mind, person));
  if (doubts.length > 0 && hasCase(outlook, person)) {
    return [chargeAgainst(speaking, person), ...bestGround(mind, talk, doubts)];
  }
  const credit = fresh(evidenceFor(mind, person).filter(({ key }) => key === "unopposed"));
  if (credit.length > 0 && seemsHonest(outlook, person)) return [{ key: "trust", who: person }, ...credit];

  const { trusting, trusted, role } = at(mind.notes.stories, person);
  const who = (trusting ? trusted.at(-1) : talk.suspects[person]) ?? null;
  if (who === null) return role === "seer" ? [] : fresh([{ key: "askVote", who: person }]);
  if (who === mind.seat) return [];
  const suspects = hasCase(outlook, who) || (!trusting && who === outlook.wanted[0]);
  if (suspects && !trusting) {
    return makeCase(mind, talk, chargeAgainst(speaking, who), groundsAgainst(mind, outlook, who));
  }
  const opinion = opinionOf(speaking, who);
  if (opinion[0]?.key === "unsure") return trusting ? [] : fresh([{ key: "wantProof", who }]);
  if (fresh(opinion).length < opinion.length) return [];
  const differs = opinion[0]?.key === "trust" ? !trusting : suspects;
  return differs ? [{ key: "differ", who: person }, ...opinion] : opinion;
}

export function answerTo(speaking: Speaking, prompt: Prompt): Point[] {
  const { kind, by, about } = prompt;
  switch (kind) {
    case "role":
      return [ownCard(speaking)];
    case "night":
      return ownNight(speaking);
    case "vote":
      return ownChoice(speaking);
    case "why":
      return ownReason(speaking, about);
    case "about":
      return opinionOf(speaking, about ?? by);
    case "accused":
      return defence(speaking, by);
    case "challenged":
      return rebuttal(speaking, by);
    case "news":
      return reaction(speaking, by);
    default:
      return [courtesy(prompt) ?? []].flat();
  }
}
