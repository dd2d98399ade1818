import { onCleanup } from "solid-js";
import { TIMEOUTS } from "../../../shared/limits.ts";
import type { Act } from "../../../shared/protocol.ts";
import type { Views } from "../../../shared/views.ts";

/** It bypasses the outbox: one that is lost is not worth sending again. */
const ROLL_CALL: Act = { type: "act", id: "roll-call", turn: null, command: { type: "rollCall" } };

const VIEWS = ["door", "room", "game", "lines"] as const;
const TICK_MS = 500;
/** How late the room may be before it is called. */
const LATE_MS = 1000;
/** A villager's timer may be a secret, so a page cannot know when one is due. Most are shorter than this. */
const VILLAGER_MS = 5000;

/**
 * A room sleeps until an event or its alarm wakes it. The alarm can be a minute late or never ring, and a socket that
 * falls silent is no event, so a page that someone is looking at wakes the room when it has been quiet for too long.
 */
export function callTheRoll(
  views: () => Views & { lines: unknown },
  now: () => number,
  send: (act: Act) => void,
): void {
  let last = views();
  let newsAt = now();
  let calledAt = 0;
  /** The latest news came right after a call, so the room was waiting to be woken, and will be again. */
  let wasLate = false;

  /** The first call comes `ms` after `since`. Each wait after that is as long as all before it, up to a limit. */
  const isDue = (since: number, ms: number): boolean =>
    now() - Math.max(since, calledAt) >= Math.min(TIMEOUTS.silence, Math.max(ms, calledAt - since));

  function shouldCall({ door, room }: Views): boolean {
    if (!room) return door !== null && isDue(newsAt, TIMEOUTS.silence);
    const endsAt = room.clock?.stoppedAt === null ? room.clock.endsAt : null;
    if (endsAt !== null && isDue(endsAt, LATE_MS)) return true;
    const isRunning = room.report === null && room.pause !== "paused";
    if (isRunning && room.seats.some(({ playedBy }) => playedBy === "villager"))
      return isDue(newsAt, wasLate ? LATE_MS : VILLAGER_MS);
    // A running clock wakes the room by itself, and someone alone has nobody to miss.
    return endsAt === null && room.people.some(({ id }) => id !== room.you) && isDue(newsAt, TIMEOUTS.silence);
  }

  const timer = setInterval(() => {
    const latest = views();
    if (VIEWS.some((part) => latest[part] !== last[part])) {
      newsAt = now();
      wasLate = newsAt - calledAt <= LATE_MS;
    }
    last = latest;
    if (document.hidden || !shouldCall(latest)) return;
    calledAt = now();
    send(ROLL_CALL);
  }, TICK_MS);
  onCleanup(() => clearInterval(timer));
}
