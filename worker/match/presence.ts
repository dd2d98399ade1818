import { TIMEOUTS } from "../../shared/limits.ts";
import {
  isConnected,
  isNight,
  isPhoneless,
  isSilenced,
  mayBeHeard,
  memberById,
  memberByKey,
  present,
  seatOf,
} from "./lookups.ts";
import { announceSeatChange } from "./members.ts";
import type { Draft, Key, Match, Member } from "./state.ts";

/** Which devices have a live socket, and when those that just fell silent were last heard. */
export interface Presence {
  connected: ReadonlySet<Key>;
  lastHeard: ReadonlyMap<Key, number>;
}

/** Says whether anyone came or went. */
export function takeAttendance({ match, now }: Draft, { connected, lastHeard }: Presence): boolean {
  let changed = false;
  for (const member of match.members) {
    const before = member.awaySince;
    if (isPhoneless(member) || member.keys.some((key) => connected.has(key))) member.awaySince = null;
    else member.awaySince ??= member.keys.map((key) => lastHeard.get(key)).find((heard) => heard !== undefined) ?? now;
    changed ||= member.awaySince !== before;
  }
  return changed;
}

/** A device said hello. An old secret undoes a claim on its seat, and a seat that was handed over returns. */
export function welcomeBack({ match }: Draft, key: Key): void {
  const robbed = match.members.find((member) => member.formerKeys.includes(key));
  if (robbed) {
    Object.assign(robbed, { keys: robbed.formerKeys, formerKeys: [], deviceLink: null });
    announceSeatChange(match, "claim-revoked", robbed);
  }
  const member = memberByKey(match, key);
  const seat = member && match.game ? seatOf(match.game, member) : null;
  const place = seat === null ? undefined : match.game?.seats[seat];
  if (place) place.handedOver = false;
}

/** One person alone has no fellow player to hide from, and their night can wait for ever, so watchers must see them go. */
const isSharedNight = (match: Match): boolean =>
  isNight(match) && (match.game?.seats.filter(({ member }) => member !== null).length ?? 0) > 1;

/** At night a dropped connection could be taken for a role. A moderator has none. */
export const isAsleep = (match: Match, member: Member): boolean =>
  isSharedNight(match) && member.id !== match.game?.moderator;

/** The presence of the dead is frozen by day too, or they could signal with it. */
export function showPresence(match: Match): void {
  for (const member of match.members) {
    if (!isAsleep(match, member) && !isSilenced(match, member)) member.shownAway = member.awaySince;
  }
}

/** A change of host would name whoever the night is waiting for. A moderator's night waits for nobody. */
const isHostFrozen = (match: Match): boolean => isSharedNight(match) && match.game?.moderator === null;

/** When the host's role passes on, if the host is away and someone is there to take it. */
export function hostDeadline(match: Match): number | null {
  const since = memberById(match, match.host)?.awaySince ?? null;
  if (since === null || isHostFrozen(match) || !match.members.some(isConnected)) return null;
  return since + TIMEOUTS.hostAway;
}

/** The creator if they are here, else the sitting host, else the longest-standing. The living go before the rest. */
export function chooseHost({ match, now }: Draft): void {
  const candidates = present(match).filter((member) => !isPhoneless(member));
  const sitting = candidates.find((member) => member.id === match.host);
  if (sitting && isHostFrozen(match) && mayBeHeard(match, sitting)) return;

  const creator = candidates.find((member) => member.id === match.creator && isConnected(member));
  const stillCounts = sitting && (sitting.awaySince === null || now < sitting.awaySince + TIMEOUTS.hostAway);
  const line = [creator, stillCounts ? sitting : undefined, ...candidates.filter(isConnected)].filter(
    (member) => member !== undefined,
  );
  match.host = (line.find((member) => mayBeHeard(match, member)) ?? line[0] ?? sitting ?? candidates[0])?.id ?? null;
}
