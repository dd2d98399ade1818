import { normalizePath } from "vite";
import { REASONS } from "../../../shared/refusals.ts";
import { compile } from "./icu.ts";
import { sectionOf } from "./remarks.ts";
import { inSource, type Phrase, SECTIONS, type Section } from "./sources.ts";
import type { Translation } from "./translations.ts";

const INTERPRETER = normalizePath(inSource("village/interpreter/index.ts"));

/** Each message once, in the first section that uses it. Its place in this list is its number. */
export const numbered = (phrases: readonly Phrase[]): Phrase[] =>
  phrases.filter((phrase, index) => phrases.findIndex(({ english }) => english === phrase.english) === index);

export const moduleOf = (language: string, section: Section): string => `virtual:catalog/${language}-${section}`;

export const loadersOf = (modules: [name: string, module: string][]): string =>
  `{ ${modules.map(([name, module]) => `"${name}": () => import("${module}")`)} }`;

/** The source text of a `Catalog` for the start, and of a `Part` for the rest. */
export function catalogOf(language: string, section: Section, translation: Translation, list: Phrase[]): string {
  const { messages, roles } = translation;
  const own = list.filter((phrase) => phrase.section === section);
  const texts = own.map(({ english }) => messages[english] || english);
  const fields = [`first: ${list.findIndex((phrase) => phrase.section === section)}`, "messages"];
  if (section === "start") {
    const reasons = Object.entries(language === "en" ? {} : REASONS).map(([code, text]) => [code, messages[text]]);
    fields.push(
      `roles: ${JSON.stringify(roles)}`,
      `reasons: ${JSON.stringify(Object.fromEntries(reasons))}`,
      `parts: ${loadersOf(SECTIONS.slice(1).map((part) => [part, moduleOf(language, part)]))}`,
    );
  }
  // The wordings are compiled behind the messages, and then taken off them key by key.
  const remarks = Object.entries(translation.remarks).filter(([key]) => sectionOf(key) === section);
  const taken = remarks.map(([key, wordings]) => `${key}: messages.splice(${texts.length}, ${wordings.length})`);
  if (remarks.length > 0) fields.push(`remarks: { ${taken} }`);
  const interprets = section === "match" && language !== "en";
  if (interprets) fields.push("interpreter");
  return [
    interprets ? `import * as interpreter from ${JSON.stringify(INTERPRETER)};` : "",
    compile(language, [...texts, ...remarks.flatMap(([, wordings]) => wordings)]),
    `export default { ${fields} };`,
  ].join("\n");
}
