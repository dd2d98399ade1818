import { announce, exitEffect, leave } from "../members.ts";
import { changeProfile } from "../profiles.ts";
import type { Match, Member, TableSeat } from "../state.ts";
import type { Handlers } from "./handler.ts";

const ownSeat = (match: Match, { id }: Member): TableSeat | undefined =>
  match.game?.seats.find((seat) => seat.member === id);

export const ownCommands: Handlers<"rename" | "volunteer" | "exit" | "comeBack" | "playAgain" | "inviteTheDead"> = {
  rename: {
    check: ({ standing }) => (standing.dead ? "silenced" : null),
    run: ({ match }, { profile }, { member, standing }) => {
      const was = member.name;
      const refusal = changeProfile(match, member, profile);
      if (standing.plays && member.name !== was) announce(match, "renamed", member, was);
      return refusal;
    },
  },

  volunteer: {
    check: ({ game, member }) => (game || member.left ? "not-now" : null),
    run: ({ match }, { willing }, { member }) => {
      if (willing) match.volunteer = member.id;
      else if (match.volunteer === member.id) match.volunteer = null;
      return null;
    },
  },

  exit: {
    check: () => null,
    run: ({ match }, _command, caller) => {
      if (exitEffect(caller) !== "game-waits") leave(match, caller.member);
      return null;
    },
  },

  comeBack: {
    check: ({ match, game, member }) =>
      member.left || (game && ownSeat(match, member)?.handedOver) ? null : "not-now",
    run: ({ match }, _command, { member }) => {
      member.left = false;
      const seat = ownSeat(match, member);
      if (seat) Object.assign(seat, { handedOver: false, missedAt: null } satisfies Partial<TableSeat>);
      return null;
    },
  },

  playAgain: {
    check: ({ match: { game }, member }) => (game?.over && member.doneWith < game.number ? null : "not-now"),
    run: ({ match }, _command, { member }) => {
      member.doneWith = match.game?.number ?? 0;
      member.left = false;
      return null;
    },
  },

  inviteTheDead: {
    check: ({ standing }) => (standing.dead ? null : "not-now"),
    run: ({ match }, { code }) => {
      if (match.game) match.game.furtherVillage = code;
      return null;
    },
  },
};
