import type { Person, RoomView, Viewer } from "../../shared/views.ts";
import { seatView } from "./cast.ts";
import { removalBar } from "./commands/host.ts";
import { commandsOpenTo } from "./commands/index.ts";
import { seatCount } from "./deal.ts";
import { modelView } from "./language-model/charge.ts";
import { isHidden, isPhoneless, isSilenced, runningGame, takesPart, turnName, turnOf } from "./lookups.ts";
import { appearanceOf } from "./members.ts";
import { mayRequestSeat, requestableSeats, requestsFor, seatRequestedBy } from "./seat-requests.ts";
import type { Game, Match, Member } from "./state.ts";
import { moveOnAt, overdueSeats } from "./waiting.ts";

const NAMELESS = { name: "", portrait: 0, persona: "", style: null };

const personOf = (match: Match, member: Member, reader?: Member): Person => ({
  id: member.id,
  ...(member !== reader && isHidden(match, member) ? NAMELESS : appearanceOf(member)),
  wins: member.wins,
  games: member.games,
  phoneless: isPhoneless(member),
});

/** Someone who leaves a running game stays on the list, so the dead cannot signal by coming and going. */
function listed(match: Match): Member[] {
  const game = runningGame(match);
  return match.members.filter((member) => !member.left || (game && takesPart(game, member)));
}

/** The parts that are the same for everyone in the room, worked out once for an event. */
type Commons = Pick<RoomView, "players" | "people" | "away" | "seats">;

export function commonsOf(match: Match): Commons {
  const members = listed(match);
  return {
    players: seatCount(match, members.length),
    people: members.map((member) => personOf(match, member)),
    away: members.flatMap(({ id, shownAway }) => (shownAway === null ? [] : [{ member: id, since: shownAway }])),
    seats: match.game?.seats.map(seatView) ?? [],
  };
}

function clockFor(game: Game, viewer: Viewer): RoomView["clock"] {
  const { clock } = game;
  const shownTo = turnOf(game)?.shownTo;
  const shown = shownTo === "all" || viewer.kind === "moderator" || (shownTo === "players" && viewer.kind === "seat");
  if (!shown || !clock || clock.endsAt === null || clock.ms === null) return null;
  return {
    endsAt: clock.endsAt,
    ms: clock.ms,
    extended: clock.extension !== null,
    stoppedAt: game.stopped?.at ?? null,
  };
}

const removableBy = (match: Match, host: Member): RoomView["removable"] =>
  listed(match).flatMap((target) => (removalBar(match, host, target) ? [] : [target.id]));

/** `game` is the one that this reader is looking at, and `member` is absent for a table screen. */
export function roomView(match: Match, commons: Commons, game: Game | null, viewer: Viewer, member?: Member): RoomView {
  const running = runningGame(match);
  const movesOnAt = member && (running || !game) ? moveOnAt(match, member) : null;
  const mayAct = member !== undefined && (!running || viewer.kind !== "spectator" || movesOnAt !== null);
  const hidden = member !== undefined && isHidden(match, member);
  return {
    stage: game ? "game" : "lobby",
    gameNumber: game?.number ?? 0,
    viewer,
    you: member?.id ?? null,
    devices: member?.keys.length ?? 0,
    can: member ? commandsOpenTo(match, member) : ["exit"],
    settings: match.settings,
    players: game?.seats.length ?? commons.players,
    locked: match.locked,
    host: match.host,
    moderator: game ? game.moderator : match.volunteer,
    people: hidden ? listed(match).map((other) => personOf(match, other, member)) : commons.people,
    away: commons.away,
    seats: game ? commons.seats : [],
    turn: mayAct ? turnName(match) : null,
    clock: running && clockFor(running, viewer),
    pause: running?.pause ?? "none",
    moveOnAt: movesOnAt,
    overdue: running && member?.id === match.host ? overdueSeats(match, running, "shownAway") : [],
    removable: member?.id === match.host ? removableBy(match, member) : [],
    claims: member ? requestsFor(match, member) : [],
    claimable: member && mayRequestSeat(match, member) ? requestableSeats(match) : [],
    claiming: seatRequestedBy(match, member?.keys ?? []),
    notices: match.notices,
    report: game?.report ?? null,
    furtherVillage: running && member && isSilenced(match, member) ? running.furtherVillage : null,
    ...(game?.model && modelView(game.model)),
  };
}
