import { type RefusalCode, refuse } from "../../../shared/refusals.ts";
import { at } from "../../../shared/seats.ts";
import { memberById } from "../lookups.ts";
import { announce, leave, readmit, sendAway } from "../members.ts";
import { type MemberContext, standingOf } from "../standing.ts";
import type { Member } from "../state.ts";
import { overdueSeats } from "../waiting.ts";
import type { Handlers } from "./handler.ts";

export const hostOnly = ({ match, member }: MemberContext): RefusalCode | null =>
  member.id === match.host ? null : "host-only";

const hostInGame = (context: MemberContext): RefusalCode | null =>
  hostOnly(context) ?? (context.game ? null : "not-now");

/**
 * A host who is dead or watching cannot remove a living player who is away. A member who is not `heard` is host only
 * while no living player is connected, so for such a host they all count as away.
 */
export function checkRemoval({ match, game, member, standing }: MemberContext, target: Member): RefusalCode | null {
  if (target === member) return "illegal";
  const { plays, dead } = standingOf(match, target);
  if (target.id === match.creator && (target.left || dead)) return "not-now";
  const hasLivingSeat = plays && !dead && target.id !== game?.moderator;
  const isAbsent = target.shownAway !== null || !standing.heard;
  return hasLivingSeat && isAbsent && !standing.decides ? "not-now" : null;
}

export const hostCommands: Handlers<"remove" | "readmit" | "lock" | "pause" | "handOver"> = {
  remove: {
    check: hostOnly,
    run: ({ match }, command, host) => {
      const target = memberById(match, command.member);
      if (!target || !standingOf(match, target).listed) return refuse("no-such-person");
      const code = checkRemoval(host, target);
      if (code) return refuse(code);
      announce(match, "removed", target);
      // Removing the room's creator counts as their Exit, so that they can always come back.
      if (target.id === match.creator) leave(match, target);
      else sendAway(match, target, null);
      return null;
    },
  },

  readmit: {
    check: hostOnly,
    run: ({ match }, command) => {
      const target = match.removed?.find(({ id }) => id === command.member);
      if (!target) return refuse("no-such-person");
      const refusal = readmit(match, target);
      if (!refusal) announce(match, "readmitted", target);
      return refusal;
    },
  },

  lock: {
    check: hostOnly,
    run: ({ match }, { locked }) => {
      match.locked = locked;
      return null;
    },
  },

  pause: {
    check: hostInGame,
    run: ({ match }, { paused }, { turn }) => {
      const pause = turn?.night ? "at-dawn" : "paused";
      if (match.game) match.game.pause = paused ? pause : "none";
      return null;
    },
  },

  handOver: {
    check: hostInGame,
    run: ({ match, now }, { seat }, host) => {
      const { game } = host;
      if (!game) return refuse("not-now");
      // Shown presence is checked first, or at night a refusal would tell the host who has dropped.
      for (const away of ["shownAway", "awaySince"] as const) {
        const overdue = overdueSeats(host, away).find((other) => other.seat === seat);
        if (!overdue) return refuse("seat-in-use");
        if (now < overdue.from) return refuse("too-soon");
      }
      const handed = at(game.seats, seat);
      handed.handedOver = true;
      handed.missedAt = null;
      const owner = memberById(match, handed.member);
      if (owner) announce(match, "handed-over", owner);
      return null;
    },
  },
};
