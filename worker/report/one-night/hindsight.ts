import type { MarkedStatement } from "../../../shared/claims/marks.ts";
import type { SeatHindsight } from "../../../shared/one-night/report.ts";
import { ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { verdict } from "../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../shared/one-night/view.ts";
import { copiesOf } from "../../../shared/roles.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import { centerSeen, learnedIn, seatsSeen } from "./marks.ts";

/** The claims that a seat knew to be false: it had seen the speaker's card, or every copy of the one they named. */
export function exposedTo(
  seat: Seat,
  result: OneNightResult,
  statements: readonly MarkedStatement[],
): SeatHindsight["exposed"] {
  const { dealt, center } = result;
  const learned = learnedIn(result, seat);
  const known = [seat, ...seatsSeen(learned)];
  const seen = [...known.map((each) => at(dealt, each)), ...centerSeen(learned)];
  const isAccountedFor = (role: OneNightRole): boolean =>
    copiesOf(role, seen) === copiesOf(role, [...dealt, ...center]);

  return otherSeats(dealt.length, seat).flatMap((speaker) => {
    const claims = statements.flatMap((statement) => (statement.seat === speaker ? statement.claims : []));
    const claimed = ONE_NIGHT_ROLES.find(
      (role) =>
        role !== dealt[speaker] &&
        claims.some(({ claim }) => claim.kind === "dealt" && claim.role === role) &&
        (known.includes(speaker) || isAccountedFor(role)),
    );
    return claimed ? [{ seat: speaker, claimed }] : [];
  });
}

export function winningBallots(seat: Seat, { roles, ballots }: OneNightResult): Seat[] {
  const targets = ballots.map(({ target }) => target);
  return otherSeats(roles.length, seat).filter((target) =>
    verdict(roles, targets.with(seat, target)).winners.includes(seat),
  );
}
