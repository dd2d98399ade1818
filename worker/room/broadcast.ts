import type { Bookmark } from "../../shared/minutes.ts";
import { PROTOCOL } from "../../shared/wire.ts";
import { protocolFor } from "../match/protocol.ts";
import { freshSync, nextSync, type ReadLines, sightsOf } from "../match/sight.ts";
import type { Entry, Key, Match } from "../match/state.ts";
import type { Stepped } from "../match/step.ts";
import type { Connection } from "./connection.ts";

/** What the socket behind an event is owed, besides the news. */
export type Owed = { to: Connection } & (
  | { kind: "welcome"; key: Key; protocol: number; seen: Bookmark | undefined }
  | { kind: "answer"; id: string }
);

interface News {
  before: Match;
  stepped: Stepped;
  now: number;
  reply: Owed | undefined;
  storage: { lines: ReadLines };
}

/** Most readers lack only the lines that were just written, and those need no query. */
const reader =
  (entries: readonly Entry[], storage: News["storage"]): ReadLines =>
  (game, audience, after) => {
    const lines = entries.flatMap((entry) =>
      entry.game === game && entry.line.audience === audience ? entry.line : [],
    );
    return lines[0]?.n === after + 1 ? lines : storage.lines(game, audience, after);
  };

/**
 * Tells each socket what changed in its own sight, and tells nothing to one in whose sight nothing did. Returns those
 * whose page is too old to draw what it would have been told.
 */
export function broadcast(connections: Iterable<Connection>, news: News): Connection[] {
  const { before, stepped, now, reply, storage } = news;
  const sightNow = sightsOf(stepped.match);
  let sightBefore: typeof sightNow | undefined;
  const read = reader(stepped.entries, storage);
  const outdated: Connection[] = [];

  for (const connection of connections) {
    const owed = reply?.to === connection ? reply : undefined;
    if (owed?.kind === "welcome") connection.identify(owed.key, owed.protocol);
    if (connection.key === null) continue;
    const sight = sightNow(connection.key);
    if (connection.protocol < PROTOCOL && connection.protocol < protocolFor(sight)) outdated.push(connection);
    else if (owed?.kind === "welcome") connection.send(freshSync(sight, owed.seen, read, now));
    else {
      if (!connection.sight) sightBefore ??= sightsOf(before);
      const told = connection.sight ?? sightBefore?.(connection.key);
      const sync = told && nextSync(told, sight, read, now);
      if (owed && !stepped.refusal) connection.send({ ...(sync ?? { type: "sync", now }), ack: owed.id });
      else if (sync) connection.send(sync);
      if (owed && stepped.refusal) connection.send({ type: "refused", id: owed.id, ...stepped.refusal });
    }
    connection.sight = sight;
  }
  return outdated;
}
