import { isLie, type MarkedClaim, type MarkedStatement } from "../../../shared/claims/marks.ts";
import { isWolf } from "../../../shared/classic/deck.ts";
import { type DayRecord, targetOf } from "../../../shared/classic/history.ts";
import type { ClassicHindsight, Lead } from "../../../shared/classic/report.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Evening } from "../../villagers/classic/hindsight.ts";
import { percent } from "../reporter.ts";
import type { Truth } from "./statements.ts";

const MOST_LEADS = 5;

const findingsOf = (seat: Seat, day: number, { nights }: Truth): Seat[] =>
  nights
    .flatMap((night) => (night.day <= day ? night.looks : []))
    .flatMap((look) => (look.seat === seat ? [look.target] : []));

function leadOf(seat: Seat, { day, living, ballots }: DayRecord, evening: Evening, truth: Truth): Lead {
  const found = findingsOf(seat, day, truth);
  const chances = evening({
    innocent: [seat, ...found.filter((other) => !isWolf(truth.cards, other))],
    guilty: found.filter((other) => isWolf(truth.cards, other)),
    seer: at(truth.cards, seat).role === "seer" ? seat : null,
  });
  const ballot = targetOf(ballots, seat);
  const odds = (other: Seat): number => percent(at(chances, other));
  // Between equals, the player's own choice was as good as any.
  const ranked = living
    .filter((other) => other !== seat)
    .toSorted((one, other) => odds(other) - odds(one) || Number(other === ballot) - Number(one === ballot));
  const suspect = at(ranked, 0);
  return { day, suspect, odds: odds(suspect), ballot };
}

/** Whether this seat's own card gave a lie away: the only such card was in its hand, or the lie was about it. */
function givesAway(seat: Seat, { claim }: MarkedClaim, { cards }: Truth): boolean {
  const { role } = at(cards, seat);
  if (claim.kind === "saw") return role === "seer" || (claim.seat === seat && claim.role === "werewolf");
  return claim.kind === "dealt" && claim.role === role && cards.filter((card) => card.role === role).length === 1;
}

export function hindsightOf(
  seat: Seat,
  days: readonly { record: DayRecord; evening: Evening; statements: readonly MarkedStatement[] }[],
  truth: Truth,
): ClassicHindsight {
  if (isWolf(truth.cards, seat)) return { exposed: [], leads: [] };
  const lived = days.filter(({ record }) => record.living.includes(seat));
  const liars = lived
    .flatMap(({ statements }) => statements)
    .filter(({ claims }) => claims.some((claim) => isLie(claim) && givesAway(seat, claim, truth)))
    .map((statement) => statement.seat);
  return {
    exposed: [...new Set(liars)].filter((liar) => liar !== seat),
    leads: lived.slice(-MOST_LEADS).map(({ record, evening }) => leadOf(seat, record, evening, truth)),
  };
}
