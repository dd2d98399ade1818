import type { MarkedStatement } from "../../../shared/claims/marks.ts";
import type { Odds, TurningStatement } from "../../../shared/one-night/report.ts";
import { wolvesIn } from "../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../shared/one-night/view.ts";
import { at, type Seat } from "../../../shared/seats.ts";

/** In points. A smaller move turned nothing. */
const LEAST_SWING = 8;

interface Drift {
  seat: Seat | null;
  direction: 1 | -1;
}

/** The ways in which suspicion had to move for the game to end as it did. */
function driftsOf({ roles, eliminated, winner }: OneNightResult): Drift[] {
  const wolves = wolvesIn(roles);
  const onto = (seats: Seat[]): Drift[] => seats.map((seat) => ({ seat, direction: 1 }));
  if (winner !== "village") return [...onto(eliminated), ...wolves.map((seat): Drift => ({ seat, direction: -1 }))];
  return wolves.length > 0 ? onto(wolves.filter((seat) => eliminated.includes(seat))) : [{ seat: null, direction: 1 }];
}

const oddsOn = ({ wolf, noWolves }: Odds, seat: Seat | null): number => (seat === null ? noWolves : at(wolf, seat));

export function turningStatement(
  result: OneNightResult,
  statements: readonly MarkedStatement[],
  suspicion: readonly Odds[],
): TurningStatement | null {
  const moves = driftsOf(result).flatMap(({ seat, direction }) => {
    const odds = suspicion.map((each) => oddsOn(each, seat));
    return statements.flatMap(({ claims }, index) => {
      const [from, to] = [at(odds, index), at(odds, index + 1)];
      // Only as much of a move counts as still stood when the talk ended.
      const swing = Math.min((to - from) * direction, (at(odds, statements.length) - from) * direction);
      return claims.length > 0 && swing >= LEAST_SWING ? [{ swing, turn: { index, seat, from, to } }] : [];
    });
  });
  return moves.toSorted((one, other) => other.swing - one.swing)[0]?.turn ?? null;
}
