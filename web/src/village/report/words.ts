import { isOpinion, type MarkedClaim, type MarkedStatement } from "../../../../shared/claims/marks.ts";
import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import { at, type Seat } from "../../../../shared/seats.ts";
import { language } from "../../language/current.ts";
import { listOf, t } from "../../language/words.ts";
import { reported } from "../phrases.ts";
import { wordsOf } from "../said.ts";
import type { NameOf } from "../sentences.ts";

/** A heading and its lines, for a report that is copied as text. */
export type Passage = [title: string, lines: string[]];

export const pastHeadline = (winner: OneNightTeam): string =>
  ({ village: t("The Village won"), wolves: t("The Wolves won"), tanner: t("The Tanner won") })[winner];

const NUMBERS =
  "no one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen".split(" ");

/** "no", "one", "17". Other languages inflect such words, so they get digits, and the count for their plural. */
export const spelled = (count: number): string => (language() === "en" && NUMBERS[count]) || String(count);

/** A label within a line. Only English is sure to lose nothing with its capitals. */
export const midLine = (label: string): string => (language() === "en" ? label.toLowerCase() : label);

/** Only for a sentence that opens with our own words: a name keeps the case that its owner gave it. */
export const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

export function markName({ claim, mark }: MarkedClaim): string {
  if (isOpinion(claim)) {
    if (mark === "true") return t("Right [an accusation or defense was correct]");
    // An opinion is about the cards as they ended, so one that fitted only the deal was wrong.
    return mark === "false" ? t("Wrong [an accusation or defense was mistaken]") : t("Wrong: the card had moved");
  }
  return {
    true: t("True [stamp on a claim]"),
    false: t("False [stamp on a claim]"),
    "true-when-dealt": t("True when dealt"),
    "true-when-seen": t("True when seen"),
  }[mark];
}

/** The ballots by whom they were on, the most first. */
export function piles(ballots: readonly { seat: Seat; target: Seat }[]): { target: Seat; voters: Seat[] }[] {
  return [...new Set(ballots.map(({ target }) => target))]
    .map((target) => ({ target, voters: ballots.filter((each) => each.target === target).map(({ seat }) => seat) }))
    .toSorted((one, other) => other.voters.length - one.voters.length);
}

export const pileLines = (ballots: readonly { seat: Seat; target: Seat }[], name: NameOf): string[] =>
  piles(ballots).map(({ target, voters }) =>
    t("{name}: {number} {count, plural, one {vote} other {votes}}, from {names}. [number is count, spelled out]", {
      name: name(target),
      number: spelled(voters.length),
      count: voters.length,
      names: listOf(voters.map(name)),
    }),
  );

export function statementLine(statement: MarkedStatement, names: readonly string[]): string {
  const name: NameOf = (seat) => at(names, seat);
  const marks = statement.claims.map((each) => `${reported(each.claim, name)}: ${midLine(markName(each))}`);
  return (
    t("{name}: “{statement}”", { name: name(statement.seat), statement: wordsOf(statement, name).text }) +
    (marks.length > 0 ? ` [${marks.join("; ")}]` : "")
  );
}

export const plainText = (passages: readonly Passage[]): string =>
  passages
    .filter(([, lines]) => lines.length > 0)
    .map(([title, lines]) => [title.toUpperCase(), ...lines].join("\n"))
    .join("\n\n");
