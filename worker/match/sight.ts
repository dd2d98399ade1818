import { dequal } from "dequal/lite";
import { AUDIENCES, type Audience, type Bookmark, type Line, NO_LINES } from "../../shared/minutes.ts";
import type { Sync } from "../../shared/protocol.ts";
import type { GameView, Viewer, Views } from "../../shared/views.ts";
import { doorView } from "./door-view.ts";
import { gameShownTo, isSeatDead, memberByKey, rulesOf, viewerOf } from "./lookups.ts";
import { roomView, sharedViewOf } from "./room-view.ts";
import { situationOf } from "./standing.ts";
import type { Game, Key, Match } from "./state.ts";

/** Everything that one device may know. It follows from the match alone, never from the time or the socket. */
export interface Sight extends Views {
  readable: Bookmark;
}

/** The lines of one game and audience after number `after`. */
export type ReadLines = (game: number, audience: Audience, after: number) => Line[];

const PARTS = ["door", "room", "game"] as const;
const NOTHING_READ: Bookmark = { game: 0, ...NO_LINES };

function readableBy(game: Game, viewer: Viewer): Bookmark {
  const readable = { ...NOTHING_READ, game: game.number };
  for (const audience of rulesOf(game).audiences(game.state, viewer)) readable[audience] = game.lines[audience];
  return readable;
}

/** While an AI villager plays a seat, its owner is shown all that it knows, and offered none of its moves. */
function gameView(game: Game, viewer: Viewer): GameView {
  const view = rulesOf(game).view(game.state, viewer);
  const isPlayedForThem =
    viewer.kind === "seat" && game.seats[viewer.seat]?.playedBy === "villager" && !isSeatDead(game, viewer.seat);
  if (!isPlayedForThem) return view;
  return view.mode === "classic" ? { ...view, offer: null, can: [], voice: null } : { ...view, offer: null };
}

/** A table screen shows a result until the host has gone back to the lobby. */
export function sightsOf(match: Match): (key: Key) => Sight {
  const shared = sharedViewOf(situationOf(match));
  return (key) => {
    const member = memberByKey(match, key);
    if (!member && !match.screens.includes(key)) {
      return { door: doorView(match, key), room: null, game: null, readable: NOTHING_READ };
    }
    const follows = member ?? match.members.find(({ id }) => id === match.host);
    const game = gameShownTo(match, follows);
    const viewer: Viewer = member ? viewerOf(game, member) : { kind: "screen" };
    return {
      door: null,
      room: roomView(shared, game, viewer, key, member),
      game: game && gameView(game, viewer),
      readable: game ? readableBy(game, viewer) : NOTHING_READ,
    };
  };
}

/** The latest comparison of each field in one broadcast. Most fields are one object for the whole room. */
export type Comparisons = Map<string, { before: unknown; after: unknown; same: boolean }>;

function isSame(compared: Comparisons, field: string, before: unknown, after: unknown): boolean {
  if (before === after) return true;
  const last = compared.get(field);
  if (last && last.before === before && last.after === after) return last.same;
  const same = dequal(before, after);
  compared.set(field, { before, after, same });
  return same;
}

function changedFields<View extends object>(
  compared: Comparisons,
  before: View | null,
  after: View | null,
): Partial<View> | undefined {
  if (!before || !after) return undefined;
  let changed: Partial<View> | undefined;
  for (const field in after) {
    if (isSame(compared, field, before[field], after[field])) continue;
    changed ??= {};
    changed[field] = after[field];
  }
  return changed;
}

function missingLines(seen: Bookmark | undefined, readable: Bookmark, read: ReadLines): Pick<Sync, "lines"> {
  const known = seen?.game === readable.game ? seen : NOTHING_READ;
  const lines = AUDIENCES.flatMap((audience) =>
    readable[audience] > known[audience] ? read(readable.game, audience, known[audience]) : [],
  );
  return lines.length > 0 ? { lines } : {};
}

/** Whole views, and the lines that a device has not seen. */
export function freshSync(sight: Sight, seen: Bookmark | undefined, read: ReadLines, now: number): Sync {
  const views = Object.fromEntries(PARTS.flatMap((part) => (sight[part] ? [[part, sight[part]]] : [])));
  return { type: "sync", now, fresh: true, ...views, ...missingLines(seen, sight.readable, read) };
}

/** What to tell a device that was last told `before`. Null if nothing changed, and then it must be sent nothing. */
export function nextSync(
  before: Sight,
  after: Sight,
  read: ReadLines,
  now: number,
  compared: Comparisons,
): Sync | null {
  if (before.readable.game !== after.readable.game || !before.room !== !after.room) {
    return freshSync(after, before.readable, read, now);
  }
  const door = changedFields(compared, before.door, after.door);
  const room = changedFields(compared, before.room, after.room);
  const game = changedFields(compared, before.game, after.game);
  const { lines } = missingLines(before.readable, after.readable, read);
  return door || room || game || lines ? { type: "sync", now, door, room, game, lines } : null;
}
