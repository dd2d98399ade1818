import { TIMEOUTS } from "../../shared/limits.ts";
import { below } from "../../shared/random.ts";
import { type Refusal, refuse } from "../../shared/refusals.ts";
import type { LostSeat, MemberId, RoomView } from "../../shared/views.ts";
import { isPhoneless, memberById, memberByKey, runningGame, viewerOf } from "./lookups.ts";
import { isCompanyFor, isSharedNight, type MemberContext, showsPresence, standingOf } from "./standing.ts";
import type { Draft, Key, Match, Member } from "./state.ts";

/** From the door, for each seat, so that no request the living can see is pushed out by one that they cannot. */
const REQUESTS_KEPT = 8;
const REQUEST_IDS = 2 ** 31;

/**
 * From when this member's seat can be given to a new device, as those who answer are told. For the living it goes by
 * shown presence, so it tells no more than the houses do.
 */
function grantableFrom(match: Match, owner: Member): number | null {
  const since = standingOf(match, owner).dead ? owner.awaySince : owner.shownAway;
  return since === null ? null : since + TIMEOUTS.seatAway;
}

/** The same, as whoever asks is told. A dead player's seat can always be asked for, or the offer would show them away. */
function offeredFrom(match: Match, owner: Member): number | null {
  const { plays, dead } = standingOf(match, owner);
  if (isPhoneless(owner) || (runningGame(match) ? !plays : owner.left)) return null;
  return dead ? 0 : grantableFrom(match, owner);
}

/** Those whose seat can be asked for, from the door or by a member who had no part in the game. */
export function requestableSeats(match: Match, requester?: Member): LostSeat[] {
  const couldAnswer = (other: Member): boolean =>
    other !== requester && (!runningGame(match) || standingOf(match, other).plays);
  return match.members.flatMap((owner) => {
    const from = offeredFrom(match, owner);
    if (from === null) return [];
    const { id, name, portrait } = owner;
    const alone = !match.members.some((other) => isCompanyFor(match, owner, other) && couldAnswer(other));
    return [{ member: id, name, portrait, from, dead: standingOf(match, owner).dead, ...(alone && { alone }) }];
  });
}

/** Someone who came in while no seat looked lost may still own one. */
export const mayRequestSeat = ({ game }: Match, member: Member): boolean =>
  game !== null && viewerOf(game, member).kind === "spectator" && !member.left;

export const seatRequestedBy = (match: Match, keys: readonly Key[]): MemberId | null =>
  match.claims.find(({ key }) => keys.includes(key))?.member ?? null;

/** Drops the request of this device, or of any device of the same person. */
export function withdrawRequest(match: Match, key: Key): null {
  const keys = memberByKey(match, key)?.keys ?? [key];
  match.claims = match.claims.filter((request) => !keys.includes(request.key));
  return null;
}

/** An id is drawn at random: a counted one would show the living how many requests they were not sent. */
export function requestSeat({ match, random }: Draft, member: MemberId, key: Key): Refusal | null {
  const owner = memberById(match, member);
  if (!owner || offeredFrom(match, owner) === null) return refuse("seat-in-use");
  withdrawRequest(match, key);
  const id = below(random(standingOf(match, owner).dead ? "tokens" : "public"), REQUEST_IDS);
  const fromDoor = match.claims.filter((request) => request.member === member && !memberByKey(match, request.key));
  const oldest = memberByKey(match, key) ? undefined : fromDoor.at(-REQUESTS_KEPT);
  match.claims = [...match.claims.filter((request) => request !== oldest), { id, key, member }];
  return null;
}

export function dropLapsedRequests(match: Match): void {
  match.claims = match.claims.filter(({ member, key }) => {
    const owner = memberById(match, member);
    const requester = memberByKey(match, key);
    return owner && offeredFrom(match, owner) !== null && (!requester || mayRequestSeat(match, requester));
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
