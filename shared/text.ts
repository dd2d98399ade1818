import { LIMITS } from "./limits.ts";
import { type Refusal, refuse } from "./refusals.ts";

const PLAIN = /^[ -~]*$/;
/** Line breaks, and the fillers that draw as blank space. */
const BLANK = /[\s\u0085\u115f\u1160\u2800\u3164\uffa0]+/gu;
/** Control and format characters, but for the joiners and tags that emoji and many scripts are spelled with. */
const HIDDEN = /(?!\u200c|\u200d|[\u{e0020}-\u{e007f}])[\p{Cc}\p{Cf}\p{Cs}]/gu;
/** No script stacks more marks than this on one letter; taller stacks only spill over the layout. */
const TOWER = /(\p{M}{6})\p{M}+/gu;
const INVISIBLE = /[\s\p{Default_Ignorable_Code_Point}]/gu;
const VISIBLE = /[\p{L}\p{N}\p{P}\p{S}]/u;
/** The longest emoji takes 15 UTF-16 units. Joiners could otherwise chain one grapheme without end. */
const UNITS_PER_GRAPHEME = 16;

const graphemesOf = (text: string): string[] =>
  Array.from(new Intl.Segmenter().segment(text), ({ segment }) => segment);

export const countGraphemes = (text: string): number => (PLAIN.test(text) ? text : graphemesOf(text)).length;

/** One line of text with nothing in it that can hide, reorder or overflow. Empty if nothing visible is left. */
export function tidy(text: string): string {
  const line = PLAIN.test(text) ? text : text.replace(BLANK, " ").replace(HIDDEN, "").normalize().replace(TOWER, "$1");
  return VISIBLE.test(line) ? line.replace(/ {2,}/g, " ").trim() : "";
}

export const fits = (text: string, graphemes: number): boolean =>
  text.length <= graphemes || (text.length <= graphemes * UNITS_PER_GRAPHEME && countGraphemes(text) <= graphemes);

export function readName(typed: string): string | Refusal {
  const name = tidy(typed);
  if (!name) return refuse("name-empty");
  return fits(name, LIMITS.nameGraphemes) ? name : refuse("name-too-long");
}

export function readPersona(typed: string): string | Refusal {
  const line = tidy(typed);
  return fits(line, LIMITS.personaGraphemes) ? line : refuse("persona-too-long");
}

export function readStatement(typed: string): string | Refusal {
  const statement = tidy(typed);
  if (!statement) return refuse("statement-empty");
  return fits(statement, LIMITS.statementGraphemes) ? statement : refuse("statement-too-long");
}

/** What is left of a name when case, width, spaces and invisible characters are ignored. */
const likeness = (name: string): string => name.normalize("NFKC").toUpperCase().replace(INVISIBLE, "");

export const sameName = (one: string, other: string): boolean => likeness(one) === likeness(other);

/** The name itself if nobody could mistake it for one that is taken; otherwise "Sam 2", "Sam 3" and so on. */
export function distinctName(name: string, taken: readonly string[]): string {
  const likenesses = new Set(taken.map(likeness));
  let candidate = name;
  for (let copy = 2; likenesses.has(likeness(candidate)); copy++) {
    const suffix = ` ${copy}`;
    candidate =
      graphemesOf(name)
        .slice(0, LIMITS.nameGraphemes - suffix.length)
        .join("")
        .trimEnd() + suffix;
  }
  return candidate;
}
