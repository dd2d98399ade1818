import { TIMEOUTS } from "../../../shared/limits.ts";
import { refuse } from "../../../shared/refusals.ts";
import { keyOf, memberById, memberByKey } from "../lookups.ts";
import { announceSeatChange, forget } from "../members.ts";
import { welcomeBack } from "../presence.ts";
import { mayRequestSeat, requestSeat, requestsFor } from "../seat-requests.ts";
import type { Handlers } from "./handler.ts";

export const deviceCommands: Handlers<"linkDevice" | "signOutOthers" | "claim" | "answerClaim"> = {
  linkDevice: {
    bar: () => null,
    run: ({ now }, { token }, { member }) => {
      member.deviceLink = { key: keyOf(token), until: now + TIMEOUTS.deviceLink };
      return null;
    },
  },

  // Former keys stay: whoever was granted a seat must not be able to lock its owner out.
  signOutOthers: {
    bar: () => null,
    run: (_draft, _command, { member, key }) => {
      member.keys = [key];
      member.deviceLink = null;
      return null;
    },
  },

  claim: {
    bar: ({ match, member }) => (mayRequestSeat(match, member) ? null : "already-here"),
    run: ({ match }, { member }, { key }) => requestSeat(match, member, key),
  },

  answerClaim: {
    bar: ({ standing }) => (standing.decides || standing.dead ? null : "not-now"),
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
