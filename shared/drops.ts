import type { ByMode, Mode } from "./modes.ts";
import { SPEAKING_ROUNDS } from "./one-night/options.ts";

/** The statements that a table pays for. In Classic talk has no end, so this is half as much again as villagers say. */
const STATEMENTS: ByMode<(players: number) => number> = {
  "one-night": (players) => SPEAKING_ROUNDS * players,
  "custom-night": (players) => SPEAKING_ROUNDS * players,
  classic: (players) => Math.ceil((players * (players + 6)) / 3),
};

/** Kept back for the Battle report. */
export const REPORT_CALLS = 1;

/** A drop is one call to the language model, and a game's price is the most that it can make. */
export const priceOf = (mode: Mode, players: number): number => STATEMENTS[mode](players) + REPORT_CALLS;

/** What a visitor can spend just now. */
export interface Purse {
  drops: number;
  /** What is left of the day's cap for the whole site. */
  siteDrops: number;
  /** The model has been failing, and is being left alone. */
  resting: boolean;
}

/** The answer of `GET /api/drops`. There is no purse on a site without a model. */
export interface Allowance {
  purse: Purse | null;
}

/** Why a game that asked for the model is played without it. */
export type Shortfall = "no-model" | "resting" | "no-drops" | "site-spent";

/** The browser shows this before a game, and the server decides by it. */
export function shortfallOf(purse: Purse | null, price: number): Shortfall | null {
  if (!purse) return "no-model";
  if (purse.resting) return "resting";
  if (purse.drops < price) return "no-drops";
  return purse.siteDrops < price ? "site-spent" : null;
}
