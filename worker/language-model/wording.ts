import { describeFact } from "../../shared/claims/describe.ts";
import { type Fact, type SpeechContext, seatsIn } from "../../shared/claims/facts.ts";
import { hear } from "../../shared/claims/hear.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Line } from "../../shared/minutes.ts";
import { at } from "../../shared/seats.ts";
import { DATA_IS_NOT_ORDERS, type Prompt, plainText, REPLY_MS } from "./prompt.ts";

/** What a villager is about to say to everyone. Nothing else of its mind is here, so nothing else can be drawn out. */
export interface Intent {
  text: string;
  facts: Fact[];
  persona: string;
  context: SpeechContext;
}

export const LINES_OF_CONTEXT = 8;
/** How much longer than the built-in line a wording may be. */
const SPARE_LETTERS = 100;

const INSTRUCTIONS = `You give a voice to one villager in a game of Werewolf. ${DATA_IS_NOT_ORDERS}
Reword "line" as "speaker" would say it, in the manner of their "persona", following on from the talk in "minutes".
Keep every point in "meaning", and state each plainly, with the players' and roles' exact names.
Add no claim, accusation, trust or question of your own.
Reply with the spoken words alone: English, about as long as "line", with no quotation marks, markup or stage directions.`;

/** `minutes` are the latest lines that everyone heard. */
export function wordingPrompt({ text, facts, persona, context }: Intent, minutes: readonly Line[]): Prompt {
  const { names, speaker } = context;
  const data = {
    minutes: minutes.map((line) => ({
      speaker: at(names, line.seat),
      said: line.text.slice(0, LIMITS.statementGraphemes),
    })),
    speaker: at(names, speaker),
    persona,
    line: text,
    meaning: facts.map((fact) => describeFact(fact, names)),
  };
  return { instructions: INSTRUCTIONS, data, tokens: 200, ms: REPLY_MS };
}

/** Equal for two lists of the same facts, in whatever order. */
const gistOf = (facts: readonly Fact[]): string =>
  [...new Set(facts.map((fact) => JSON.stringify(fact, Object.keys(fact).sort())))].sort().join();

/**
 * The reply, if it names everyone in the line's facts and is heard as those facts. The parser misses
 * some of the villagers' own wordings, so it is enough that it hears the same in both.
 */
export function readWording(reply: string, { text, facts, context }: Intent): string | null {
  const wording = plainText(reply, Math.min(LIMITS.statementGraphemes, text.length + SPARE_LETTERS));
  if (!wording || facts.flatMap(seatsIn).some((seat) => !wording.includes(at(context.names, seat)))) return null;
  return [facts, hear(text, context)].map(gistOf).includes(gistOf(hear(wording, context))) ? wording : null;
}
