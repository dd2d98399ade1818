import { lazy } from "solid-js";
import { cardName, deckFor as classicDeck } from "../../../shared/classic/deck.ts";
import type { ByMode, Mode } from "../../../shared/modes.ts";
import { deckFor as oneNightDeck } from "../../../shared/one-night/deck.ts";
import { ROLE_NAMES } from "../../../shared/roles.ts";
import { listCards } from "./deck-sentence.ts";
import type { GameParts } from "./parts.ts";

const oneNight: GameParts = {
  tagline: "One night. Two wolves. Nobody is sure who they are.",
  huntingStyles: false,
  hasModerator: false,
  deck(settings, players) {
    const cards = oneNightDeck(players, settings.mode === "custom-night" ? settings[settings.mode].deck : undefined);
    return { cards, sentence: `${listCards(cards.map((card) => ROLE_NAMES[card]))}. Three lie in the center.` };
  },
  Screen: lazy(() => import("./one-night/Screen.tsx")),
  Narrator: lazy(() => import("./one-night/Narrator.tsx")),
  Rules: lazy(() => import("./one-night/Rules.tsx")),
  Options: lazy(() => import("./one-night/Options.tsx")),
  Report: lazy(() => import("./one-night/report/Report.tsx")),
};

const customNight: GameParts = {
  ...oneNight,
  tagline: "One night. Your deck. Nobody is sure who they are.",
  DeckChoice: lazy(() => import("./one-night/deck/DeckChoice.tsx")),
};

const classic: GameParts = {
  tagline: "Night after night, until the last wolf or the last of you.",
  huntingStyles: true,
  hasModerator: true,
  deck(settings, players) {
    const cards = classicDeck(players, settings.classic);
    return { cards: cards.map(({ role }) => role), sentence: `${listCards(cards.map(cardName))}. Cards never move.` };
  },
  Screen: lazy(() => import("./classic/Screen.tsx")),
  Narrator: lazy(() => import("./classic/Narrator.tsx")),
  Rules: lazy(() => import("./classic/Rules.tsx")),
  Options: lazy(() => import("./classic/Options.tsx")),
  Report: lazy(() => import("./classic/report/Report.tsx")),
};

/** The one place in the browser that tells the games apart. */
const GAMES: ByMode<GameParts> = { "one-night": oneNight, "custom-night": customNight, classic };

export const gameOf = (mode: Mode): GameParts => GAMES[mode];
