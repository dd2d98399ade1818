import type { CommandOf } from "../../../shared/commands.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { isRefusal, type Refusal, refuse } from "../../../shared/refusals.ts";
import { enroll } from "../members.ts";
import { isNameInUse } from "../profiles.ts";
import { requestSeat, withdrawRequest } from "../seat-requests.ts";
import type { Draft, Key, Match } from "../state.ts";
import { redeem } from "./devices.ts";

export const DOOR_COMMANDS = ["join", "showTable", "redeem", "claim", "withdrawClaim"] as const;
export type DoorCommand = CommandOf<(typeof DOOR_COMMANDS)[number]>;

export const wasRemoved = (match: Match, key: Key): boolean =>
  match.sentAway.some((gone) => gone.key === key && gone.to === null);

export const wasReleased = (match: Match, key: Key): boolean => match.released?.includes(key) === true;

export const isLockedOut = (match: Match, key: Key): boolean => match.locked && !wasReleased(match, key);

function enter(
  draft: Draft,
  command: Exclude<DoorCommand, { type: "claim" | "withdrawClaim" }>,
  key: Key,
): Refusal | null {
  const { match } = draft;
  if (command.type === "redeem") return redeem(draft, command.token, key);
  if (isLockedOut(match, key)) return refuse("locked");
  if (command.type === "join") {
    if (command.ifNameFree && isNameInUse(match, command.profile.name)) return refuse("name-in-use");
    const member = enroll(draft, command.profile, [key]);
    return isRefusal(member) ? member : null;
  }
  if (match.screens.length >= LIMITS.screensPerRoom)
    match.screens = match.screens.filter((screen) => draft.connected.has(screen));
  if (match.screens.length >= LIMITS.screensPerRoom) return refuse("too-many-screens");
  match.screens.push(key);
  return null;
}

/** A command from a device that is not inside. A lock never keeps anyone from their own seat. */
export function fromDoor(draft: Draft, command: DoorCommand, key: Key): Refusal | null {
  const { match } = draft;
  if (wasRemoved(match, key)) return refuse("removed");
  if (command.type === "claim") return requestSeat(draft, command.member, key);
  if (command.type === "withdrawClaim") return withdrawRequest(match, key);
  const refusal = enter(draft, command, key);
  if (refusal) return refusal;
  match.claims = match.claims.filter((other) => other.key !== key);
  match.released = match.released?.filter((other) => other !== key);
  match.sentAway = match.sentAway.filter((gone) => gone.key !== key);
  return null;
}
