import { TIMEOUTS } from "../../shared/limits.ts";
import type { Seat } from "../../shared/seats.ts";
import { isSeatDead, memberById, seatOf } from "./lookups.ts";
import type { MemberContext, Situation } from "./standing.ts";
import type { Game } from "./state.ts";

/** Whether nobody with a say is left in a game, so that only the dead and the watchers could move it on. */
const hasNoDecider = (game: Game): boolean =>
  game.moderator === null && game.seats.every(({ playedBy }, seat) => playedBy !== "person" || isSeatDead(game, seat));

/** From when this person may stop waiting for someone else: for the host to start or resume, or for an untimed turn. */
export function moveOnAt({ match, game, turn, member, standing }: MemberContext): number | null {
  if (!standing.decides && (member.left || !game || !hasNoDecider(game))) return null;
  const isHost = member.id === match.host;
  if (!game) return isHost ? null : match.lobbySince + TIMEOUTS.moveOn;
  if (game.pause === "paused" && game.stopped) return isHost ? null : game.stopped.at + TIMEOUTS.moveOn;

  if (!turn || !game.clock || turn.ms !== null) return null;
  if (isHost && standing.decides && turn.hostMayEnd) return game.clock.since;
  const own = seatOf(game, member);
  if (own !== null && turn.awaited.includes(own)) return null;
  const others = turn.awaited.length > 0 ? turn.awaited : game.seats.map((_, seat) => seat);
  const waitsForSomeone =
    (game.moderator !== null && game.moderator !== member.id) ||
    others.some((seat) => seat !== own && game.seats[seat]?.playedBy === "person");
  const isAloud = turn.hostMayEnd && match.settings.talk === "aloud";
  return waitsForSomeone ? game.clock.since + (isAloud ? TIMEOUTS.moveOnAloud : TIMEOUTS.moveOn) : null;
}

/** The seats that the host can hand to an AI villager, and from when. `away` picks the true or the shown presence. */
export function overdueSeats(
  { match, game, turn }: Situation,
  away: "awaySince" | "shownAway",
): { seat: Seat; from: number }[] {
  if (!game) return [];
  const untimed = turn?.ms === null && !game.stopped ? turn.awaited : [];
  return game.seats.flatMap(({ member, playedBy, missedAt }, seat) => {
    if (playedBy !== "person" || member === match.host || isSeatDead(game, seat)) return [];
    const waitedFor = untimed.includes(seat) ? game.clock?.since : null;
    const since = [memberById(match, member)?.[away], missedAt, waitedFor].filter((time) => typeof time === "number");
    return since.length > 0 ? [{ seat, from: Math.min(...since) + TIMEOUTS.seatAway }] : [];
  });
}
