import type { Seat } from "../../shared/seats.ts";
import type { SeatView } from "../../shared/views.ts";
import type { Company } from "../rules/rule-set.ts";
import { isPhoneless, isSeatDead, memberById, rulesOf } from "./lookups.ts";
import { appearanceOf } from "./members.ts";
import type { Draft, Game, Match, TableSeat } from "./state.ts";

export const peopleAt = (seats: readonly SeatView[]): Seat[] =>
  seats.flatMap(({ playedBy }, seat) => (playedBy === "villager" ? [] : [seat]));

export const companyOf = ({ seats, moderator }: Pick<Game, "seats" | "moderator">): Company => ({
  players: seats.length,
  people: peopleAt(seats),
  phoneless: seats.flatMap(({ playedBy }, seat) => (playedBy === "moderator" ? [seat] : [])),
  moderated: moderator !== null,
});

export const seatView = (seat: TableSeat): SeatView => ({
  ...appearanceOf(seat),
  member: seat.member,
  playedBy: seat.playedBy,
});

function playerOf(match: Match, game: Game, seat: TableSeat): SeatView["playedBy"] {
  const member = memberById(match, seat.member);
  if (!member || member.left || seat.handedOver) return "villager";
  if (isPhoneless(member)) return game.moderator === null ? "villager" : "moderator";
  return "person";
}

/**
 * Brings who plays each seat in line with who is in the room. A dead seat stays as it was, so it can signal nothing,
 * unless it was played by a moderator who has gone: the game would wait for it for ever.
 */
export function recast({ match, random }: Draft, game: Game): void {
  const moderator = memberById(match, game.moderator);
  let changed = game.moderator !== null && (!moderator || moderator.left);
  if (changed) game.moderator = null;

  game.seats.forEach((current, seat) => {
    const playedBy = playerOf(match, game, current);
    const lostModerator = current.playedBy === "moderator" && game.moderator === null;
    if (playedBy === current.playedBy || (isSeatDead(game, seat) && !lostModerator)) return;
    current.playedBy = playedBy;
    changed = true;
  });
  if (changed) game.state = rulesOf(game).recast(game.state, companyOf(game), random);
}
