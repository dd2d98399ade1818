// What a seat may add to a line that has room. It adds one at most, and none that has been said.
import { SPEAKING_ROUNDS } from "../../../shared/one-night/options.ts";
import { cardOf } from "../../../shared/one-night/roles/index.ts";
import type { Point } from "../../../shared/remarks.ts";
import { copiesOf } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { timesMade } from "../speech/conversation.ts";
import { chanceThat } from "./belief.ts";
import { namesPartner } from "./clashes.ts";
import { creditOf } from "./grounds.ts";
import { bait, firstOf, fresh, others, type Turn, toldBy, vouching } from "./points.ts";
import { cardNamed, detailsOf, factsOf, heldIn, isConfession, isVague } from "./story.ts";

/** A seat takes up another's word that its card was moved, above this chance that the story is true. */
const HEEDED = 0.3;
/** A second suspect is worth naming above this chance of a wolf. */
const RUNNER_UP = 0.2;
/** So often in a game is enough for an aside of one kind. */
const MOST_TIMES = 2;

const sparingly = (turn: Turn, points: readonly Point[]): Point[] =>
  fresh(turn, points)
    .filter(({ key }) => timesMade(turn.talk, key) < MOST_TIMES)
    .slice(0, 1);

/** How another seat's story moves the speaker's card. */
function moveBy(by: Seat, { stories, speaker }: Turn): Point[] {
  const [swap] = detailsOf(stories[by], "swapped").filter(({ seats }) => seats.includes(speaker));
  const other = swap?.seats.find((seat) => seat !== speaker && seat !== by);
  if (other !== undefined) return [{ key: "wasSwapped", by, other }];
  if (detailsOf(stories[by], "robbed")[0]?.seat === speaker) return [{ key: "wasRobbed", by }];
  return detailsOf(stories[by], "gave")[0]?.seat === speaker ? [{ key: "wasHanded", by }] : [];
}

/** What the seat makes of a move of its card that it did not see, and what it may hold now. */
function ownCard(turn: Turn): Point[] {
  const { speaker, story, belief, deck } = turn;
  const lookedLast = detailsOf(story, "now").length > 0 && detailsOf(story, "robbed").length === 0;
  if (lookedLast || isConfession(story, speaker)) return [];
  const moves = others(turn).flatMap((by) => (creditOf(by, turn) > HEEDED ? moveBy(by, turn) : []));
  const [news] = fresh(turn, moves.slice(0, 1));
  if (!news && (moves.length > 0 || detailsOf(story, "drank").length === 0)) return [];

  const role = deck.find(
    (card) => chanceThat(belief, ({ cards, origins }) => cards[at(origins, speaker)]?.name === card) > 0.5,
  );
  const isWorthSaying = role && role !== heldIn(story, speaker) && cardOf(role).team === "village";
  const guess = isWorthSaying && news?.key !== "wasRobbed" ? fresh(turn, [{ key: "mayBe", role }]) : [];
  return news ? [news, ...guess] : guess;
}

/** A question for a person who can still answer, and has told nothing or too little. Villagers need no asking. */
function question(turn: Turn): Point[] {
  const { stage, isOpen, hearing } = turn;
  const { seats, people, aloud } = hearing;
  const asks = others(turn).flatMap((who): Point[] => {
    const { story, turns, wants } = at(seats, who);
    if (!people.includes(who) || (!isOpen && turns >= SPEAKING_ROUNDS)) return [];
    if (!story) return turns > 0 || stage !== "stories" ? [{ key: aloud ? "askToType" : "askRole", who }] : [];
    if (isVague(story) && !isConfession(story, who)) return [{ key: story.role ? "askNight" : "askRole", who }];
    return !wants && !aloud && stage !== "stories" ? [{ key: "askVote", who }] : [];
  });
  return fresh(turn, asks).slice(0, 1);
}

/** A good word that nobody has said yet, for the first of these seats to have earned one. */
export function goodWord(turn: Turn, among: readonly Seat[]): Point[] {
  const { stage, stories } = turn;
  // That nobody has contested a claim says little until most have spoken, and gets dull.
  const isEarly = stage === "stories" && stories.filter(Boolean).length <= stories.length / 2;
  const isThin = ({ key }: Point): boolean =>
    (key === "unopposed" || key === "roomFor") && (isEarly || timesMade(turn.talk, key) >= MOST_TIMES);
  const words = among.filter((who) => !toldBy(turn).trusts?.includes(who)).map((who) => vouching(who, turn));
  return firstOf(words.filter((points) => fresh(turn, points.slice(-1)).length > 0 && !points.some(isThin)));
}

/** Once every seat has had its say: a Village card that no story has a place for. */
function unclaimed(turn: Turn): Point[] {
  const { stories, deck, hearing } = turn;
  if (stories.some((story, seat) => !story && at(hearing.seats, seat).turns === 0)) return [];
  const named = stories.flatMap((story) =>
    (story ? factsOf(story) : []).flatMap((fact) => ("role" in fact ? [fact.role] : [])),
  );
  const missing = deck.filter(
    (role) => cardOf(role).team === "village" && copiesOf(role, deck) === 1 && !named.includes(role),
  );
  return sparingly(
    turn,
    missing.map((role) => ({ key: "unclaimed", role })),
  );
}

/** `accused` is the seat that the line has just accused. */
function runnerUp(turn: Turn, accused: Seat | undefined): Point[] {
  const who = turn.marks.find((seat) => seat !== accused && at(turn.belief.culprit, seat) > RUNNER_UP);
  return who === undefined || accused === undefined ? [] : sparingly(turn, [{ key: "runnerUp", who }]);
}

/** `accused` is the seat that the line has accused, and `hasPraised` whether it has vouched for one. */
export function asideOf(turn: Turn, accused: Seat | undefined, hasPraised: boolean): Point[] {
  const { speaker, story, stories, stage, isOpen } = turn;
  const rest = others(turn).filter((who) => who !== accused);
  const praise = (among: readonly Seat[]): Point[] => (hasPraised ? [] : goodWord(turn, among));
  const known = rest.filter(
    (who) => namesPartner(story, who) || cardNamed(stories[who], speaker) || cardNamed(story, who),
  );
  const pressing = firstOf([praise(known), ownCard(turn), question(turn)]);
  if (pressing.length > 0) return pressing;
  if (stage === "stories") return isOpen ? [] : unclaimed(turn);
  const warning = sparingly(
    turn,
    rest.flatMap((who) => (who === turn.marks[0] ? [] : bait(who, turn))),
  );
  return isOpen ? warning : firstOf([warning, runnerUp(turn, accused), praise(rest), unclaimed(turn)]);
}
