import { klona } from "klona/json";
import { TIMEOUTS } from "../../shared/limits.ts";
import type { Act } from "../../shared/protocol.ts";
import type { Streams } from "../../shared/random.ts";
import type { Refusal } from "../../shared/refusals.ts";
import { dropExpiredLinks } from "./commands/devices.ts";
import { runAction } from "./commands/index.ts";
import { type Answer, takeAnswer, takeDueJobs } from "./jobs.ts";
import type { Reply } from "./language-model.ts";
import { takeReply } from "./language-model.ts";
import { markLongGone, placeFreesAt } from "./members.ts";
import { LEAD_MS, wakesRoom } from "./plans.ts";
import { hostDeadline, type Presence, takeAttendance, welcomeBack } from "./presence.ts";
import { settle } from "./settle.ts";
import type { Draft, Entry, Job, Key, Match } from "./state.ts";

export type MatchEvent =
  /** The socket that says hello is not yet counted in `presence`. */
  | { kind: "hello"; key: Key }
  | { kind: "act"; key: Key; act: Act }
  | { kind: "answer"; job: number; answer: Answer }
  | { kind: "reply"; job: number; reply: Reply }
  /** The alarm rang or a socket closed: time and presence are the only news. */
  | { kind: "wake" };

interface World {
  now: number;
  random: Streams;
  presence: Presence;
}

export interface Stepped {
  match: Match;
  entries: Entry[];
  /** To be run once the rest is committed. */
  jobs: Job[];
  refusal: Refusal | null;
}

export const expiryOf = (match: Match): number =>
  match.lastActed + (match.game ? TIMEOUTS.match : TIMEOUTS.unstartedLobby);

/** When the match next has something to do, short of expiring. Null if it is idle. */
export function nextDeadline(match: Match): number | null {
  const { game } = match;
  const waking = Object.entries(game?.timers ?? {}).flatMap(([name, due]) => (wakesRoom(name) ? [due] : []));
  const timers = game && !game.stopped ? [game.clock?.endsAt ?? null, ...waking] : [];
  const deadlines = [
    ...timers,
    hostDeadline(match),
    placeFreesAt(match),
    ...match.errands.map(({ dueAt }) => dueAt),
  ].filter((deadline) => deadline !== null);
  return deadlines.length > 0 ? Math.min(...deadlines) : null;
}

const isDue = (match: Match, time: number): boolean => (nextDeadline(match) ?? Number.POSITIVE_INFINITY) <= time;

/** A rule set's state and the villagers' notes and reasons are never changed in place, so the copy shares them. */
function copyOf(match: Match): Match {
  if (!match.game) return klona(match);
  const { state, notes, reasons } = match.game;
  const copy = klona({ ...match, game: { ...match.game, state: null, notes: null, reasons: [] } });
  return { ...copy, game: { ...copy.game, state, notes, reasons } };
}

function settleMatch(draft: Draft, idle = false): void {
  settle(draft, idle);
  markLongGone(draft);
  dropExpiredLinks(draft);
}

/**
 * Whether an event has no news of its own, so that villagers may plan in it. A roll call stands in for an alarm that is
 * late, and only then, since the time that its answer takes would tell how long the planning took.
 */
export function isIdle(match: Match, event: MatchEvent, now: number): boolean {
  if (event.kind !== "act" || event.act.command.type !== "rollCall") return event.kind === "wake";
  return isDue(match, now - LEAD_MS);
}

/** The one path for every event. What was already due happens first, so a late action never beats its deadline. */
export function step(before: Match, event: MatchEvent, { now, random, presence }: World): Stepped {
  const draft: Draft = { match: copyOf(before), entries: [], now, random, connected: presence.connected };
  const cameOrWent = takeAttendance(draft, presence);
  if (cameOrWent || isDue(before, now)) settleMatch(draft, !cameOrWent && isIdle(before, event, now));

  let refusal: Refusal | null = null;
  if (event.kind === "hello") welcomeBack(draft, event.key);
  if (event.kind === "act") refusal = runAction(draft, event.act, event.key);
  if (event.kind === "answer") takeAnswer(draft, event.job, event.answer);
  if (event.kind === "reply") takeReply(draft, event.job, event.reply);
  if (event.kind !== "wake" && !refusal) {
    const connected = event.kind === "hello" ? new Set([...presence.connected, event.key]) : presence.connected;
    takeAttendance(draft, { ...presence, connected });
    settleMatch(draft);
  }
  return { match: draft.match, entries: draft.entries, jobs: takeDueJobs(draft), refusal };
}
