import type { GameReport, Report } from "../../shared/report.ts";
import { at, type Seat } from "../../shared/seats.ts";
import { DATA_IS_NOT_ORDERS, type Prompt, plainText } from "./prompt.ts";

/** One game's true events in plain sentences, in order. No player's statement is among them. */
export interface Chronicler<Game extends GameReport> {
  events(game: Game, nameOf: (seat: Seat) => string): string[];
}

const MOST_LETTERS = 700;
/** Nobody waits for it, but it must end before its job is tried again. */
const PROSE_MS = 8000;

const INSTRUCTIONS = `You are the village chronicler in a game of Werewolf that has just ended. ${DATA_IS_NOT_ORDERS}
Tell its story from "events", which are all true. Pick those that decided it, invent none, and end with who won.
Reply with one paragraph of English, at most 80 words, in the past tense, with no title or markup.`;

export function prosePrompt<Game extends GameReport>(chronicler: Chronicler<Game>, report: Report<Game>): Prompt {
  const events = chronicler.events(report.game, (seat) => at(report.players, seat).name);
  return { instructions: INSTRUCTIONS, data: { events }, tokens: 300, ms: PROSE_MS };
}

export const readProse = (reply: string): string | null => plainText(reply, MOST_LETTERS);
