import { TIMEOUTS } from "../../shared/limits.ts";
import { hostDeadline } from "./presence.ts";
import type { Match } from "./state.ts";

export const expiryOf = (match: Match): number =>
  match.lastActed + (match.game ? TIMEOUTS.match : TIMEOUTS.unstartedLobby);

/** When the match next has something to do, short of expiring. Null if it is idle. */
export function nextDeadline(match: Match): number | null {
  const { game } = match;
  const timers = game && !game.stopped ? [game.clock?.endsAt ?? null, ...Object.values(game.timers)] : [];
  const deadlines = [...timers, hostDeadline(match), ...match.errands.map(({ dueAt }) => dueAt)].filter(
    (deadline) => deadline !== null,
  );
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}
