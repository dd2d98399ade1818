import { deckFor } from "../../shared/one-night/deck.ts";
import { OLDEST_PROTOCOL, PROTOCOL } from "../../shared/wire.ts";
import type { Sight } from "./sight.ts";

/** Protocol 1 knew Classic, and Standard Night with its own decks, played role by role and in two rounds. */
function fitsProtocol1({ door, common: room, game }: Sight): boolean {
  if (!room) return door?.mode !== "custom-night";
  const { settings } = room;
  if (settings.mode === "custom-night") return false;
  if ((game ?? settings).mode === "classic") return true;
  // A result stays on screen while the host changes the settings, so a game is judged by its own view.
  if (game?.mode === "one-night" && `${game.deck}` !== `${deckFor(room.players)}`) return false;
  const { night, discussion } = game?.mode === "one-night" ? game : settings["one-night"];
  return night === "role-by-role" && discussion === "two-rounds";
}

/** The oldest page that can draw this sight. An older one is asked to reload. */
export const protocolFor = (sight: Sight): number => (fitsProtocol1(sight) ? OLDEST_PROTOCOL : PROTOCOL);
