import { claimsIn, isOpinion } from "../../../../shared/claims/marks.ts";
import type { Line } from "../../../../shared/minutes.ts";

/** What is read out in one phase of a game. */
export interface Script {
  title: string;
  /** What has just happened. It is said even if it comes late. */
  news?: readonly string[];
  /** What the players are to do now. It is cut off once the next phase has come. */
  call?: string;
  /** The game is being skipped to its result, so no villager's line is read. */
  skips?: boolean;
}

/** One thing to say: a part of a script, or an AI villager's line. `lang` is given if it is not the reader's. */
export type Speech =
  { kind: "news" | "call"; text: string; lang?: string } | { kind: "line"; text: string; line: Line };

/**
 * Villagers wait for the narrator, so lines pile up only after a lost connection. Then every claim is still read, and
 * this many of the latest other lines.
 */
const MOST_CHATTER = 2;

export const inOrder = ({ news = [], call }: Script): string[] => (call ? [...news, call] : [...news]);

export const isStale = ({ kind, text }: Speech, script: Script): boolean =>
  kind === "call" ? text !== script.call : kind === "line" && script.skips === true;

/**
 * A speech once its script, `told` in the language `was`, has come in another. News of an earlier phase has no new
 * wording, so it keeps the language that it has. A villager's line is worded only as it is said.
 */
export function reworded(speech: Speech, script: Script, told: readonly string[], was: string): Speech {
  if (speech.kind === "line") return speech;
  const text = inOrder(script)[told.indexOf(speech.text)];
  return text === undefined ? { lang: was, ...speech } : { ...speech, text };
}

const isChatter = (speech: Speech): boolean => speech.kind === "line" && claimsIn(speech.line.facts).every(isOpinion);

/**
 * What is left to say once new lines and a script have come. The lines go first, because a villager's last words belong
 * before the phase that they ended. `told` is the script before this one, whose words are not said twice.
 */
export function enqueue(
  waiting: readonly Speech[],
  lines: readonly Line[],
  script: Script,
  told: readonly string[],
): Speech[] {
  const fresh = inOrder(script).filter((text) => !told.includes(text));
  const all = [
    ...waiting,
    ...lines.map((line): Speech => ({ kind: "line", text: line.text, line })),
    ...fresh.map((text): Speech => ({ kind: text === script.call ? "call" : "news", text })),
  ];
  const overtaken = all.filter(isChatter).slice(0, -MOST_CHATTER);
  return all.filter((speech) => !isStale(speech, script) && !overtaken.includes(speech));
}
