import type { GameAction } from "../shared/commands.ts";
import type { ByMode } from "../shared/modes.ts";
import type { GameReport } from "../shared/report.ts";
import type { GameOptions } from "../shared/settings.ts";
import type { GameView } from "../shared/views.ts";
import { classicChronicler } from "./language-model/chronicles/classic.ts";
import { oneNightChronicler } from "./language-model/chronicles/one-night.ts";
import type { Chronicler } from "./language-model/prose.ts";
import { classicReporter } from "./report/classic/index.ts";
import { oneNightReporter } from "./report/one-night/index.ts";
import type { Reporter } from "./report/reporter.ts";
import { classicRules } from "./rules/classic/index.ts";
import { oneNightRules } from "./rules/one-night/index.ts";
import type { RuleSet } from "./rules/rule-set.ts";
import { classicVillager } from "./villagers/classic/index.ts";
import { oneNightVillager } from "./villagers/one-night/index.ts";
import type { Villager } from "./villagers/villager.ts";

/** A game as the match sees it: its state and notes are opaque, and go back only to the game that made them. */
export interface GameKit {
  rules: RuleSet<unknown, GameAction, GameView, GameOptions>;
  villager: Villager<GameView, GameAction, unknown>;
  report: Reporter<GameView, GameReport>;
  chronicler: Chronicler<GameReport>;
}

const oneNight: GameKit = {
  rules: oneNightRules,
  villager: oneNightVillager,
  report: oneNightReporter,
  chronicler: oneNightChronicler,
};

/** The one place on the server that knows which games there are. */
export const GAMES: ByMode<GameKit> = {
  "one-night": oneNight,
  "custom-night": oneNight,
  classic: { rules: classicRules, villager: classicVillager, report: classicReporter, chronicler: classicChronicler },
};
