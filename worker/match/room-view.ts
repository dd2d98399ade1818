import {
  FIRST_NOTICE_KINDS,
  type MemberId,
  type Notice,
  type Person,
  type RoomView,
  type Viewer,
} from "../../shared/views.ts";
import { seatView } from "./cast.ts";
import { checkRemoval } from "./commands/host.ts";
import { commandsOpenTo } from "./commands/index.ts";
import { seatCount, wouldWatch } from "./deal.ts";
import { modelView } from "./language-model.ts";
import { gameShownTo, isConnected, isPhoneless, turnName } from "./lookups.ts";
import { appearanceOf, exitEffect } from "./members.ts";
import { mayRequestSeat, requestableSeats, requestsFor, seatRequestedBy } from "./seat-requests.ts";
import { contextOf, type MemberContext, type Situation, standingOf } from "./standing.ts";
import type { Game, Key, Match, Member } from "./state.ts";
import { moveOnAt, overdueSeats } from "./waiting.ts";

const personOf = (member: Member): Person => ({
  id: member.id,
  ...appearanceOf(member),
  wins: member.wins,
  games: member.games,
  phoneless: isPhoneless(member),
});

const idsOf = (members: readonly Member[]): MemberId[] => members.map(({ id }) => id);

/** Someone who leaves a running game stays on the list, so the dead cannot signal by coming and going. */
const listed = (match: Match): Member[] =>
  match.members.filter((member) => {
    const standing = standingOf(match, member);
    return standing.listed && (standing.plays || !member.left);
  });

const isOfFirstKind = ({ kind }: Notice): boolean => FIRST_NOTICE_KINDS.some((first) => first === kind);

type SharedField = "players" | "people" | "away" | "wouldWatch" | "atResult" | "seats" | "notices" | "laterNotices";

/** The parts that are the same for everyone in the room, worked out once for an event. */
interface SharedView extends Pick<RoomView, SharedField> {
  situation: Situation;
}

export function sharedViewOf(situation: Situation): SharedView {
  const { match, game } = situation;
  const members = listed(match);
  return {
    situation,
    players: seatCount(match, members.length),
    people: members.map(personOf),
    away: members.flatMap(({ id, shownAway }) => (shownAway === null ? [] : [{ member: id, since: shownAway }])),
    wouldWatch: game ? [] : idsOf(wouldWatch(match, members)),
    atResult: game ? [] : idsOf(members.filter((member) => isConnected(member) && gameShownTo(match, member))),
    seats: match.game?.seats.map(seatView) ?? [],
    notices: match.notices.filter(isOfFirstKind),
    laterNotices: match.notices.filter((notice) => !isOfFirstKind(notice)),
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
  listed(host.match).flatMap((target) => (checkRemoval(host, target) ? [] : [target.id]));

/** `game` is the one that this reader is looking at, and `member` is absent for a table screen. */
export function roomView(shared: SharedView, game: Game | null, viewer: Viewer, key: Key, member?: Member): RoomView {
  const { situation } = shared;
  const { match, game: running } = situation;
  const reader = member && contextOf(situation, member);
  const host = member?.id === match.host ? reader : undefined;
  const movesOnAt = reader && (running || !game) ? moveOnAt(reader) : null;
  const mayAct = reader !== undefined && (!running || reader.standing.plays || movesOnAt !== null);
  const isUnlisted = member && !member.left && !reader?.standing.listed;
  const handoff = member?.handoff;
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
    people: isUnlisted ? [...shared.people, personOf(member)] : shared.people,
    away: shared.away,
    wouldWatch: shared.wouldWatch,
    atResult: shared.atResult,
    seats: game ? shared.seats : [],
    turn: mayAct ? turnName(match) : null,
    clock: clockFor(situation, viewer),
    pause: running?.pause ?? "none",
    moveOnAt: movesOnAt,
    overdue: host ? overdueSeats(situation, "shownAway") : [],
    removable: host ? removableBy(host) : [],
    removed: host && match.removed ? match.removed.map(({ id, name }) => ({ member: id, name })) : [],
    claims: reader ? requestsFor(reader) : [],
    claimable: member && mayRequestSeat(match, member) ? requestableSeats(match, member) : [],
    claiming: seatRequestedBy(match, member?.keys ?? []),
    notices: shared.notices,
    laterNotices: shared.laterNotices,
    onExit: reader ? exitEffect(reader) : "game-goes-on",
    handoff: handoff?.key === key ? { id: handoff.id, memory: handoff.memory } : null,
    report: game?.report ?? null,
    furtherVillage: running && reader?.standing.dead ? running.furtherVillage : null,
    ...(match.settings.talk === "aloud" && { tableScreen: match.hasScreen }),
    ...(game?.model && modelView(game.model)),
  };
}
