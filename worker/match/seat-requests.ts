import { TIMEOUTS } from "../../shared/limits.ts";
import { type Refusal, refuse } from "../../shared/refusals.ts";
import type { DoorView, MemberId, RoomView } from "../../shared/views.ts";
import { hasVoice, isPhoneless, isSilenced, memberById, memberByKey, runningGame, takesPart } from "./lookups.ts";
import { isAsleep } from "./presence.ts";
import type { Key, Match, Member } from "./state.ts";

const REQUESTS_KEPT = 8;

/**
 * From when a claim on this person's place can be granted. It goes by shown presence, so it tells no more than the
 * houses. That of the dead never moves, so theirs goes by the truth, and is kept from the living's seats.
 */
function grantableFrom(match: Match, owner: Member): number | null {
  const since = isSilenced(match, owner) ? owner.awaySince : owner.shownAway;
  return since === null ? null : since + TIMEOUTS.seatAway;
}

/** Those whose place can be asked for. */
export function requestableSeats(match: Match): DoorView["claimable"] {
  const game = runningGame(match);
  return match.members.flatMap((owner) => {
    const from = grantableFrom(match, owner);
    if (from === null || owner.left || (game && !takesPart(game, owner))) return [];
    return [{ member: owner.id, name: owner.name, portrait: owner.portrait, from, dead: isSilenced(match, owner) }];
  });
}

/** Someone who came in while no seat looked lost may still own one. */
export const mayRequestSeat = ({ game }: Match, member: Member): boolean =>
  game !== null && !takesPart(game, member) && !member.left;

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

const isAnyVoiceShown = (match: Match): boolean =>
  match.members.some((member) => member.shownAway === null && !isPhoneless(member) && hasVoice(match, member));

function mayAnswer(match: Match, member: Member, owner: Member): boolean {
  if (member.left) return false;
  if (isSilenced(match, owner)) return isSilenced(match, member) || member.id === match.game?.moderator;
  // A sleeper may be back unseen. Granting would give their seat away, and refusing would tell.
  if (isAsleep(match, owner)) return false;
  return hasVoice(match, member) || (isSilenced(match, member) && !isAnyVoiceShown(match));
}

export const requestsFor = (match: Match, member: Member): RoomView["claims"] =>
  match.claims.flatMap(({ id, key, member: seated }) => {
    const owner = memberById(match, seated);
    const from =
      owner && !member.keys.includes(key) && mayAnswer(match, member, owner) ? grantableFrom(match, owner) : null;
    return from === null ? [] : [{ id, member: seated, from }];
  });
