import type { ClassicAction } from "../../../shared/classic/actions.ts";
import type { Hour } from "../../../shared/classic/view.ts";
import type { Random } from "../../../shared/random.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at } from "../../../shared/seats.ts";
import { gistOf, type Prompt } from "../speech/conversation.ts";
import { promptsFor } from "../speech/floor.ts";
import { factsIn } from "../speech/meaning.ts";
import { because, say } from "../speech/say.ts";
import type { Move } from "../villager.ts";
import { answerTo } from "./answers.ts";
import { ballotOf, reasonFor } from "./ballot.ts";
import { claimOf } from "./claims.ts";
import { type ClassicMind, talkOf } from "./notes.ts";
import { outlookOf } from "./outlook.ts";
import { catchingOut, claiming, opening, type Speaking, voting } from "./speeches.ts";
import { type Urge, unremarkedChange, urgeOf } from "./urges.ts";

/** A claim answers these for itself. */
const MET_BY_A_CLAIM: readonly Prompt["kind"][] = ["role", "night", "accused", "challenged", "news"];

/** Two answers in one line may make the same point, or accuse the same seat. */
function once(points: readonly Point[]): Point[] {
  const gists = points.map((point) => {
    const [fact] = factsIn(point);
    return fact?.kind === "accuses" ? `accuses ${fact.seat}` : gistOf(point);
  });
  return points.filter((_, index) => gists.indexOf(at(gists, index)) === index);
}

function unasked(speaking: Speaking, urge: Urge | null): Point[] {
  const { mind, talk, ballot } = speaking;
  if (ballot) return voting(speaking, ballot);
  const waits = urge === "open" || (urge === "vote" && at(talk.lines, mind.seat) === 0);
  return waits ? opening(speaking) : [];
}

function pointsFor(speaking: Speaking, urge: Urge | null, prompts: readonly Prompt[]): Point[] {
  const { mind, outlook, random } = speaking;
  const answers = (some: readonly Prompt[]): Point[] => some.flatMap((prompt) => answerTo(speaking, prompt));
  const claim = claimOf(mind, outlook, random);
  if (claim) return [...claiming(claim), ...answers(prompts.filter(({ kind }) => !MET_BY_A_CLAIM.includes(kind)))];
  const change = urge === "catchOut" && unremarkedChange(mind);
  if (change) return [...answers(prompts.filter(({ kind }) => kind !== "news")), ...catchingOut(speaking, change)];
  return prompts.length > 0 ? answers(prompts) : unasked(speaking, urge);
}

function movesFor(mind: ClassicMind, hour: Hour, prompts: readonly Prompt[], random: Random): Move<ClassicAction>[] {
  const talk = talkOf(mind);
  const urge = urgeOf(mind, hour);
  if (!urge && prompts.length === 0) return [];
  const outlook = outlookOf(mind, random);
  // A claim changes what its maker is supposed to know, so the ballot waits until the claim has been heard.
  const purpose = prompts.length > 0 || urge === null ? "answer" : urge;
  const ballot = urge === "claim" || urge === "catchOut" ? null : ballotOf(mind, outlook, purpose, hour);
  const points = once(pointsFor({ mind, talk, outlook, ballot, random }, urge, prompts));

  const moves: Move<ClassicAction>[] =
    points.length > 0 ? [{ type: "speak", to: "all", ...say(mind, talk, points) }] : [];
  const announced = points.flatMap(factsIn).some((fact) => fact.kind === "accuses" && fact.seat === ballot?.target);
  if (!ballot || (purpose === "answer" && !announced)) return moves;
  const reason = because(mind, talk, reasonFor(mind, outlook, ballot), mind.view.day);
  return [...moves, { type: "vote", target: ballot.target, ...reason }];
}

export function dayMoves(mind: ClassicMind, hour: Hour, random: Random): Move<ClassicAction>[] {
  const prompts = mind.view.hurried ? [] : promptsFor(mind, talkOf(mind));
  const answer = prompts.length > 0 ? movesFor(mind, hour, prompts, random) : [];
  return answer.length > 0 ? answer : movesFor(mind, hour, [], random);
}
