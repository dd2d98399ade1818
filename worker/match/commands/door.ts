import type { CommandOf } from "../../../shared/commands.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusals.ts";
import { keyOf } from "../lookups.ts";
import { enroll } from "../members.ts";
import { requestSeat } from "../seat-requests.ts";
import type { Draft, Key, Match } from "../state.ts";

export type DoorCommand = CommandOf<"join" | "showTable" | "redeem" | "claim">;

export const wasRemoved = (match: Match, key: Key): boolean =>
  match.sentAway.some((gone) => gone.key === key && gone.to === null);

function redeem({ match, now }: Draft, token: string, key: Key): Refusal | null {
  const link = keyOf(token);
  const member = match.members.find(({ deviceLink }) => deviceLink?.key === link && now < deviceLink.until);
  if (!member) return refuse("link-spent");
  if (member.keys.length >= LIMITS.devicesPerPerson) return refuse("too-many-devices");
  member.keys.push(key);
  member.deviceLink = null;
  return null;
}

function enter(draft: Draft, command: Exclude<DoorCommand, { type: "claim" }>, key: Key): Refusal | null {
  const { match } = draft;
  if (command.type === "redeem") return redeem(draft, command.token, key);
  if (match.locked) return refuse("locked");
  if (command.type === "join") {
    const member = enroll(draft, command.profile, [key]);
    return isRefusal(member) ? member : null;
  }
  if (match.screens.length >= LIMITS.screensPerRoom)
    match.screens = match.screens.filter((screen) => draft.connected.has(screen));
  if (match.screens.length >= LIMITS.screensPerRoom) return refuse("too-many-screens");
  match.screens.push(key);
  return null;
}

/** A command from a device that has no place yet. A lock keeps out newcomers, never someone's own seat. */
export function fromDoor(draft: Draft, command: DoorCommand, key: Key): Refusal | null {
  const { match } = draft;
  if (wasRemoved(match, key)) return refuse("removed");
  if (command.type === "claim") return requestSeat(match, command.member, key);
  const refusal = enter(draft, command, key);
  if (refusal) return refusal;
  match.claims = match.claims.filter((other) => other.key !== key);
  match.sentAway = match.sentAway.filter((gone) => gone.key !== key);
  return null;
}
