import type { Bookmark } from "../../shared/minutes.ts";
import { PROTOCOL } from "../../shared/wire.ts";
import { protocolFor } from "../match/protocol.ts";
import { freshSync, type ReadLines, sightsOf, syncsAt } from "../match/sight.ts";
import type { Key, Match } from "../match/state.ts";
import type { Stepped } from "../match/step.ts";
import type { Connection } from "./connection.ts";

/** The response that the socket behind an event is waiting for. */
export type PendingResponse = { to: Connection } & (
  | { kind: "welcome"; key: Key; protocol: number; seen: Bookmark | undefined }
  | { kind: "answer"; id: string }
);

interface Change {
  before: Match;
  stepped: Stepped;
  now: number;
  pending: PendingResponse | undefined;
  read: ReadLines;
}

/**
 * Sends each socket what changed in its own sight, and nothing at all if that is unchanged. Returns those whose page
 * is too old to draw what it would have been sent.
 */
export function broadcast(connections: Iterable<Connection>, change: Change): Connection[] {
  const { before, stepped, now, pending, read } = change;
  const sightNow = sightsOf(stepped.match);
  let sightBefore: typeof sightNow | undefined;
  const nextSync = syncsAt(now, read);
  const outdated: Connection[] = [];

  for (const connection of connections) {
    const response = pending?.to === connection ? pending : undefined;
    if (response?.kind === "welcome") connection.identify(response.key, response.protocol);
    if (connection.key === null) continue;
    const sight = sightNow(connection.key);
    if (connection.protocol < PROTOCOL && connection.protocol < protocolFor(sight)) outdated.push(connection);
    else if (response?.kind === "welcome") connection.send(freshSync(sight, response.seen, read, now));
    else {
      if (!connection.sight) sightBefore ??= sightsOf(before);
      const told = connection.sight ?? sightBefore?.(connection.key);
      const sync = told && nextSync(told, sight);
      if (response && !stepped.refusal) connection.send({ ...(sync ?? { type: "sync", now }), ack: response.id });
      else if (sync) connection.send(sync);
      if (response && stepped.refusal) connection.send({ type: "refused", id: response.id, ...stepped.refusal });
    }
    connection.sight = sight;
  }
  return outdated;
}
