import type { Glance } from "../../shared/protocol.ts";
import { at, type Seat } from "../../shared/seats.ts";
import type { DoorView } from "../../shared/views.ts";
import { isLockedOut, wasReleased, wasRemoved } from "./commands/door.ts";
import { gameShownTo, rulesOf, seatOf } from "./lookups.ts";
import { isFull } from "./members.ts";
import { requestableSeats, seatRequestedBy } from "./seat-requests.ts";
import { isShownHere, situationOf } from "./standing.ts";
import type { Game, Key, Match, Member } from "./state.ts";

function shutTo(match: Match, key: Key): DoorView["shut"] {
  if (wasRemoved(match, key)) return "removed";
  if (isLockedOut(match, key)) return "locked";
  return isFull(match) ? "full" : null;
}

const shownHere = (match: Match): Member[] => match.members.filter((member) => isShownHere(match, member));

const movedTo = (match: Match, key: Key | null): string | null =>
  match.sentAway.find((gone) => gone.key === key)?.to ?? null;

export const doorView = (match: Match, key: Key): DoorView => ({
  mode: match.settings.mode,
  headCount: shownHere(match).length,
  playing: match.game?.over === false,
  shut: shutTo(match, key),
  released: wasReleased(match, key),
  claimable: requestableSeats(match),
  claiming: seatRequestedBy(match, [key]),
  movedTo: movedTo(match, key),
});

/** The seat that this member plays, or played to the end. One that an AI villager has does not count. */
function ownSeat(game: Game, member: Member): Seat | null {
  const seat = seatOf(game, member);
  return seat !== null && at(game.seats, seat).playedBy === "person" ? seat : null;
}

function resultFor(game: Game, member: Member): Glance["result"] {
  const { phase } = rulesOf(game).view(game.state, { kind: "spectator" });
  if (phase.kind !== "result") return undefined;
  return { winner: phase.winner, won: phase.winners.some((seat) => seat === ownSeat(game, member)) };
}

/** A match seen from the Resume list. Looking changes nothing, so an old secret does not yet take its seat back. */
export function glanceAt(match: Match, key: Key | null): Glance {
  const member = match.members.find(({ keys, formerKeys }) => key !== null && [...keys, ...formerKeys].includes(key));
  const { game, turn } = situationOf(match);
  const resting = gameShownTo(match, member) ? "over" : "lobby";
  const going = game?.pause === "paused" ? "paused" : "playing";
  const glance: Glance = {
    mode: match.settings.mode,
    stage: game ? going : resting,
    member: false,
    people: [],
    waitingFor: [],
    yourTurn: false,
  };
  const newCode = movedTo(match, key);
  // A page of protocol 1 ignores `movedTo`, and would show this match's stage as if it were the new one's.
  if (newCode) return { ...glance, stage: "lobby", member: true, movedTo: newCode };
  if (!member) return glance;

  const seat = game && ownSeat(game, member);
  return {
    ...glance,
    member: true,
    people: shownHere(match).map(({ name }) => name),
    waitingFor: game && turn ? turn.awaited.map((other) => at(game.seats, other).name) : [],
    yourTurn: game !== null && seat !== null && rulesOf(game).isUp(game.state, seat),
    // Not `lastActed`, which secret moves change too.
    date: match.lobbySince,
    result: match.game?.over ? resultFor(match.game, member) : undefined,
  };
}
