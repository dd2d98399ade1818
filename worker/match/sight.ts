import { dequal } from "dequal/lite";
import { AUDIENCES, type Audience, type Bookmark, type Line, NO_LINES } from "../../shared/minutes.ts";
import type { Sync } from "../../shared/protocol.ts";
import type { DoorView, GameView, Viewer } from "../../shared/views.ts";
import { doorView } from "./door-view.ts";
import { gameShownTo, isSeatDead, memberByKey, rulesOf, viewerOf } from "./lookups.ts";
import { type CommonView, commonView, type PersonalView, personalView, withSelf } from "./room-view.ts";
import { contextOf, situationOf } from "./standing.ts";
import type { Game, Key, Match } from "./state.ts";

/** Everything that one device may know. It follows from the match alone, never from the time or the socket. */
export interface Sight {
  door: DoorView | null;
  common: CommonView | null;
  personal: PersonalView | null;
  game: GameView | null;
  readable: Bookmark;
}

/** The lines of one game and audience after number `after`. */
export type ReadLines = (game: number, audience: Audience, after: number) => Line[];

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
  const situation = situationOf(match);
  const commons: { game?: CommonView; lobby?: CommonView } = {};
  return (key) => {
    const member = memberByKey(match, key);
    if (!member && !match.screens.includes(key)) {
      return { door: doorView(match, key), common: null, personal: null, game: null, readable: NOTHING_READ };
    }
    const follows = member ?? match.members.find(({ id }) => id === match.host);
    const game = gameShownTo(match, follows);
    const viewer: Viewer = member ? viewerOf(game, member) : { kind: "screen" };
    const reader = member && contextOf(situation, member);
    const stage = game ? "game" : "lobby";
    commons[stage] ??= commonView(situation, game);
    return {
      door: null,
      common: withSelf(commons[stage], reader),
      personal: personalView(situation, game, viewer, key, reader),
      game: game && gameView(game, viewer),
      readable: game ? readableBy(game, viewer) : NOTHING_READ,
    };
  };
}

function changedFields<View extends object>(before: View | null, after: View | null): Partial<View> | undefined {
  if (!before || !after) return undefined;
  let changed: Partial<View> | undefined;
  for (const field in after) {
    if (dequal(before[field], after[field])) continue;
    changed ??= {};
    changed[field] = after[field];
  }
  return changed;
}

function missingLines(seen: Bookmark | undefined, readable: Bookmark, read: ReadLines): Line[] | undefined {
  const known = seen?.game === readable.game ? seen : NOTHING_READ;
  const lines: Line[] = [];
  for (const audience of AUDIENCES) {
    if (readable[audience] > known[audience]) lines.push(...read(readable.game, audience, known[audience]));
  }
  return lines.length > 0 ? lines : undefined;
}

/** Whole views, and the lines that a device has not seen. */
export const freshSync = (sight: Sight, seen: Bookmark | undefined, read: ReadLines, now: number): Sync => ({
  type: "sync",
  now,
  fresh: true,
  door: sight.door ?? undefined,
  room: sight.common ? { ...sight.common, ...sight.personal } : undefined,
  game: sight.game ?? undefined,
  lines: missingLines(seen, sight.readable, read),
});

/** For one event: what to tell a device that was last told `before`. Null if nothing changed, and then it must be sent nothing. */
export function syncsAt(now: number, read: ReadLines): (before: Sight, after: Sight) => Sync | null {
  let last: { before: Sight; after: Sight; changed: Partial<CommonView> | undefined } | undefined;
  return (before, after) => {
    if (before.readable.game !== after.readable.game || !before.common !== !after.common) {
      return freshSync(after, before.readable, read, now);
    }
    if (last?.before.common !== before.common || last.after.common !== after.common) {
      last = { before, after, changed: changedFields(before.common, after.common) };
    }
    const door = changedFields(before.door, after.door);
    const personal = changedFields(before.personal, after.personal);
    const room = last.changed ? { ...last.changed, ...personal } : personal;
    const game = changedFields(before.game, after.game);
    const lines = missingLines(before.readable, after.readable, read);
    return door || room || game || lines ? { type: "sync", now, door, room, game, lines } : null;
  };
}
