import { deckFor } from "../../shared/one-night/deck.ts";
import type { Views } from "../../shared/views.ts";
import { OLDEST_PROTOCOL, PROTOCOL } from "../../shared/wire.ts";

/** Protocol 1 knew Classic, and Standard Night with its own decks, played role by role and in two rounds. */
function fitsProtocol1({ door, room, game }: Views): boolean {
  if (!room) return door?.mode !== "custom-night";
  const { settings } = room;
  if (settings.mode === "custom-night") return false;
  if ((game ?? settings).mode === "classic") return true;
  // A result stays on screen while the host changes the settings, so a game is judged by its own view.
  if (game?.mode === "one-night" && `${game.deck}` !== `${deckFor(room.players)}`) return false;
  const { night, discussion } = game?.mode === "one-night" ? game : settings["one-night"];
  return night === "role-by-role" && discussion === "two-rounds";
}

/** The oldest page that can draw these views. An older one is asked to reload. */
export const protocolFor = (views: Views): number => (fitsProtocol1(views) ? OLDEST_PROTOCOL : PROTOCOL);
