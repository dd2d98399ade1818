import MessageFormat from "@messageformat/core";
import compileModule from "@messageformat/core/lib/compile-module.js";
import { parse, type Token } from "@messageformat/parser";
import { normalizePath } from "vite";
import { inSource } from "./sources.ts";

const flatten = (tokens: Token[]): Token[] =>
  tokens.flatMap((token) => [token, ...("cases" in token ? token.cases.flatMap((each) => flatten(each.tokens)) : [])]);

const tokensOf = (message: string): Token[] => flatten(parse(message));

export const slotsOf = (message: string): string[] =>
  [...new Set(tokensOf(message).flatMap((token) => ("arg" in token ? [token.arg] : [])))].sort();

/** The slots that are written out as they come. */
export const bareSlotsOf = (message: string): string[] =>
  tokensOf(message).flatMap((token) => (token.type === "argument" ? [token.arg] : []));

/** The forms that a message asks of role names: `a` in `{role, card, a}`. */
export const formsOf = (message: string): string[] =>
  tokensOf(message).flatMap((token) =>
    token.type === "function" && token.key === "card"
      ? (token.param ?? []).flatMap((part) => (part.type === "content" ? [part.value.trim()] : []))
      : [],
  );

function formatFor(language: string): MessageFormat<"values"> {
  const card = { id: "card", module: normalizePath(inSource("language/words.ts")), formatter: String };
  return new MessageFormat(language, { returnType: "values", customFormatters: { card } });
}

/** Throws if the message is not ICU, or has a plural case that its language does not. */
export const validate = (language: string, message: string): unknown => formatFor(language).compile(message);

/** Source text that declares `messages`: a function for each that has slots, and the bare text of the others. */
export function compile(language: string, messages: readonly string[]): string {
  const code = compileModule(formatFor(language), Object.fromEntries(messages.entries()));
  return code
    .replace(/^ {2}(?:"?\d+"?): (?:\(\) => \[(".*")\](,?)$)?/gm, "$1$2")
    .replaceAll(/\((" \w[\w-]*")\)\.trim\(\)/g, (_, form: string) => form.replace(" ", ""))
    .replace(/export default \{([\s\S]*)\}\s*$/, "const messages = [$1];");
}
