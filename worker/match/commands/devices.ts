import { TIMEOUTS } from "../../../shared/limits.ts";
import { refuse } from "../../../shared/refusals.ts";
import { keyOf } from "../keys.ts";
import { hasVoice, isSilenced, memberById, memberByKey } from "../lookups.ts";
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

  // Former keys stay: whoever claimed a seat must not be able to lock its owner out.
  signOutOthers: {
    bar: () => null,
    run: (_draft, _command, { member, key }) => {
      member.keys = [key];
      member.deviceLink = null;
      return null;
    },
  },

  claim: {
    bar: (match, member) => (mayRequestSeat(match, member) ? null : "already-here"),
    run: ({ match }, { member }, { key }) => requestSeat(match, member, key),
  },

  answerClaim: {
    bar: (match, member) => (hasVoice(match, member) || isSilenced(match, member) ? null : "not-now"),
    run: (draft, command, { member }) => {
      const { match, now } = draft;
      const shown = requestsFor(match, member).find(({ id }) => id === command.claim);
      const claim = match.claims.find(({ id }) => id === command.claim);
      const owner = claim && memberById(match, claim.member);
      if (!shown || !claim || !owner) return refuse("too-late");
      if (!command.approve) {
        match.claims = match.claims.filter((other) => other !== claim);
        return null;
      }
      if (now < shown.from) return refuse("too-soon");

      match.claims = match.claims.filter((other) => other.member !== owner.id);
      if (owner.formerKeys.length === 0) owner.formerKeys = owner.keys;
      const watcher = memberByKey(match, claim.key);
      if (watcher) forget(match, watcher);
      owner.keys = watcher?.keys ?? [claim.key];
      owner.deviceLink = null;
      announceSeatChange(match, "seat-claimed", owner);
      welcomeBack(draft, claim.key);
      return null;
    },
  },
};
