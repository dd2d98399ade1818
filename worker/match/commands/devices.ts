import { LIMITS, TIMEOUTS } from "../../../shared/limits.ts";
import { token } from "../../../shared/random.ts";
import { type Refusal, refuse } from "../../../shared/refusals.ts";
import { keyOf, memberById, memberByKey } from "../lookups.ts";
import { announceSeatChange, forget, leave } from "../members.ts";
import { welcomeBack } from "../presence.ts";
import { mayRequestSeat, requestSeat, requestsFor, withdrawRequest } from "../seat-requests.ts";
import type { Draft, Key, Member } from "../state.ts";
import type { Handlers } from "./handler.ts";

/** A member who loses their only device has left. They get an unused key, since an empty list marks a phoneless player. */
function takeDeviceFrom({ match, random }: Draft, member: Member, key: Key): void {
  withdrawRequest(match, key);
  member.keys = member.keys.filter((other) => other !== key);
  if (member.keys.length > 0) return;
  member.keys = [token(random("tokens"))];
  leave(match, member);
}

/** Opens a link's seat on this device, whether it is at the door or inside as someone else. */
export function redeem(draft: Draft, linkToken: string, key: Key): Refusal | null {
  const { match, now } = draft;
  const linkKey = keyOf(linkToken);
  const owner = match.members.find(({ deviceLink }) => deviceLink?.key === linkKey);
  const link = owner?.deviceLink;
  if (!owner || !link || now >= link.until) return refuse("link-spent");
  const current = memberByKey(match, key);
  if (current !== owner) {
    if (owner.keys.length >= LIMITS.devicesPerPerson) return refuse("too-many-devices");
    if (current) takeDeviceFrom(draft, current, key);
    owner.keys.push(key);
  }
  owner.deviceLink = null;
  owner.handoff = link.memory === undefined ? undefined : { key, id: link.until, memory: link.memory };
  return null;
}

/** A link that was never used must not keep its draft and notebook in the snapshot. */
export function dropExpiredLinks({ match, now }: Draft): void {
  for (const member of match.members) if (member.deviceLink && now >= member.deviceLink.until) member.deviceLink = null;
}

type DeviceCommand = "linkDevice" | "redeem" | "signOutOthers" | "claim" | "withdrawClaim" | "answerClaim";

export const deviceCommands: Handlers<DeviceCommand> = {
  linkDevice: {
    check: () => null,
    run: ({ now }, { token: linkToken, memory }, { member }) => {
      if (new TextEncoder().encode(memory).length > LIMITS.handoffBytes) return refuse("handoff-too-large");
      member.deviceLink = { key: keyOf(linkToken), until: now + TIMEOUTS.deviceLink, memory };
      return null;
    },
  },

  redeem: {
    check: () => null,
    run: (draft, command, { key }) => redeem(draft, command.token, key),
  },

  // Former keys stay: whoever was granted a seat must not be able to lock its owner out.
  signOutOthers: {
    check: () => null,
    run: (_draft, _command, { member, key }) => {
      member.keys = [key];
      member.deviceLink = null;
      return null;
    },
  },

  claim: {
    check: ({ match, member }) => (mayRequestSeat(match, member) ? null : "already-here"),
    run: (draft, { member }, { key }) => requestSeat(draft, member, key),
  },

  withdrawClaim: {
    check: ({ match, member }) => (mayRequestSeat(match, member) ? null : "too-late"),
    run: ({ match }, _command, { key }) => withdrawRequest(match, key),
  },

  answerClaim: {
    check: ({ standing }) => (standing.decides || standing.dead ? null : "not-now"),
    run: (draft, command, caller) => {
      const { match, now } = draft;
      const shown = requestsFor(caller).find(({ id }) => id === command.claim);
      const request = match.claims.find(({ id }) => id === command.claim);
      const owner = request && memberById(match, request.member);
      if (!shown || !request || !owner) return refuse("too-late");
      if (!command.approve) {
        match.claims = match.claims.filter((other) => other !== request);
        return null;
      }
      if (now < shown.from) return refuse("too-soon");

      match.claims = match.claims.filter((other) => other.member !== owner.id);
      if (owner.formerKeys.length === 0) owner.formerKeys = owner.keys;
      const watcher = memberByKey(match, request.key);
      if (watcher) forget(match, watcher);
      owner.keys = watcher?.keys ?? [request.key];
      owner.deviceLink = null;
      announceSeatChange(match, "seat-claimed", owner);
      welcomeBack(draft, request.key);
      return null;
    },
  },
};
