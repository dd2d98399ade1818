import * as v from "valibot";
import { CLASSIC_DEFAULTS, ClassicOptionsSchema } from "./classic/options.ts";
import { LEVELS, MODES } from "./modes.ts";
import { CENTER_CARDS } from "./one-night/choices.ts";
import {
  CUSTOM_NIGHT_DEFAULTS,
  CustomNightOptionsSchema,
  ONE_NIGHT_DEFAULTS,
  OneNightOptionsSchema,
} from "./one-night/options.ts";

/** The host's choices. Each game's own options stand under its mode, and outlast a switch of game. */
export const SettingsSchema = v.object({
  mode: v.picklist(MODES),
  /** Null follows the head count. */
  players: v.nullable(v.pipe(v.number(), v.integer())),
  level: v.picklist(LEVELS),
  talk: v.picklist(["typed", "aloud"]),
  /** Whether the host spends drops on the language model. */
  model: v.boolean(),
  /** With more people than seats, those who have waited longest play. */
  takeTurns: v.boolean(),
  /** Ignored by a game that has no moderator. */
  moderator: v.picklist(["app", "volunteer", "dealt"]),
  "one-night": OneNightOptionsSchema,
  "custom-night": CustomNightOptionsSchema,
  classic: ClassicOptionsSchema,
});
export type Settings = v.InferOutput<typeof SettingsSchema>;
export type GameOptions = Settings[Settings["mode"]];

export const DEFAULT_SETTINGS: Settings = {
  mode: "one-night",
  players: null,
  level: "normal",
  talk: "typed",
  model: false,
  takeTurns: false,
  moderator: "app",
  "one-night": ONE_NIGHT_DEFAULTS,
  "custom-night": CUSTOM_NIGHT_DEFAULTS,
  classic: CLASSIC_DEFAULTS,
};

/** The number of seats, if the host has fixed it: by asking for it, or by a deck of their own. */
export function fixedPlayers(settings: Settings): number | null {
  const options = settings[settings.mode];
  return "deck" in options && "cards" in options.deck ? options.deck.cards.length - CENTER_CARDS : settings.players;
}
