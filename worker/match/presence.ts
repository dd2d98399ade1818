import { TIMEOUTS } from "../../shared/limits.ts";
import { isConnected, isPhoneless, memberById, memberByKey, present } from "./lookups.ts";
import { announceSeatChange } from "./members.ts";
import { isSharedNight, showsPresence, situationOf, standingOf } from "./standing.ts";
import type { Draft, Key, Match, Member } from "./state.ts";

/** Which devices have a live socket, and when those that just fell silent were last heard. */
export interface Presence {
  connected: ReadonlySet<Key>;
  lastHeard: ReadonlyMap<Key, number>;
}

/** Says whether anyone came or went. */
export function takeAttendance({ match, now }: Draft, { connected, lastHeard }: Presence): boolean {
  match.hasScreen = match.screens.some((key) => connected.has(key));
  let changed = false;
  for (const member of match.members) {
    const before = member.awaySince;
    if (isPhoneless(member) || member.keys.some((key) => connected.has(key))) member.awaySince = null;
    else member.awaySince ??= member.keys.map((key) => lastHeard.get(key)).find((heard) => heard !== undefined) ?? now;
    changed ||= member.awaySince !== before;
  }
  return changed;
}

/** A device said hello. An old secret takes its seat back from a new device, and from an AI villager it was handed to. */
export function welcomeBack({ match }: Draft, key: Key): void {
  const owner = match.members.find((member) => member.formerKeys.includes(key));
  if (owner) {
    Object.assign(owner, { keys: owner.formerKeys, formerKeys: [], deviceLink: null });
    announceSeatChange(match, "claim-revoked", owner);
  }
  const member = memberByKey(match, key);
  const seat = match.game?.seats.find((each) => each.member === member?.id);
  if (seat) seat.handedOver = false;
}

/** Updates what others are shown of who is away, as far as each member's standing allows. */
export function showPresence(match: Match): void {
  const lagging = match.members.filter(({ shownAway, awaySince }) => shownAway !== awaySince);
  const sharedNight = lagging.length > 0 && isSharedNight(situationOf(match));
  for (const member of lagging) {
    if (showsPresence(standingOf(match, member), sharedNight)) member.shownAway = member.awaySince;
  }
}

/** A change of host would name whoever the night is waiting for. A moderator's night waits for nobody. */
const isHostFrozen = (match: Match): boolean => match.game?.moderator === null && isSharedNight(situationOf(match));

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
  const isHeard = (member: Member): boolean => standingOf(match, member).heard;
  if (sitting && isHeard(sitting) && isHostFrozen(match)) return;

  const creator = candidates.find((member) => member.id === match.creator && isConnected(member));
  const stillCounts = sitting && (sitting.awaySince === null || now < sitting.awaySince + TIMEOUTS.hostAway);
  const line = [creator, stillCounts ? sitting : undefined, ...candidates.filter(isConnected)].filter(
    (member) => member !== undefined,
  );
  match.host = (line.find(isHeard) ?? line[0] ?? sitting ?? candidates[0])?.id ?? null;
}
