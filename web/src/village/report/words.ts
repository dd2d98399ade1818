import { describeFact } from "../../../../shared/claims/describe.ts";
import { isOpinion, type Mark, type MarkedClaim, type MarkedStatement } from "../../../../shared/claims/marks.ts";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { listOf } from "../../language/words.ts";
import type { NameOf } from "../sentences.ts";

/** A heading and its lines, for a report that is copied as text. */
export type Passage = [title: string, lines: string[]];

export const HEADLINES: Record<OneNightTeam, string> = {
  village: "The Village won",
  wolves: "The Wolves won",
  tanner: "The Tanner won",
};

const CLAIM_MARKS: Record<Mark, string> = {
  true: "True",
  false: "False",
  "true-when-dealt": "True when dealt",
  "true-when-seen": "True when seen",
};
/** An opinion is about the cards as they ended, so one that fitted only the deal was wrong. */
const OPINION_MARKS: Record<Mark, string> = {
  true: "Right",
  false: "Wrong",
  "true-when-dealt": "Wrong: the card had moved",
  "true-when-seen": "Wrong: the card had moved",
};

const NUMBERS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(" ");

/** "no votes", "one vote", "17 votes". */
export const counted = (count: number, noun: string): string =>
  `${NUMBERS[count] ?? count} ${noun}${count === 1 ? "" : "s"}`;

/** Only for a sentence that opens with our own words: a name keeps the case that its owner gave it. */
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export const markName = ({ claim, mark }: MarkedClaim): string =>
  (isOpinion(claim) ? OPINION_MARKS : CLAIM_MARKS)[mark];

/** The ballots by whom they were on, the most first. */
export function piles(ballots: readonly { seat: Seat; target: Seat }[]): { target: Seat; voters: Seat[] }[] {
  return [...new Set(ballots.map(({ target }) => target))]
    .map((target) => ({ target, voters: ballots.filter((each) => each.target === target).map(({ seat }) => seat) }))
    .toSorted((one, other) => other.voters.length - one.voters.length);
}

export const pileLines = (ballots: readonly { seat: Seat; target: Seat }[], name: NameOf): string[] =>
  piles(ballots).map(
    ({ target, voters }) => `${name(target)}: ${counted(voters.length, "vote")}, from ${listOf(voters.map(name))}.`,
  );

export function statementLine({ seat, text, claims }: MarkedStatement, names: readonly string[]): string {
  const marks = claims.map((each) => `${describeFact(each.claim, names)}: ${markName(each).toLowerCase()}`);
  return `${names[seat]}: “${text}”${marks.length > 0 ? ` [${marks.join("; ")}]` : ""}`;
}

export const plainText = (passages: readonly Passage[]): string =>
  passages
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title.toUpperCase(), ...lines].join("\n"))
    .join("\n\n");
