import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { globSync } from "tinyglobby";
import { type ESTree, normalizePath, parseSync, Visitor } from "vite";
import type { PartName } from "../../src/language/languages.ts";

export const inSource = (path = ""): string => resolve(import.meta.dirname, "../../src", path);

/** A call of `t` or `rich`. */
export interface Use {
  english: string;
  slots: string[];
  start: number;
  end: number;
}

const nameOf = (property: ESTree.ObjectPropertyKind): string =>
  property.type === "Property" && property.key.type === "Identifier" ? property.key.name : "...";

/** A file's messages, and the files that it brings with it. */
export function readSource(file: string, code: string): { uses: Use[]; imports: string[] } {
  const uses: Use[] = [];
  const imports: string[] = [];
  let depth = 0;
  const enter = (): void => void depth++;
  const leave = (): void => void depth--;
  new Visitor({
    ImportDeclaration({ source, importKind }) {
      if (importKind !== "type" && /^\..*\.tsx?$/.test(source.value))
        imports.push(resolve(dirname(file), source.value));
    },
    ArrowFunctionExpression: enter,
    "ArrowFunctionExpression:exit": leave,
    FunctionDeclaration: enter,
    "FunctionDeclaration:exit": leave,
    FunctionExpression: enter,
    "FunctionExpression:exit": leave,
    CallExpression({ callee, arguments: [text, slots], start }) {
      if (callee.type !== "Identifier" || !["t", "rich"].includes(callee.name)) return;
      const where = `${file}:${code.slice(0, start).split("\n").length}`;
      if (text?.type !== "Literal" || typeof text.value !== "string" || (slots && slots.type !== "ObjectExpression")) {
        throw new Error(`${where}: write a message and its slots out, as in t("Hello, {name}", { name }).`);
      }
      if (depth === 0) throw new Error(`${where}: a message outside a function could not follow the language.`);
      const names = slots?.properties.map(nameOf) ?? [];
      uses.push({ english: text.value, slots: names.sort(), start: text.start, end: text.end });
    },
  }).visit(parseSync(file, code).program);
  return { uses, imports };
}

export type Section = "start" | PartName;

/** Each part takes the messages of its files, unless one above it has. */
function sectionsOf(atStart: Set<string>): Record<Section, (file: string) => boolean> {
  const isClassic = (file: string): boolean => normalizePath(file).includes("/src/games/classic/");
  return { start: (file) => atStart.has(file), match: (file) => !isClassic(file), classic: isClassic };
}

export interface Phrase {
  english: string;
  slots: string[];
  file: string;
  section: Section;
}

/** Every use of a message in the source, section by section. */
export function findPhrases(): Phrase[] {
  const files = globSync("**/*.{ts,tsx}", { cwd: inSource() }).sort().map(inSource);
  const sources = new Map(files.map((file) => [file, readSource(file, readFileSync(file, "utf8"))]));
  const atStart = new Set([inSource("main.tsx")]);
  for (const file of atStart) for (const imported of sources.get(file)?.imports ?? []) atStart.add(imported);
  const sections = sectionsOf(atStart);
  const left = new Map(sources);
  return SECTIONS.flatMap((section) =>
    [...left].flatMap(([file, { uses }]) =>
      sections[section](file) && left.delete(file)
        ? uses.map(({ english, slots }) => ({ english, slots, file, section }))
        : [],
    ),
  );
}

export const SECTIONS = ["start", "match", "classic"] as const satisfies Section[];
