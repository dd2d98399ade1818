import { PLAYERS } from "../../../shared/modes.ts";
import { shuffle } from "../../../shared/random.ts";
import { isRefusal, type Refusal, type RefusalCode, refuse } from "../../../shared/refusals.ts";
import { changeSettings, emptyMatch } from "../create.ts";
import { deal } from "../deal.ts";
import { enqueue } from "../jobs.ts";
import { isPhoneless, present } from "../lookups.ts";
import { enroll } from "../members.ts";
import type { MemberContext } from "../standing.ts";
import type { Draft, Match, Member } from "../state.ts";
import type { Handlers } from "./handler.ts";
import { hostOnly } from "./host.ts";

/** A room that fits at the smallest full table has no need to split. */
const FEWEST_TO_SPLIT = Math.min(...Object.values(PLAYERS).map(({ max }) => max)) + 1;

const isSplitting = (match: Match): boolean => match.errands.some(({ task }) => task.kind === "found");

const hostBetweenGames = (context: MemberContext): RefusalCode | null =>
  hostOnly(context) ?? (context.game || isSplitting(context.match) ? "not-now" : null);

export function start(draft: Draft, away: "keep" | "drop" | undefined): Refusal | null {
  if (isSplitting(draft.match)) return refuse("not-now");
  const people = present(draft.match);
  const here = people.filter((member) => member.awaySince === null);
  if (here.length < people.length && !away) return refuse("people-away");
  return deal(draft, away === "drop" ? here : people);
}

/** A member as the other half's match has them. Its games count from the start again. */
const movedCopy = (member: Member): Member => ({
  ...structuredClone(member),
  deviceLink: null,
  lastPlayed: 0,
  doneWith: 0,
});

/**
 * The other half's match. They keep their ids, faces, scores and secrets, and the first of them hosts. Whoever was
 * kept out of this room, by its lock or by removal, is kept out of that one.
 */
function otherHalf({ match, now, random }: Draft): Match {
  const people = present(match);
  const movable = people.filter((member) => member.id !== match.host && !isPhoneless(member));
  const moving = shuffle(random("public"), movable).slice(0, Math.floor(people.length / 2));
  const members = people.filter((member) => moving.includes(member)).map(movedCopy);
  const host = (members.find((member) => member.awaySince === null) ?? members[0])?.id ?? null;
  return {
    ...emptyMatch({ ...match.settings, players: null }, now, random),
    members,
    nextId: match.nextId,
    creator: host,
    host,
    locked: match.locked,
    sentAway: match.sentAway.filter(({ to }) => to === null),
    removed: match.removed?.map(movedCopy),
  };
}

export const lobbyCommands: Handlers<"configure" | "start" | "addPhoneless" | "split"> = {
  configure: {
    check: hostBetweenGames,
    run: ({ match }, command) => {
      const settings = changeSettings(match.settings, command.settings);
      if (isRefusal(settings)) return settings;
      match.settings = settings;
      return null;
    },
  },

  start: {
    check: hostBetweenGames,
    run: (draft, { away }, { onTime }) => (onTime ? start(draft, away) : refuse("too-late")),
  },

  addPhoneless: {
    check: hostBetweenGames,
    run: (draft, { name }) => {
      const member = enroll(draft, { name }, []);
      return isRefusal(member) ? member : null;
    },
  },

  split: {
    check: (context) =>
      hostBetweenGames(context) ??
      (present(context.match).filter((person) => !isPhoneless(person)).length < FEWEST_TO_SPLIT ? "not-now" : null),
    run: (draft) => {
      enqueue(draft, { kind: "found", match: otherHalf(draft) });
      return null;
    },
  },
};
