import { TIMEOUTS } from "../../shared/limits.ts";
import { type Refusal, refuse } from "../../shared/refusals.ts";
import type { DoorView, MemberId, RoomView } from "../../shared/views.ts";
import { isPhoneless, memberById, memberByKey, runningGame, viewerOf } from "./lookups.ts";
import { isSharedNight, type MemberContext, showsPresence, standingOf } from "./standing.ts";
import type { Key, Match, Member } from "./state.ts";

const REQUESTS_KEPT = 8;

/**
 * From when this member's seat can be given to a new device. It goes by shown presence, so it tells no more than the
 * houses do. The dead's shown presence is frozen, so for them it goes by the true one, which the living are not sent.
 */
function grantableFrom(match: Match, owner: Member): number | null {
  const since = standingOf(match, owner).dead ? owner.awaySince : owner.shownAway;
  return since === null ? null : since + TIMEOUTS.seatAway;
}

/** Those whose place can be asked for. */
export function requestableSeats(match: Match): DoorView["claimable"] {
  const game = runningGame(match);
  return match.members.flatMap((owner) => {
    const from = grantableFrom(match, owner);
    const { plays, dead } = standingOf(match, owner);
    if (from === null || owner.left || (game && !plays)) return [];
    return [{ member: owner.id, name: owner.name, portrait: owner.portrait, from, dead }];
  });
}

/** Someone who came in while no seat looked lost may still own one. */
export const mayRequestSeat = ({ game }: Match, member: Member): boolean =>
  game !== null && viewerOf(game, member).kind === "spectator" && !member.left;

export const seatRequestedBy = (match: Match, keys: readonly Key[]): MemberId | null =>
  match.claims.find(({ key }) => keys.includes(key))?.member ?? null;

export function requestSeat(match: Match, owner: MemberId, key: Key): Refusal | null {
  if (!requestableSeats(match).some(({ member }) => member === owner)) return refuse("seat-in-use");
  const requester = memberByKey(match, key);
  const others = match.claims.filter((other) => !(requester?.keys ?? [key]).includes(other.key));
  match.claims = [...others, { id: match.nextId++, key, member: owner }].slice(-REQUESTS_KEPT);
  return null;
}

export function dropLapsedRequests(match: Match): void {
  match.claims = match.claims.filter(({ member, key }) => {
    const owner = memberById(match, member);
    const requester = memberByKey(match, key);
    return (
      owner !== undefined && grantableFrom(match, owner) !== null && (!requester || mayRequestSeat(match, requester))
    );
  });
}

const isAnyDeciderShown = (match: Match): boolean =>
  match.members.some(
    (member) => member.shownAway === null && !isPhoneless(member) && standingOf(match, member).decides,
  );

function mayAnswer(context: MemberContext, owner: Member): boolean {
  const { match, member, standing } = context;
  const ownerStanding = standingOf(match, owner);
  if (ownerStanding.dead) return standing.vouchesForDead;
  // At night the owner may be back unseen. Granting would give their seat away, and refusing would show that they are.
  if (!showsPresence(ownerStanding, isSharedNight(context))) return false;
  return standing.decides || (standing.dead && !member.left && !isAnyDeciderShown(match));
}

/** The requests that this member may answer. */
export function requestsFor(context: MemberContext): RoomView["claims"] {
  const { match, member } = context;
  return match.claims.flatMap(({ id, key, member: seated }) => {
    const owner = memberById(match, seated);
    const from = owner && !member.keys.includes(key) && mayAnswer(context, owner) ? grantableFrom(match, owner) : null;
    return from === null ? [] : [{ id, member: seated, from }];
  });
}
