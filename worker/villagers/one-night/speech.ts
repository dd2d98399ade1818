// A line is the answers that a seat owes, its story if that is news, and then whatever it has to add.
import type { Fact } from "../../../shared/claims/facts.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { accusersOf, gistOf, isQuestion, type Prompt } from "../speech/conversation.ts";
import { promptsFor } from "../speech/floor.ts";
import { factsIn } from "../speech/meaning.ts";
import { makeCase } from "../speech/say.ts";
import { traitsOf } from "../speech/traits.ts";
import { asideOf, goodWord } from "./asides.ts";
import { caseAgainst, changeOf } from "./grounds.ts";
import { accusedBy } from "./notes.ts";
import {
  account,
  aim,
  argued,
  bait,
  calm,
  charge,
  circleCall,
  firstOf,
  fresh,
  hasNews,
  opinionOf,
  others,
  pledge,
  proposersIn,
  SURE,
  type Turn,
  toldBy,
  wantsCircle,
} from "./points.ts";
import { replyTo } from "./replies.ts";
import { isConfession } from "./story.ts";

/** The suspicion at which the shyest and the boldest persona speak up, while stories are still being told. */
const SPEAKS_UP = { shy: 0.7, bold: 0.42 };
/** A line that has this many remarks takes no aside. */
const FULL = 4;
/** So many voices are enough for a circle. */
const CHORUS = 3;

const states = (points: readonly Point[], ...kinds: Fact["kind"][]): boolean =>
  points.flatMap(factsIn).some(({ kind }) => kinds.includes(kind));

const seatsJudged = (points: readonly Point[], ...kinds: ("accuses" | "trusts")[]): Seat[] =>
  points
    .flatMap(factsIn)
    .flatMap((fact) => ("seat" in fact && kinds.some((kind) => kind === fact.kind) ? [fact.seat] : []));

/** An accusation that nobody asked for: with something new, in three words, or not at all. */
function accusation(opening: Point & { who: Seat }, turn: Turn): Point[] {
  const evidence = caseAgainst(opening.who, turn);
  const isFirst = accusersOf(turn.talk, opening.who).length === 0;
  const grounds = isFirst || evidence.rests === "evidence" ? evidence.grounds : [];
  const [head, ...ground] = makeCase(turn.voice, turn.talk, opening, grounds);
  const source = isFirst ? evidence.source : fresh(turn, evidence.source.slice(0, 2));
  return head ? [head, ...argued(turn, ground, { ...evidence, source })] : [];
}

/** While stories are still being told, a seat speaks up only on evidence, and sooner if its persona is bold. */
function earlyView(turn: Turn): Point[] {
  const { belief, marks, voice } = turn;
  if (toldBy(turn).wants) return [];
  if (belief.noWolves > SURE && wantsCircle(turn)) return circleView(turn);
  const bar = SPEAKS_UP.shy + (SPEAKS_UP.bold - SPEAKS_UP.shy) * traitsOf(voice.persona).boldness;
  const who = marks.find((seat) => at(belief.culprit, seat) > bar && caseAgainst(seat, turn).rests === "evidence");
  return who === undefined ? [] : accusation(charge(who, turn), turn);
}

function circleView(turn: Turn): Point[] {
  const voices = proposersIn(turn).length;
  if (turn.stage !== "last word" && (toldBy(turn).wants === "circle" || voices >= CHORUS)) return [];
  return [...(voices === 0 ? fresh(turn, [calm(turn)]) : []), circleCall(turn)];
}

/** Whom the seat suspects, or its call for a circle, if it is time to say. */
function view(turn: Turn): Point[] {
  const { stage, marks, stories, hearing } = turn;
  const isLast = stage === "last word";
  const told = toldBy(turn);
  // A circle is not called for over the head of a person who has yet to be heard.
  const isEarly = !isLast && !hearing.aloud && wantsCircle(turn) && !stories.every(Boolean);
  if (stage === "stories" || isEarly) return earlyView(turn);
  if (wantsCircle(turn)) return circleView(turn);

  const who = at(marks, 0);
  if (!isLast && accusedBy(told).includes(who)) return [];
  const made = accusation(isLast || told.wants ? pledge(who, turn) : charge(who, turn), turn);
  // A seat that has changed its mind, or will not speak again, says so even if it has nothing to add.
  const stance = made.length === 0 && (isLast || told.wants) ? [pledge(who, turn)] : made;
  if (stance.length === 0) return [];
  const refusal = proposersIn(turn).map((proposer): Point => ({ key: "refuseCircle", who: proposer }));
  return [...fresh(turn, refusal.slice(0, 1)), ...stance, ...fresh(turn, aim(who, turn))];
}

/** What a seat makes of a person's accusation of a third. */
function secondOpinion(by: Seat, who: Seat, turn: Turn): Point[] {
  if (who === turn.marks[0] && !wantsCircle(turn)) {
    return firstOf([accusation(charge(who, turn), turn), [{ key: "agree", who }]]);
  }
  const opinion = opinionOf(who, turn);
  return states(opinion, "trusts") ? [{ key: "differ", who: by }, ...opinion] : opinion;
}

/** A person who has spoken to the table is heard out. */
function reaction({ by }: Prompt, turn: Turn): Point[] {
  const heard = at(turn.hearing.seats, by);
  const { spokeAfter = 0, toldAfter, wants, wantedIn, turns } = heard;
  if ((toldBy(turn).spokeAfter ?? -1) > spokeAfter) return [];
  if (wantedIn === turns && wants === "circle") {
    if (wantsCircle(turn)) return [circleCall(turn)];
    return [{ key: "refuseCircle", who: by }, ...opinionOf(at(turn.marks, 0), turn)];
  }
  const who = accusedBy(heard).find((seat) => wantedIn === turns && seat !== turn.speaker);
  if (who !== undefined) return secondOpinion(by, who, turn);
  if (toldAfter !== spokeAfter) return [];
  // A bare nod is for a person whom nobody has answered.
  const nod: Point[] = turn.talk.peopleLines > 0 && !hasNews(turn) ? [{ key: "noted", who: by }] : [];
  return firstOf([earlyView(turn), goodWord(turn, [by]), fresh(turn, bait(by, turn)), nod]);
}

/** Joins the parts of a line. It takes one side, judges a seat once, tells one night and makes no point twice. */
function joined(parts: readonly Point[][]): Point[] {
  const line: Point[] = [];
  for (const part of parts) {
    const judged = seatsJudged(line, "accuses", "trusts");
    const isSpent =
      (states(part, "accuses", "circle") && states(line, "accuses", "circle")) ||
      (states(part, "dealt") && states(line, "dealt")) ||
      seatsJudged(part, "accuses", "trusts").some((seat) => judged.includes(seat));
    if (!isSpent) line.push(...part.filter((point) => !line.some((said) => gistOf(said) === gistOf(point))));
  }
  return line;
}

/** What a seat says next. In an Open discussion that may be nothing. */
export function planLine(turn: Turn): Point[] {
  const { voice, talk, story, speaker, stage, isOpen } = turn;
  const prompts = promptsFor(voice, talk);
  const answers = prompts.filter(isQuestion).map((prompt) => replyTo(prompt, turn));
  const retort = firstOf(prompts.filter((prompt) => !isQuestion(prompt)).map((prompt) => replyTo(prompt, turn)));
  const news = hasNews(turn) ? account(turn) : [];
  const change = fresh(
    turn,
    others(turn).flatMap((who) => changeOf(who, turn)),
  ).slice(0, 1);
  // An answer that rests on a confession makes no sense before it.
  const owed = joined([isConfession(story, speaker) ? news : [], ...answers, news, retort, change]);
  // An answer stands alone where there will be another chance to speak.
  if (isOpen && answers.length > 0 && news.length === 0) return owed;

  const reactions = prompts.flatMap((prompt) =>
    prompt.kind === "news" && change.length === 0 ? reaction(prompt, turn) : [],
  );
  const isPledgeFirst = stage === "last word" && !states(reactions, "circle");
  const main = joined([owed, ...(isPledgeFirst ? [view(turn), reactions] : [reactions, view(turn)])]);
  const aside = main.length < FULL ? asideOf(turn, seatsJudged(main, "accuses")[0], states(main, "trusts")) : [];
  const line = joined([main, aside]);
  const mayPass = isOpen && prompts.every(({ to }) => to === null);
  return line.length > 0 || mayPass ? line : [pledge(at(turn.marks, 0), turn)];
}
