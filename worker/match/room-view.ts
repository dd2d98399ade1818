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
import { type MemberContext, type Situation, standingOf } from "./standing.ts";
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

type PersonalField =
  | ("viewer" | "you" | "devices" | "can" | "turn" | "clock" | "moveOnAt" | "onExit" | "handoff" | "furtherVillage")
  | ("overdue" | "removable" | "removed" | "claims" | "claimable" | "claiming");

/** A room view is made of two parts. The common one is built and compared once for all who share it. */
export type CommonView = Omit<RoomView, PersonalField>;
export type PersonalView = Pick<RoomView, PersonalField>;

/** What everyone who is looking at `game` is shown, or everyone in the lobby if it is null. */
export function commonView({ match, game: running }: Situation, game: Game | null): CommonView {
  const members = listed(match);
  return {
    stage: game ? "game" : "lobby",
    gameNumber: game?.number ?? 0,
    settings: match.settings,
    players: game?.seats.length ?? seatCount(match, members.length),
    locked: match.locked,
    host: match.host,
    moderator: game ? game.moderator : match.volunteer,
    people: members.map(personOf),
    away: members.flatMap(({ id, shownAway }) => (shownAway === null ? [] : [{ member: id, since: shownAway }])),
    wouldWatch: running ? [] : idsOf(wouldWatch(match, members)),
    atResult: running ? [] : idsOf(members.filter((member) => isConnected(member) && gameShownTo(match, member))),
    seats: game?.seats.map(seatView) ?? [],
    pause: running?.pause ?? "none",
    notices: match.notices.filter(isOfFirstKind),
    laterNotices: match.notices.filter((notice) => !isOfFirstKind(notice)),
    report: game?.report ?? null,
    ...(match.settings.talk === "aloud" && { tableScreen: match.hasScreen }),
    ...(game?.model && modelView(game.model)),
  };
}

/** A hidden watcher is listed only to themselves. */
export const withSelf = (common: CommonView, reader: MemberContext | undefined): CommonView =>
  reader && !reader.standing.listed && !reader.member.left
    ? { ...common, people: [...common.people, personOf(reader.member)] }
    : common;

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

/** `game` is the one that this reader is looking at, and `reader` is absent for a table screen. */
export function personalView(
  situation: Situation,
  game: Game | null,
  viewer: Viewer,
  key: Key,
  reader?: MemberContext,
): PersonalView {
  const { match, game: running } = situation;
  const member = reader?.member;
  const host = member?.id === match.host ? reader : undefined;
  const movesOnAt = reader && (running || !game) ? moveOnAt(reader) : null;
  const mayAct = reader !== undefined && (!running || reader.standing.plays || movesOnAt !== null);
  const handoff = member?.handoff;
  return {
    viewer,
    you: member?.id ?? null,
    devices: member?.keys.length ?? 0,
    can: reader ? commandsOpenTo(reader) : ["exit"],
    turn: mayAct ? turnName(match) : null,
    clock: clockFor(situation, viewer),
    moveOnAt: movesOnAt,
    overdue: host ? overdueSeats(situation, "shownAway") : [],
    removable: host ? removableBy(host) : [],
    removed: host && match.removed ? match.removed.map(({ id, name }) => ({ member: id, name })) : [],
    claims: reader ? requestsFor(reader) : [],
    claimable: member && mayRequestSeat(match, member) ? requestableSeats(match, member) : [],
    claiming: member ? seatRequestedBy(match, member.keys) : null,
    onExit: reader ? exitEffect(reader) : "game-goes-on",
    handoff: handoff?.key === key ? { id: handoff.id, memory: handoff.memory } : null,
    furtherVillage: running && reader?.standing.dead ? running.furtherVillage : null,
  };
}
