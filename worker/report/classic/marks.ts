import { type Claim, claimsIn, type MarkedStatement } from "../../../shared/claims/marks.ts";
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
