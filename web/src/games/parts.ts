import type { Component } from "solid-js";
import type { SettingsChange } from "../../../shared/commands.ts";
import type { Report } from "../../../shared/report.ts";
import type { Settings } from "../../../shared/settings.ts";
import type { GameView } from "../../../shared/views.ts";
import type { CardFace } from "../art/sheets.ts";

export interface RulesProps {
  settings: Settings;
  players: number;
  /** The game that is on screen, if one is. */
  game?: GameView | null;
}

export interface OptionsProps extends Omit<RulesProps, "game"> {
  /** How many people the lobby would deal in. Null at setup, where there is no room yet. */
  people: number | null;
  change(settings: SettingsChange): void;
  /** Everyone sees the options, and only the host can change them. */
  disabled: boolean;
}

export interface ReportProps {
  id: string;
  report: Report;
}

export interface Deck {
  cards: CardFace[];
  sentence: string;
}

type Lazy<Part> = Part & { preload(): Promise<unknown> };

/** What the browser needs from a game. */
export interface GameParts {
  tagline(): string;
  /** Whether players may show a hunting style on their house. */
  huntingStyles: boolean;
  /** Whether a person may moderate it, and so take no seat. */
  hasModerator: boolean;
  deck(settings: Settings, players: number): Deck;
  /** Picks the deck, in a game that has more than one for a size. */
  DeckChoice?: Lazy<Component<OptionsProps>>;
  Screen: Lazy<Component>;
  /** Reads the game aloud: on a table screen, with captions beneath its `Screen`, or on the host's phone. */
  Narrator: Lazy<Component>;
  Rules: Lazy<Component<RulesProps>>;
  Options: Lazy<Component<OptionsProps>>;
  Report: Lazy<Component<ReportProps>>;
}
