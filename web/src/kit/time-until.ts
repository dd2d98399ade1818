import { t } from "../language/words.ts";

/** "42 s", or "4:05" from a minute up. */
export function timeUntil(then: number, now: number): string {
  const seconds = Math.max(0, Math.ceil((then - now) / 1000));
  return seconds < 60
    ? t("{seconds} s", { seconds })
    : `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}
