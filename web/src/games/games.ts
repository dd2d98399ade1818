import { deckFor as classicDeck } from "../../../shared/classic/deck.ts";
import type { ByMode, Mode } from "../../../shared/modes.ts";
import { deckFor as oneNightDeck } from "../../../shared/one-night/deck.ts";
import { lazyWithWords } from "../language/current.ts";
import { t } from "../language/words.ts";
import { listCards } from "./deck-sentence.ts";
import type { GameParts } from "./parts.ts";

const oneNight: GameParts = {
  tagline: () => t("One night. Two wolves. Nobody is sure who they are."),
  huntingStyles: false,
  hasModerator: false,
  deck(settings, players) {
    const cards = oneNightDeck(players, settings.mode === "custom-night" ? settings[settings.mode].deck : undefined);
    const listed = listCards(cards.map((role) => ({ role })));
    return { cards, sentence: t("{cards}. Three lie in the center.", { cards: listed }) };
  },
  Screen: lazyWithWords(() => import("./one-night/Screen.tsx")),
  Narrator: lazyWithWords(() => import("./one-night/Narrator.tsx")),
  Rules: lazyWithWords(() => import("./one-night/Rules.tsx")),
  Options: lazyWithWords(() => import("./one-night/Options.tsx")),
  Report: lazyWithWords(() => import("./one-night/report/Report.tsx")),
};

const customNight: GameParts = {
  ...oneNight,
  tagline: () => t("One night. Your deck. Nobody is sure who they are."),
  DeckChoice: lazyWithWords(() => import("./one-night/deck/DeckChoice.tsx")),
};

const classic: GameParts = {
  tagline: () => t("Night after night, until the last wolf or the last of you."),
  huntingStyles: true,
  hasModerator: true,
  deck(settings, players) {
    const cards = classicDeck(players, settings.classic);
    return {
      cards: cards.map(({ role }) => role),
      sentence: t("{cards}. Cards never move.", { cards: listCards(cards) }),
    };
  },
  Screen: lazyWithWords(() => import("./classic/Screen.tsx"), "classic"),
  Narrator: lazyWithWords(() => import("./classic/Narrator.tsx"), "classic"),
  Rules: lazyWithWords(() => import("./classic/Rules.tsx"), "classic"),
  Options: lazyWithWords(() => import("./classic/Options.tsx"), "classic"),
  Report: lazyWithWords(() => import("./classic/report/Report.tsx"), "classic"),
};

/** The one place in the browser that tells the games apart. */
const GAMES: ByMode<GameParts> = { "one-night": oneNight, "custom-night": customNight, classic };

export const gameOf = (mode: Mode): GameParts => GAMES[mode];
