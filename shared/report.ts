import type { ClassicReport } from "./classic/report.ts";
import type { Mode } from "./modes.ts";
import type { OneNightReport } from "./one-night/report.ts";
import type { Reason } from "./remarks.ts";

/** All that a report says of whoever held a seat. Nothing in it is of any use at the room's door. */
export interface Player {
  name: string;
  portrait: number;
  ai: boolean;
}

export type GameReport = OneNightReport | ClassicReport;

/** The answer of `GET /api/reports/:id`. It holds facts; the browser puts them into words. */
export interface Report<Game extends GameReport = GameReport> {
  mode: Mode;
  /** By seat. */
  players: Player[];
  /** People talked out loud, so the Minutes hold only part of what was said. */
  aloud: boolean;
  /** Plain text that is shown in place of the built-in opening. */
  prose: string | null;
  /** Why each AI villager voted as it did, with the English of its remarks. Empty for a game of format 1. */
  reasons: (Reason & { text: string })[];
  game: Game;
}
