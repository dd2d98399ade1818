import { GAME_OF } from "../../../shared/modes.ts";
import { refuse } from "../../../shared/refusals.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Actor } from "../../rules/rule-set.ts";
import { cutShort } from "../clock.ts";
import { isSeatDead, isTurnOf, rulesOf, seatOf } from "../lookups.ts";
import { announce } from "../members.ts";
import { move } from "../moves.ts";
import { nudge } from "../plans.ts";
import type { Game, Member } from "../state.ts";
import { moveOnAt } from "../waiting.ts";
import type { Handlers } from "./handler.ts";
import { start } from "./lobby.ts";

function actorFor(game: Game, member: Member, seat: Seat | null): Actor | null {
  if (game.moderator === member.id) return seat === null || seat < game.seats.length ? { by: "moderator", seat } : null;
  if (seat === null || seat !== seatOf(game, member)) return null;
  return at(game.seats, seat).playedBy === "person" || isSeatDead(game, seat) ? { by: "person", seat } : null;
}

const playsAlone = ({ seats, moderator }: Game, { id }: Member): boolean =>
  moderator === null &&
  seats.every(({ member }) => member === null || member === id) &&
  seats.some(({ member }) => member === id);

export const playCommands: Handlers<"play" | "nextLine" | "moveOn"> = {
  play: {
    check: ({ match, game, standing }) => {
      if (!game) return match.game ? "too-late" : "not-now";
      return standing.plays ? null : "not-your-seat";
    },
    run: (draft, { mode, seat, action }, { game, turn, member, namedTurn, onTime }) => {
      if (!game || GAME_OF[game.mode] !== mode || !isTurnOf(game, namedTurn)) return refuse("too-late");
      const actor = actorFor(game, member, seat);
      if (!actor) return refuse("not-your-seat");
      const timeless = rulesOf(game).isTimeless(action);
      if (!timeless && !onTime) return refuse("too-late");
      if (!timeless && game.pause === "paused") return refuse("paused");

      // Only a move made in the open clears a missed turn: a secret one would show in the host's view.
      const inTheOpen = !timeless && seat !== null && turn?.night === false;
      const refusal = move(draft, game, actor, action);
      if (!refusal && inTheOpen) at(game.seats, seat).missedAt = null;
      return refusal;
    },
  },

  // It is acknowledged whether or not anyone is about to speak, since that may be a villager's secret.
  nextLine: {
    check: ({ game, member }) => (game && playsAlone(game, member) ? null : "not-now"),
    run: (draft, _command, { game }) => {
      if (game?.pause === "paused") return refuse("paused");
      if (game) nudge(draft, game);
      return null;
    },
  },

  moveOn: {
    check: (context) => (moveOnAt(context) === null ? "not-now" : null),
    run: (draft, _command, caller) => {
      const { match, game, turn, member, onTime } = caller;
      const { now } = draft;
      if (!onTime) return refuse("too-late");
      if (now < (moveOnAt(caller) ?? now)) return refuse("too-soon");
      if (!game || !turn) {
        const refusal = start(draft, "drop");
        if (refusal) return refusal;
      } else if (game.pause === "paused") game.pause = "none";
      else cutShort(draft, game, turn);
      announce(match, "moved-on", member);
      return null;
    },
  },
};
