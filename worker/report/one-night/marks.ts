import { type Claim, claimsIn, type Mark, type MarkedStatement } from "../../../shared/claims/marks.ts";
import type { Line } from "../../../shared/minutes.ts";
import type { Learned } from "../../../shared/one-night/learned.ts";
import { isWolf } from "../../../shared/one-night/roles/index.ts";
import { teamOf } from "../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../shared/one-night/view.ts";
import type { Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";

const whether = (so: boolean): Mark => (so ? "true" : "false");

/** A card that was rightly named at a seat may have moved on since. */
function asItStands(seat: Seat, role: Role, { dealt, final, roles }: OneNightResult): Mark {
  if (final[seat] === role || roles[seat] === role) return "true";
  return dealt[seat] === role ? "true-when-dealt" : "true-when-seen";
}

/** An opinion is right or wrong about the final card, whatever was dealt. */
function judged(claim: Extract<Claim, { kind: "accuses" | "trusts" | "circle" }>, { roles }: OneNightResult): Mark {
  if (claim.kind === "circle") return whether(!roles.some(isWolf));
  return whether(teamOf(at(roles, claim.seat)) === (claim.kind === "accuses" ? "wolves" : "village"));
}

interface Speaker {
  seat: Seat;
  learned: readonly Learned[];
}

/** A claim is judged by what its speaker really saw and did, so a lucky guess told as a sighting is still false. */
function markOf(claim: Claim, earlier: readonly Claim[], { seat, learned }: Speaker, result: OneNightResult): Mark {
  const { dealt } = result;
  const did = (test: (news: Learned) => boolean): Mark => whether(learned.some(test));
  const ifKnown = (where: Seat, role: Role, known: boolean): Mark =>
    known ? asItStands(where, role, result) : "false";
  const played = (role: Role): boolean =>
    dealt[seat] === role || learned.some((news) => news.kind === "copied" && news.role === role);

  switch (claim.kind) {
    case "dealt":
      return ifKnown(seat, claim.role, played(claim.role));
    case "now": {
      const looked = learned.findLast((news) => news.kind === "robbed" || news.kind === "woke");
      const isSo = asItStands(seat, claim.role, result) === "true";
      return ifKnown(seat, claim.role, isSo || (looked ? looked.role === claim.role : played(claim.role)));
    }
    case "saw": {
      const shows = (news: Learned): boolean =>
        news.kind === "partner" ? dealt[news.seat] === claim.role : "role" in news && news.role === claim.role;
      const seen = learned.some((news) => "seat" in news && news.seat === claim.seat && shows(news));
      return ifKnown(claim.seat, claim.role, seen || (claim.seat === seat && played(claim.role)));
    }
    case "partner": {
      const met = learned.some((news) => news.kind === "partner" && news.seat === claim.seat);
      return ifKnown(claim.seat, at(dealt, claim.seat), met);
    }
    case "center": {
      const named = earlier.filter((other) => other.kind === "center" && other.role === claim.role).length;
      const seen = learned.flatMap((news) => (news.kind === "center" && news.role === claim.role ? [news.card] : []));
      return whether(claim.card === undefined ? seen.length > named : seen.includes(claim.card));
    }
    case "robbed":
    case "gave":
      return did((news) => news.kind === claim.kind && news.seat === claim.seat);
    case "swapped":
      return did((news) => news.kind === "swapped" && claim.seats.every((each) => news.seats.includes(each)));
    case "drank":
      return did((news) => news.kind === "drank" && news.card === claim.card);
    case "copied":
      return did((news) => news.kind === "copied" && news.seat === claim.seat && news.role === claim.role);
    case "skipped":
      return whether((result.deeds.findLast((deed) => deed.seat === seat)?.choice.kind ?? "nothing") === "nothing");
    case "protected":
      return "false";
    case "accuses":
    case "trusts":
    case "circle":
      return judged(claim, result);
  }
}

/** `learned` is the speaker's real night. */
export function marked(
  { seat, round, text, remarks, facts }: Line,
  learned: readonly Learned[],
  result: OneNightResult,
): MarkedStatement {
  const claims = claimsIn(facts).map((claim, index, all) => ({
    claim,
    mark: markOf(claim, all.slice(0, index), { seat, learned }, result),
  }));
  return { seat, round, text, remarks, claims };
}
