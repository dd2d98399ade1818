import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { REMARKS } from "../../../shared/remarks.ts";
import { ROLES } from "../../../shared/roles.ts";
import { LANGUAGES } from "../../src/language/languages.ts";
import { findPhrases } from "./sources.ts";
import { englishOf, faultsOf, folderOf, type Translation, translationOf } from "./translations.ts";

// `npm run words`: gives each language's files a blank for whatever is new, drops what is no longer said, and lists
// what is left to do.

const phrases = findPhrases();

const inOrder = <Entry>(keys: readonly string[], known: Record<string, Entry>, blank: Entry): Record<string, Entry> =>
  Object.fromEntries(keys.map((key) => [key, known[key] ?? blank]));

function update(language: string): string[] {
  const folder = folderOf(language);
  const old = existsSync(folder) ? translationOf(language, phrases) : { messages: {}, roles: {}, remarks: {} };
  const translation: Translation = {
    messages: inOrder(englishOf(phrases), old.messages, ""),
    roles: inOrder(ROLES, old.roles, { name: "", plural: "", a: "" }),
    remarks: inOrder(Object.keys(REMARKS), old.remarks, []),
  };
  mkdirSync(folder, { recursive: true });
  for (const [name, content] of Object.entries(translation)) {
    writeFileSync(join(folder, `${name}.json`), `${JSON.stringify(content, null, 2)}\n`);
  }
  return faultsOf(language, translation, phrases);
}

const named = process.argv.slice(2);
const faults = (named.length > 0 ? named : Object.keys(LANGUAGES)).filter((tag) => tag !== "en").flatMap(update);
console.log(faults.join("\n") || "Every language is complete.");
process.exitCode = faults.length > 0 ? 1 : 0;
