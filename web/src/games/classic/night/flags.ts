import type { Seat } from "../../../../../shared/seats.ts";
import type { Game } from "../game.ts";

/** What a player's own night has taught them about a house. It shows only while their card is called. */
export function nightFlag(game: Game, seat: Seat): string | undefined {
  const { own } = game.view();
  if (!own || game.phase("night")?.step?.role !== own.card.role || game.deathOf(seat)) return undefined;
  for (const learned of own.learned) {
    if (learned.kind === "pack" && learned.seats.includes(seat)) return "Pack";
    if (learned.kind === "saw" && learned.seat === seat) return learned.wolf ? "Wolf" : "No wolf";
  }
  return undefined;
}
