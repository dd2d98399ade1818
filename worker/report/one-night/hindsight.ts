import { isLie, type MarkedStatement } from "../../../shared/claims/marks.ts";
import { CENTER_CARDS } from "../../../shared/one-night/choices.ts";
import { conflictsIn } from "../../../shared/one-night/conflicts.ts";
import type { SeatHindsight } from "../../../shared/one-night/report.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { testimonies } from "../../../shared/one-night/testimony.ts";
import { verdict } from "../../../shared/one-night/verdict.ts";
import type { OneNightResult, OwnCard } from "../../../shared/one-night/view.ts";
import { otherSeats, type Seat } from "../../../shared/seats.ts";

/** The false claims to a card that a seat's own night ruled out, as its Notebook would have shown it. */
export function exposedTo(
  night: Pick<OwnCard, "seat" | "dealt" | "learned">,
  deck: readonly OneNightRole[],
  statements: readonly MarkedStatement[],
): SeatHindsight["exposed"] {
  const own = { ...night, unread: 0, ballot: null };
  return otherSeats(deck.length - CENTER_CARDS, own.seat).flatMap((seat) => {
    const lies = statements.flatMap((statement) => (statement.seat === seat ? statement.claims.filter(isLie) : []));
    const claimed = deck.find(
      (role) =>
        lies.some(({ claim }) => claim.kind === "dealt" && claim.role === role) &&
        conflictsIn(deck, testimonies(own, [{ seat, facts: [{ kind: "dealt", role }] }])).length > 0,
    );
    return claimed ? [{ seat, claimed }] : [];
  });
}

export function winningBallots(seat: Seat, { roles, ballots }: OneNightResult): Seat[] {
  const targets = ballots.map(({ target }) => target);
  return otherSeats(roles.length, seat).filter((target) =>
    verdict(roles, targets.with(seat, target)).winners.includes(seat),
  );
}
