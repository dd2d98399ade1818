import { type RefusalCode, refuse } from "../../../shared/refusals.ts";
import { at } from "../../../shared/seats.ts";
import { hasVoice, isNight, isSilenced, mayBeHeard, memberById, runningGame, seatOf } from "../lookups.ts";
import { announce, sendAway, stepOut } from "../members.ts";
import type { Match, Member } from "../state.ts";
import { overdueSeats } from "../waiting.ts";
import type { Handlers } from "./handler.ts";

const hostOnly = (match: Match, member: Member): RefusalCode | null => (member.id === match.host ? null : "host-only");

const hostInGame = (match: Match, member: Member): RefusalCode | null =>
  hostOnly(match, member) ?? (runningGame(match) ? null : "not-now");

/**
 * A host with no say in the game must not cost absent players their seats. One of the dead or a hidden watcher hosts
 * only while every player is away, whatever the houses show.
 */
export function removalBar(match: Match, host: Member, target: Member): RefusalCode | null {
  if (target === host) return "illegal";
  if (target.id === match.creator && (target.left || isSilenced(match, target))) return "not-now";
  const game = runningGame(match);
  const isPlaying = game !== null && seatOf(game, target) !== null && !isSilenced(match, target);
  const isAbsent = target.shownAway !== null || !mayBeHeard(match, host);
  return isPlaying && isAbsent && !hasVoice(match, host) ? "not-now" : null;
}

export const hostCommands: Handlers<"remove" | "lock" | "pause" | "handOver"> = {
  remove: {
    bar: hostOnly,
    run: ({ match }, command, { member }) => {
      const target = memberById(match, command.member);
      if (!target) return refuse("no-such-person");
      const bar = removalBar(match, member, target);
      if (bar) return refuse(bar);
      announce(match, "removed", target);
      // Whoever stands in can go on without the creator, but cannot shut them out of their own room.
      if (target.id === match.creator) stepOut(match, target);
      else sendAway(match, target, null);
      return null;
    },
  },

  lock: {
    bar: hostOnly,
    run: ({ match }, { locked }) => {
      match.locked = locked;
      return null;
    },
  },

  pause: {
    bar: hostInGame,
    run: ({ match }, { paused }) => {
      const pause = isNight(match) ? "at-dawn" : "paused";
      if (match.game) match.game.pause = paused ? pause : "none";
      return null;
    },
  },

  handOver: {
    bar: hostInGame,
    run: ({ match, now }, { seat }) => {
      const { game } = match;
      if (!game) return refuse("not-now");
      // What the houses show is asked first, or at night a refusal would tell the host who has dropped.
      for (const away of ["shownAway", "awaySince"] as const) {
        const overdue = overdueSeats(match, game, away).find((other) => other.seat === seat);
        if (!overdue) return refuse("seat-in-use");
        if (now < overdue.from) return refuse("too-soon");
      }
      const place = at(game.seats, seat);
      place.handedOver = true;
      place.missedAt = null;
      const owner = memberById(match, place.member);
      if (owner) announce(match, "handed-over", owner);
      return null;
    },
  },
};
