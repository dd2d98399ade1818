import { type Random, token } from "../../shared/random.ts";

/** A shard takes the reports of one day, so that they can all be cleared away together. */
export const SHARD_SPAN_MS = 24 * 60 * 60 * 1000;

const DAY_DIGITS = 4;

/** A token whose first digits are the day. The other 112 bits are random. */
export function newReportId(now: number, random: Random): string {
  const day = Math.floor(now / SHARD_SPAN_MS);
  return day.toString(16).padStart(DAY_DIGITS, "0") + token(random).slice(DAY_DIGITS);
}

/** The archive object that keeps a report: one of its day's sixteen, so that a busy day has no single hot spot. */
export const shardOf = (report: string): string => report.slice(0, DAY_DIGITS + 1);
