import { LIMITS } from "../limits.ts";
import { markClauses } from "./clauses.ts";
import { findClues } from "./clues.ts";
import { applyCorrections } from "./corrections.ts";
import { Evidence } from "./evidence.ts";
import type { Fact, Readings, SpeechContext } from "./facts.ts";
import { confirmNames, joinLists, resolvePronouns } from "./people.ts";
import { kindsIn } from "./powers.ts";
import { chooseSenses } from "./senses.ts";
import { takeStances } from "./stances.ts";
import { tellStory } from "./story.ts";
import { tagSentences } from "./tagging.ts";

/** The facts that a statement asserts: the speaker's night first, then their views of the others. */
export function hear(text: string, setting: SpeechContext): Fact[] {
  const { speaker } = setting;
  const sentences = tagSentences(text, setting).map((sentence) => joinLists(chooseSenses(confirmNames(sentence))));
  resolvePronouns(sentences);
  markClauses(sentences);
  const clues = new Evidence(applyCorrections(findClues(sentences, speaker)));
  const story = tellStory(clues, setting);
  const kinds = kindsIn(setting);
  const facts = [...story, ...takeStances(clues.left, speaker)];
  return facts.filter(({ kind }) => kinds.has(kind)).slice(0, LIMITS.factsPerLine);
}

/** The facts that a statement asserts, and what else it may mean. */
export const interpret = (text: string, context: SpeechContext): Readings => ({
  facts: hear(text, context),
  maybe: [],
});
