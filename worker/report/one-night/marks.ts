import { type Claim, claimsIn, type Mark, type MarkedStatement } from "../../../shared/claims/marks.ts";
import type { Line } from "../../../shared/minutes.ts";
import type { Learned } from "../../../shared/one-night/learned.ts";
import { learnedBy } from "../../../shared/one-night/learned.ts";
import { nightOf } from "../../../shared/one-night/trace.ts";
import type { OneNightResult } from "../../../shared/one-night/view.ts";
import type { Role } from "../../../shared/roles.ts";
import type { Seat } from "../../../shared/seats.ts";

export const learnedIn = (result: OneNightResult, seat: Seat): Learned[] =>
  learnedBy(seat, nightOf(result).trace, result.dealt.length);

const whether = (so: boolean): Mark => (so ? "true" : "false");

/** The other seats whose dealt card this night showed. */
export const seatsSeen = (learned: readonly Learned[]): Seat[] =>
  learned.flatMap((news) => ("seat" in news ? [news.seat] : []));

export const centerSeen = (learned: readonly Learned[]): Role[] =>
  learned.flatMap((news) => (news.kind === "center" ? [news.role] : []));

/** A claim is judged by what its speaker really saw and did, so a lucky guess told as a sighting is still false. */
function markOf(claim: Claim, earlier: readonly Claim[], speaker: Seat, result: OneNightResult): Mark {
  const { dealt, final } = result;
  const learned = learnedIn(result, speaker);
  const asDealt = (seat: Seat, role: Role): Mark => {
    if (dealt[seat] !== role) return "false";
    return final[seat] === role ? "true" : "true-when-dealt";
  };
  const asSeen = (seat: Seat, role: Role): Mark =>
    seat === speaker || seatsSeen(learned).includes(seat) ? asDealt(seat, role) : "false";
  const asJudged = (seat: Seat, wolf: boolean): Mark => {
    if ((final[seat] === "werewolf") === wolf) return "true";
    return (dealt[seat] === "werewolf") === wolf ? "true-when-dealt" : "false";
  };

  switch (claim.kind) {
    case "dealt":
      return asDealt(speaker, claim.role);
    case "now": {
      if (final[speaker] === claim.role) return "true";
      const [looked] = learned.filter((news) => news.kind === "robbed" || news.kind === "woke");
      if (!looked) return asDealt(speaker, claim.role);
      return looked.role === claim.role ? "true-when-seen" : "false";
    }
    case "saw":
      return asSeen(claim.seat, claim.role);
    case "partner":
      return dealt[speaker] === "werewolf" ? asSeen(claim.seat, "werewolf") : "false";
    case "center": {
      const named = earlier.filter((other) => other.kind === "center" && other.role === claim.role).length;
      return whether(centerSeen(learned).filter((role) => role === claim.role).length > named);
    }
    case "robbed":
      return whether(learned.some((news) => news.kind === "robbed" && news.seat === claim.seat));
    case "swapped":
      return whether(
        learned.some((news) => news.kind === "swapped" && `${news.seats.toSorted()}` === `${claim.seats}`),
      );
    case "drank":
      return whether(learned.some((news) => news.kind === "drank" && news.card === claim.card));
    case "gave":
      return whether(learned.some((news) => news.kind === "gave" && news.seat === claim.seat));
    case "copied":
      return whether(
        learned.some((news) => news.kind === "copied" && news.seat === claim.seat && news.role === claim.role),
      );
    case "skipped":
      return whether(result.deeds.every(({ seat, choice }) => seat !== speaker || choice.kind === "nothing"));
    case "protected":
      return "false";
    case "accuses":
    case "trusts":
      return asJudged(claim.seat, claim.kind === "accuses");
    case "circle":
      return whether(!final.includes("werewolf"));
  }
}

export function marked({ seat, round, text, remarks, facts }: Line, result: OneNightResult): MarkedStatement {
  const claims = claimsIn(facts).map((claim, index, all) => ({
    claim,
    mark: markOf(claim, all.slice(0, index), seat, result),
  }));
  return { seat, round, text, remarks, claims };
}
