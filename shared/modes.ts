export const MODES = ["one-night", "custom-night", "classic"] as const;
export type Mode = (typeof MODES)[number];
export type ByMode<T> = Record<Mode, T>;

/** The game that a mode plays. Its views, moves and reports carry this name as their `mode`. */
export const GAME_OF = { "one-night": "one-night", "custom-night": "one-night", classic: "classic" } as const;

/** Seats at the table, people and AI villagers together. A moderator is not counted. */
export const PLAYERS: ByMode<{ min: number; max: number }> = {
  "one-night": { min: 5, max: 7 },
  "custom-night": { min: 3, max: 10 },
  classic: { min: 7, max: 18 },
};

export const LEVELS = ["easy", "normal", "sharp"] as const;
/** How hard the AI villagers think. */
export type Level = (typeof LEVELS)[number];

export const HUNTING_STYLES = ["detective", "avenger"] as const;
export type HuntingStyle = (typeof HUNTING_STYLES)[number];
