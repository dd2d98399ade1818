import type { Context } from "hono";
import { expandIPv6 } from "hono/utils/ipaddr";
import type { Env } from "../env.ts";

export type ApiContext = Context<{ Bindings: Env }>;

/** A home is given at least a /64, and its devices change the rest of their address at will. */
const NETWORK_GROUPS = 4;

const PENALTY_MS = 60_000;
const MOST_SUSPECTS = 10_000;

/**
 * The networks that have sent too many wrong codes, and until when. A right code must be refused to them too, and a
 * rate limit cannot be read without spending it, so each isolate remembers. Keeping this in an object would put a
 * round trip before every join. It holds nothing of any match, and losing it gives a guesser one more try.
 */
const suspects = new Map<string, number>();

/** An IPv4 address, or the /64 of an IPv6 one. */
export function networkOf(address: string): string {
  if (!address.includes(":") || address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  return expandIPv6(address)
    .split(":")
    .slice(0, NETWORK_GROUPS)
    .map((group) => Number.parseInt(group, 16))
    .join(":");
}

/** Whom a request counts against, for every rate limit and for drops. */
export const callerOf = (c: ApiContext): string => networkOf(c.req.header("CF-Connecting-IP") ?? "unknown");

/** Counts one request, and says whether it is within the limit. */
export const isWithin = async (c: ApiContext, limit: RateLimit | undefined): Promise<boolean> =>
  (await limit?.limit({ key: callerOf(c) }))?.success ?? true;

/** Whether the caller has been guessing codes. It is then answered the same for a right code as for a wrong one. */
export const isSuspect = (c: ApiContext): boolean => (suspects.get(callerOf(c)) ?? 0) > Date.now();

/** Counts a wrong code against the caller, and says which refusal it gets. */
export async function countWrongCode(c: ApiContext): Promise<"no-match" | "too-many-codes"> {
  if (!(await isWithin(c, c.env.WRONG_CODES))) {
    suspects.delete(callerOf(c));
    suspects.set(callerOf(c), Date.now() + PENALTY_MS);
    const [oldest] = suspects.keys();
    if (oldest && suspects.size > MOST_SUSPECTS) suspects.delete(oldest);
  }
  return isSuspect(c) ? "too-many-codes" : "no-match";
}
