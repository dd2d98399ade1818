import type { Glance } from "../../shared/protocol.ts";
import { at } from "../../shared/seats.ts";
import type { DoorView } from "../../shared/views.ts";
import { wasRemoved } from "./commands/door.ts";
import { present, rulesOf, runningGame, seatOf, turnOf } from "./lookups.ts";
import { isFull } from "./members.ts";
import { requestableSeats, seatRequestedBy } from "./seat-requests.ts";
import { standingOf } from "./standing.ts";
import type { Key, Match } from "./state.ts";

function shutTo(match: Match, key: Key): DoorView["shut"] {
  if (wasRemoved(match, key)) return "removed";
  if (match.locked) return "locked";
  return isFull(match) ? "full" : null;
}

export const doorView = (match: Match, key: Key): DoorView => ({
  mode: match.settings.mode,
  headCount: present(match).length,
  playing: runningGame(match) !== null,
  shut: shutTo(match, key),
  claimable: requestableSeats(match),
  claiming: seatRequestedBy(match, [key]),
  movedTo: match.sentAway.find((gone) => gone.key === key)?.to ?? null,
});

/** A match seen from the Resume list. Looking changes nothing, so an old secret does not yet take its seat back. */
export function glanceAt(match: Match, key: Key | null): Glance {
  const member = match.members.find(({ keys, formerKeys }) => key !== null && [...keys, ...formerKeys].includes(key));
  const game = runningGame(match);
  const resting = match.game && member?.doneWith !== match.game.number ? "over" : "lobby";
  const going = game?.pause === "paused" ? "paused" : "playing";
  const seat = game && member ? seatOf(game, member) : null;
  const awaited = game && member ? (turnOf(game)?.awaited.map((other) => at(game.seats, other).name) ?? []) : [];
  return {
    mode: match.settings.mode,
    stage: game ? going : resting,
    member: member !== undefined || match.sentAway.some((gone) => gone.key === key && gone.to !== null),
    people: member ? present(match).flatMap((other) => (standingOf(match, other).named ? [other.name] : [])) : [],
    waitingFor: awaited,
    yourTurn: game !== null && seat !== null && rulesOf(game).isUp(game.state, seat),
  };
}
