// What a seat says when it is asked, accused or contradicted. The answer comes first, and then its reason.
import type { Point } from "../../../shared/remarks.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import type { Prompt } from "../speech/conversation.ts";
import { courtesy } from "../speech/say.ts";
import { clashesOf } from "./clashes.ts";
import { changeOf, groundsFor } from "./grounds.ts";
import { accusedBy } from "./notes.ts";
import {
  account,
  beyondStory,
  calm,
  charge,
  circleCall,
  fresh,
  hasNews,
  opinionOf,
  pledge,
  reasonFor,
  SUSPECTS,
  type Turn,
  toldBy,
  wantsCircle,
} from "./points.ts";
import { detailsOf, isConfession } from "./story.ts";

function ballotAnswer(turn: Turn): Point[] {
  if (wantsCircle(turn)) return [circleCall(turn), calm(turn)];
  const who = at(turn.marks, 0);
  const isEarly = toldBy(turn).wants === undefined && at(turn.belief.culprit, who) < SUSPECTS;
  return [isEarly ? charge(who, turn) : pledge(who, turn), ...reasonFor(who, turn)];
}

function whyAnswer(turn: Turn, about: Seat | undefined): Point[] {
  const { wants, trusts = [] } = toldBy(turn);
  const who = about ?? accusedBy(toldBy(turn))[0];
  if (who === undefined && wants === "circle") return [calm(turn)];
  if (who !== undefined && accusedBy(toldBy(turn)).includes(who)) {
    return turn.marks.includes(who) ? reasonFor(who, turn) : ballotAnswer(turn);
  }
  if (who !== undefined) return opinionOf(who, turn);
  const [ground] = trusts.flatMap((friend) => groundsFor(friend, turn));
  if (ground) return [ground];
  const chose = turn.story.details.some(({ kind }) => kind !== "now" && kind !== "partner");
  return [{ key: chose && !hasNews(turn) ? "whim" : "nothingToExplain" }];
}

function roleAnswer(turn: Turn): Point[] {
  const points = account(turn);
  const [first] = points;
  return !hasNews(turn) && first?.key === "dealt" ? [{ ...first, key: "restate" }] : points;
}

function defense(by: Seat, turn: Turn): Point[] {
  const { story, speaker, stories } = turn;
  if (isConfession(story, speaker)) return [{ key: "cardIsGone", who: by }];
  const backer = otherSeats(stories.length, speaker).find(
    (seat) =>
      seat !== by && detailsOf(stories[seat], "saw").some((saw) => saw.seat === speaker && saw.role === story.role),
  );
  const backing: Point[] = backer === undefined ? [] : [{ key: "backsMe", by: backer }];
  return [{ key: "deny", who: by }, ...fresh(turn, backing)];
}

/** `by` has told a story that goes against the speaker's. */
function rebuttal(by: Seat, turn: Turn): Point[] {
  const clashes = beyondStory(turn, clashesOf(by, turn.speaker, turn));
  const news = fresh(turn, [...changeOf(by, turn), ...clashes.slice(0, 1)]);
  const isWolf = turn.marks[0] === by && at(turn.belief.culprit, by) > SUSPECTS && !hasNews(turn);
  return isWolf && !accusedBy(toldBy(turn)).includes(by) ? [...news, { key: "liar", who: by }] : news;
}

/** What a seat says to one prompt. It is empty if it has nothing to add. */
export function replyTo(prompt: Prompt, turn: Turn): Point[] {
  const { kind, by, about } = prompt;
  const polite = courtesy(prompt);
  if (polite) return [polite];
  switch (kind) {
    case "role":
      return roleAnswer(turn);
    case "night":
      return account(turn);
    case "vote":
      return ballotAnswer(turn);
    case "why":
      return whyAnswer(turn, about);
    case "about":
      return opinionOf(about ?? by, turn);
    case "accused":
      return defense(by, turn);
    case "challenged":
      return rebuttal(by, turn);
    default:
      return [];
  }
}
