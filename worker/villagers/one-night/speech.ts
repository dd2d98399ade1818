// A line is the answers that a seat owes, its story if that is news, and then whatever it has to add.
import { cardOf } from "../../../shared/one-night/roles/index.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import { accusersOf, gistOf, isFresh, type Prompt } from "../speech/conversation.ts";
import { promptsFor } from "../speech/floor.ts";
import { factsIn } from "../speech/meaning.ts";
import { makeCase } from "../speech/say.ts";
import { traitsOf } from "../speech/traits.ts";
import { chanceThat } from "./belief.ts";
import { namesPartner } from "./clashes.ts";
import { caseAgainst, changeOf, creditOf } from "./grounds.ts";
import { accusedBy } from "./notes.ts";
import {
  account,
  aim,
  argued,
  bait,
  calm,
  charge,
  circleCall,
  hasNews,
  opinionOf,
  pledge,
  proposersIn,
  replyTo,
  SURE,
  type Turn,
  toldBy,
  vouching,
  wantsCircle,
} from "./replies.ts";
import { cardNamed, detailsOf, heldIn, isConfession, isVague } from "./story.ts";

/** How far the talk has come: stories are still being told, it is time for views, or this is the seat's last word. */
export type Stage = "stories" | "views" | "last word";

/** The suspicion at which the shyest and the boldest persona speak up, while stories are still being told. */
const SPEAKS_UP = { shy: 0.7, bold: 0.42 };
/** A line that has this many remarks takes no aside. */
const FULL = 4;
/** So many voices are enough for a circle. */
const CHORUS = 3;

/** The other seats: people first, then from the latest speaker backward. */
function others({ speaker, hearing: { seats, people } }: Turn): Seat[] {
  const rank = (seat: Seat): number =>
    (people.includes(seat) ? Number.MAX_SAFE_INTEGER : 0) / 2 + (at(seats, seat).spokeAfter ?? -1);
  return otherSeats(seats.length, speaker).sort((one, other) => rank(other) - rank(one));
}

const fresh = ({ talk }: Turn, points: readonly Point[]): Point[] => points.filter((point) => isFresh(talk, point));
const firstOf = (options: readonly Point[][]): Point[] => options.find(({ length }) => length > 0) ?? [];
const states = (points: readonly Point[], ...kinds: string[]): boolean =>
  points.flatMap(factsIn).some(({ kind }) => kinds.includes(kind));

/** An accusation that nobody asked for: with something new, in three words, or not at all. */
function accusation(opening: Point & { who: Seat }, turn: Turn): Point[] {
  const evidence = caseAgainst(opening.who, turn);
  const isFirst = accusersOf(turn.talk, opening.who).length === 0;
  const [head, ...ground] = makeCase(turn.voice, turn.talk, opening, evidence.solid || isFirst ? evidence.grounds : []);
  const source = isFirst ? evidence.source : fresh(turn, evidence.source.slice(0, 2));
  return head ? [head, ...argued(turn, ground, { ...evidence, source })] : [];
}

/** Whom the seat suspects, or its call for a circle, if it is time to say. */
function view(turn: Turn, stage: Stage): Point[] {
  const { belief, marks, voice } = turn;
  const told = toldBy(turn);
  const proposers = proposersIn(turn);
  const isLast = stage === "last word";
  if (wantsCircle(turn) && (stage !== "stories" || belief.noWolves > SURE)) {
    if (!isLast && (told.wants === "circle" || proposers.length >= CHORUS)) return [];
    return [...(proposers.length === 0 ? fresh(turn, [calm(turn)]) : []), circleCall(turn)];
  }
  const who = at(marks, 0);
  if (!isLast && accusedBy(told).includes(who)) return [];
  if (stage === "stories") {
    const bar = SPEAKS_UP.shy + (SPEAKS_UP.bold - SPEAKS_UP.shy) * traitsOf(voice.persona).boldness;
    const [suspect] = marks.filter((seat) => at(belief.wolfNow, seat) > bar && caseAgainst(seat, turn).solid);
    return suspect === undefined || told.wants ? [] : accusation(charge(suspect, turn), turn);
  }
  const refusal = fresh(
    turn,
    proposers.slice(0, 1).map((by): Point => ({ key: "refuseCircle", who: by })),
  );
  const made = accusation(isLast || told.wants ? pledge(who, turn) : charge(who, turn), turn);
  // A seat that has changed its mind, or will not speak again, says so even if it has nothing to add.
  const isOwed = isLast || accusedBy(told).length > 0;
  const stance = made.length === 0 && isOwed ? [pledge(who, turn)] : made;
  return stance.length === 0 ? [] : [...refusal, ...stance, ...fresh(turn, aim(who, turn))];
}

/** What the seat makes of hearing that its card was moved, and what it may hold now. */
export function ownCard(turn: Turn): Point[] {
  const { speaker, story, stories, belief, deck } = turn;
  if (isConfession(story, speaker)) return [];
  const sawLast = detailsOf(story, "now").length > 0 && detailsOf(story, "robbed").length === 0;
  const moves = others(turn).flatMap((by): Point[] => {
    if (sawLast || creditOf(by, turn) < 0.3) return [];
    const [other] = detailsOf(stories[by], "swapped")
      .flatMap(({ seats }) => (seats.includes(speaker) ? seats : []))
      .filter((seat) => seat !== speaker);
    if (other !== undefined && other !== by) return [{ key: "wasSwapped", by, other }];
    if (detailsOf(stories[by], "robbed")[0]?.seat === speaker) return [{ key: "wasRobbed", by }];
    return detailsOf(stories[by], "gave")[0]?.seat === speaker ? [{ key: "wasHanded", by }] : [];
  });
  const drank = detailsOf(story, "drank").length > 0;
  const [news] = moves;
  if (news ? !isFresh(turn.talk, news) : !drank) return [];
  const role = deck.find(
    (card) => chanceThat(belief, ({ cards, origins }) => cards[at(origins, speaker)]?.name === card) > 0.5,
  );
  const isGuess =
    role && role !== heldIn(story, speaker) && cardOf(role).team === "village" && news?.key !== "wasRobbed";
  return [...moves.slice(0, 1), ...(isGuess ? fresh(turn, [{ key: "mayBe", role }]) : [])];
}

/** A question for a seat that can still answer, and has told nothing or too little. */
function question(turn: Turn, stage: Stage, isOpen: boolean): Point[] {
  const { seats, people, aloud } = turn.hearing;
  const asks = others(turn).flatMap((who): Point[] => {
    const { story, turns, wants } = at(seats, who);
    // Villagers tell their stories unasked.
    if (!people.includes(who) || (!isOpen && turns >= 2)) return [];
    if (!story) return turns > 0 || stage !== "stories" ? [{ key: aloud ? "askToType" : "askRole", who }] : [];
    if (isVague(story)) return [{ key: story.role ? "askNight" : "askRole", who }];
    return !wants && !aloud && stage !== "stories" ? [{ key: "askVote", who }] : [];
  });
  return fresh(turn, asks).slice(0, 1);
}

/** A good word that nobody has said yet, for the first of these seats to have earned one. */
const goodWord = (turn: Turn, among: readonly Seat[]): Point[] =>
  firstOf(
    among
      .filter((who) => !toldBy(turn).trusts?.includes(who))
      .map((who) => vouching(who, turn))
      .filter((points) => fresh(turn, points.slice(-1)).length > 0),
  );

/** A person who has spoken to the table is heard out. */
function reaction({ by }: Prompt, turn: Turn): Point[] {
  const { seats } = turn.hearing;
  const { spokeAfter, toldAfter, wants, wantedIn, turns } = at(seats, by);
  const [who] = wantedIn === turns ? accusedBy(at(seats, by)) : [];
  if (wants === "circle" && wantedIn === turns) {
    return wantsCircle(turn)
      ? [circleCall(turn)]
      : [{ key: "refuseCircle", who: by }, ...opinionOf(at(turn.marks, 0), turn)];
  }
  if (who !== undefined && who !== turn.speaker) {
    if (who === turn.marks[0] && !wantsCircle(turn))
      return firstOf([accusation(charge(who, turn), turn), [{ key: "agree", who }]]);
    const opinion = opinionOf(who, turn);
    return states(opinion, "trusts") ? [{ key: "differ", who: by }, ...opinion] : opinion;
  }
  if (toldAfter !== spokeAfter) return [];
  return firstOf([
    view(turn, "stories"),
    goodWord(turn, [by]),
    fresh(turn, bait(by, turn)),
    [{ key: "noted", who: by }],
  ]);
}

/** Drops what a line has said already, and any word of trust for a seat that it accuses. */
function tidied(parts: readonly Point[][]): Point[] {
  const line: Point[] = [];
  for (const part of parts) {
    const takesSides = states(part, "accuses", "circle") && states(line, "accuses", "circle");
    const judged = line
      .flatMap(factsIn)
      .flatMap((fact) => (fact.kind === "accuses" || fact.kind === "trusts" ? [fact.seat] : []));
    const repeats = part
      .flatMap(factsIn)
      .some((fact) => (fact.kind === "accuses" || fact.kind === "trusts") && judged.includes(fact.seat));
    if (takesSides || repeats || (states(part, "dealt") && states(line, "dealt"))) continue;
    line.push(
      ...part.filter((point) => !line.some((said) => said.key === point.key && gistOf(said) === gistOf(point))),
    );
  }
  return line;
}

/** What a seat says next. In an Open discussion that may be nothing. */
export function planLine(turn: Turn, stage: Stage, isOpen: boolean): Point[] {
  const { voice, talk, story } = turn;
  const prompts = promptsFor(voice, talk);
  const isQuestion = ({ kind }: Prompt): boolean => !["accused", "trusted", "challenged", "news"].includes(kind);
  const answers = prompts.filter(isQuestion).map((prompt) => replyTo(prompt, turn));
  const retorts = prompts.filter((prompt) => !isQuestion(prompt)).map((prompt) => replyTo(prompt, turn));
  const news = hasNews(turn) ? account(turn) : [];
  const changes = fresh(
    turn,
    others(turn).flatMap((who) => changeOf(who, turn)),
  ).slice(0, 1);
  const owed = tidied([...answers, news, firstOf(retorts), changes]);
  // An answer stands alone where there will be another chance to speak.
  if (isOpen && answers.length > 0 && news.length === 0) return owed;

  const reactions = prompts
    .filter(({ kind }) => kind === "news" && changes.length === 0)
    .map((prompt) => reaction(prompt, turn));
  const stance = view(turn, stage);
  const main = tidied([
    owed,
    ...(stage === "last word" && !states(reactions.flat(), "circle") ? [stance, ...reactions] : [...reactions, stance]),
  ]);
  const known = others(turn).filter(
    (who) => namesPartner(story, who) || cardNamed(turn.stories[who], turn.speaker) || cardNamed(story, who),
  );
  const asides = [
    goodWord(turn, known),
    ownCard(turn),
    question(turn, stage, isOpen),
    stage === "stories"
      ? []
      : fresh(
          turn,
          others(turn).flatMap((who) => (who === turn.marks[0] ? [] : bait(who, turn))),
        ).slice(0, 1),
    stage === "stories" || isOpen ? [] : goodWord(turn, others(turn)),
  ];
  const line = main.length < FULL ? tidied([main, firstOf(asides)]) : main;
  return line.length > 0 || (isOpen && prompts.every(({ to }) => to === null))
    ? line
    : [pledge(at(turn.marks, 0), turn)];
}
