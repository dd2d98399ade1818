import type { Person, RoomView, Viewer } from "../../shared/views.ts";
import { seatView } from "./cast.ts";
import { removalBar } from "./commands/host.ts";
import { commandsOpenTo } from "./commands/index.ts";
import { seatCount } from "./deal.ts";
import { modelView } from "./language-model/charge.ts";
import { isPhoneless, turnName } from "./lookups.ts";
import { appearanceOf } from "./members.ts";
import { mayRequestSeat, requestableSeats, requestsFor, seatRequestedBy } from "./seat-requests.ts";
import { contextOf, type MemberContext, type Situation, standingOf } from "./standing.ts";
import type { Game, Match, Member } from "./state.ts";
import { moveOnAt, overdueSeats } from "./waiting.ts";

const NAMELESS = { name: "", portrait: 0, persona: "", style: null };

const personOf = (match: Match, member: Member, reader?: Member): Person => ({
  id: member.id,
  ...(member === reader || standingOf(match, member).named ? appearanceOf(member) : NAMELESS),
  wins: member.wins,
  games: member.games,
  phoneless: isPhoneless(member),
});

/** Someone who leaves a running game stays on the list, so the dead cannot signal by coming and going. */
const listed = (match: Match): Member[] =>
  match.members.filter((member) => !member.left || standingOf(match, member).plays);

/** The parts that are the same for everyone in the room, worked out once for an event. */
interface SharedView extends Pick<RoomView, "players" | "people" | "away" | "seats"> {
  situation: Situation;
}

export function sharedViewOf(situation: Situation): SharedView {
  const { match } = situation;
  const members = listed(match);
  return {
    situation,
    players: seatCount(match, members.length),
    people: members.map((member) => personOf(match, member)),
    away: members.flatMap(({ id, shownAway }) => (shownAway === null ? [] : [{ member: id, since: shownAway }])),
    seats: match.game?.seats.map(seatView) ?? [],
  };
}

function clockFor({ game, turn }: Situation, viewer: Viewer): RoomView["clock"] {
  const clock = game?.clock;
  const shownTo = turn?.shownTo;
  const shown = shownTo === "all" || viewer.kind === "moderator" || (shownTo === "players" && viewer.kind === "seat");
  if (!shown || !clock || clock.endsAt === null || clock.ms === null) return null;
  return {
    endsAt: clock.endsAt,
    ms: clock.ms,
    extended: clock.extension !== null,
    stoppedAt: game.stopped?.at ?? null,
  };
}

const removableBy = (host: MemberContext): RoomView["removable"] =>
  listed(host.match).flatMap((target) => (removalBar(host, target) ? [] : [target.id]));

/** `game` is the one that this reader is looking at, and `member` is absent for a table screen. */
export function roomView(shared: SharedView, game: Game | null, viewer: Viewer, member?: Member): RoomView {
  const { situation } = shared;
  const { match, game: running } = situation;
  const reader = member && contextOf(situation, member);
  const host = member?.id === match.host ? reader : undefined;
  const movesOnAt = reader && (running || !game) ? moveOnAt(reader) : null;
  const mayAct = reader !== undefined && (!running || reader.standing.plays || movesOnAt !== null);
  const isUnnamed = reader !== undefined && !reader.standing.named;
  return {
    stage: game ? "game" : "lobby",
    gameNumber: game?.number ?? 0,
    viewer,
    you: member?.id ?? null,
    devices: member?.keys.length ?? 0,
    can: reader ? commandsOpenTo(reader) : ["exit"],
    settings: match.settings,
    players: game?.seats.length ?? shared.players,
    locked: match.locked,
    host: match.host,
    moderator: game ? game.moderator : match.volunteer,
    people: isUnnamed ? listed(match).map((other) => personOf(match, other, member)) : shared.people,
    away: shared.away,
    seats: game ? shared.seats : [],
    turn: mayAct ? turnName(match) : null,
    clock: clockFor(situation, viewer),
    pause: running?.pause ?? "none",
    moveOnAt: movesOnAt,
    overdue: host ? overdueSeats(situation, "shownAway") : [],
    removable: host ? removableBy(host) : [],
    claims: reader ? requestsFor(reader) : [],
    claimable: member && mayRequestSeat(match, member) ? requestableSeats(match) : [],
    claiming: seatRequestedBy(match, member?.keys ?? []),
    notices: match.notices,
    report: game?.report ?? null,
    furtherVillage: running && reader?.standing.dead ? running.furtherVillage : null,
    ...(game?.model && modelView(game.model)),
  };
}
