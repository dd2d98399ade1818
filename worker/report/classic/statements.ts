import { type Claim, claimsIn, isLie, isOpinion, type MarkedStatement } from "../../../shared/claims/marks.ts";
import { type Card, isWolf } from "../../../shared/classic/deck.ts";
import type { NightRecord } from "../../../shared/classic/history.ts";
import type { Line } from "../../../shared/minutes.ts";
import { at, type Seat } from "../../../shared/seats.ts";

/** What claims are held against. */
export interface Truth {
  cards: readonly Card[];
  nights: readonly NightRecord[];
}

/** In UTF-16 units, since one character of a statement may be very many. */
const LONGEST_QUOTE = 600;
const MOST_CLAIMS = 8;

/** Null for a claim that means nothing in this game. A finding counts only if the speaker had made it by then. */
function isTrue(claim: Claim, { seat: speaker, round }: Line, { cards, nights }: Truth): boolean | null {
  const did = (deed: "looks" | "protections", other: Seat): boolean =>
    nights.some((night) => night.day <= round && night[deed].some((at) => at.seat === speaker && at.target === other));
  switch (claim.kind) {
    case "dealt":
    case "now":
      return at(cards, speaker).role === claim.role;
    case "saw":
      return did("looks", claim.seat) && isWolf(cards, claim.seat) === (claim.role === "werewolf");
    case "protected":
      return did("protections", claim.seat);
    case "partner":
      return [speaker, claim.seat].every((seat) => at(cards, seat).role === "werewolf");
    case "accuses":
      return isWolf(cards, claim.seat);
    case "trusts":
      return !isWolf(cards, claim.seat);
    default:
      return null;
  }
}

const quote = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE).replace(/[\ud800-\udbff]$/, "")}…` : text;

export function marked(line: Line, truth: Truth): MarkedStatement {
  const claims = claimsIn(line.facts)
    .slice(0, MOST_CLAIMS)
    .flatMap((claim): MarkedStatement["claims"] => {
      const so = isTrue(claim, line, truth);
      return so === null ? [] : [{ claim, mark: so ? "true" : "false" }];
    });
  return { seat: line.seat, round: line.round, text: quote(line.text), remarks: line.remarks, claims };
}

/** Of each player's lines in one day: this many of the first and of the last that tell a night, and of the rest. */
const KEPT_AT_EACH_END = 2;
const MOST_QUOTED = 6;

const tellsNight = ({ facts }: Line): boolean => claimsIn(facts).some((claim) => !isOpinion(claim));

/** The talk of these days, thinned so that the work on it is bounded however long it ran. */
export function thinned(lines: readonly Line[], days: readonly number[]): Line[] {
  const runs = new Map<string, Line[]>();
  for (const line of lines.filter(({ round }) => days.includes(round))) {
    const key = `${line.round}/${line.seat}/${tellsNight(line)}/${line.facts.length > 0}`;
    const run = runs.get(key) ?? [];
    if (run.push(line) > 2 * KEPT_AT_EACH_END) run.splice(KEPT_AT_EACH_END, 1);
    runs.set(key, run);
  }
  return [...runs.values()].flat().toSorted((one, other) => one.n - other.n);
}

/** The first statement of a day to name this seat a wolf. A Seer's finding, true or not, comes before any hunch. */
export function caseAgainst(seat: Seat | null, statements: readonly MarkedStatement[]): MarkedStatement | undefined {
  return (
    statements.find(({ claims }) =>
      claims.some(({ claim }) => claim.kind === "saw" && claim.seat === seat && claim.role === "werewolf"),
    ) ?? statements.find(({ claims }) => claims.some(({ claim }) => claim.kind === "accuses" && claim.seat === seat))
  );
}

const isNews = ({ claims }: MarkedStatement): boolean =>
  claims.some(({ claim }) => !isOpinion(claim) && !(claim.kind === "dealt" && claim.role === "villager"));

/** The statements of one day that are worth reading again, in the order in which they were made. */
export function digestOf(
  statements: readonly MarkedStatement[],
  lynched: Seat | null,
  people: readonly Seat[],
): MarkedStatement[] {
  const gist = ({ seat, claims }: MarkedStatement): string => JSON.stringify([seat, claims]);
  const gists = statements.map(gist);
  const fresh = statements.filter((each, index) => each.claims.length > 0 && gists.indexOf(gist(each)) === index);
  const byWorth = new Set([
    caseAgainst(lynched, statements),
    ...fresh.filter(isNews),
    statements.findLast(({ seat }) => seat === lynched),
    ...people.map((person) => fresh.findLast(({ seat }) => seat === person)),
    ...fresh.filter(({ claims }) => claims.some(isLie)),
    ...fresh
      .filter(({ claims }) => claims.some(({ claim, mark }) => claim.kind === "accuses" && mark === "true"))
      .slice(0, 1),
  ]);
  const quoted = [...byWorth].filter((each) => each !== undefined).slice(0, MOST_QUOTED);
  return statements.filter((each) => quoted.includes(each));
}
