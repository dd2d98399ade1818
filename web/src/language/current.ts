import catalogs from "virtual:catalogs";
import { type Component, createSignal, lazy } from "solid-js";
import type { Catalog, Message, Part } from "./catalog.ts";
import type { Language, PartName } from "./languages.ts";

interface Loaded extends Pick<Part, "interpreter"> {
  language: Language;
  catalog: Catalog;
  /** By number, from the parts that have come. */
  messages: Message[];
  remarks: NonNullable<Part["remarks"]>;
}

const [loaded, setLoaded] = createSignal<Loaded>();
/** The parts that a screen has asked for. Another language is shown only once it has them all. */
const needed = new Set<PartName>();
let wanted: Language | undefined;

export function current(): Loaded {
  const now = loaded();
  if (!now) throw new Error("No language has been loaded");
  return now;
}

export const language = (): Language => current().language;

async function addParts(to: Loaded): Promise<void> {
  const { catalog, messages } = to;
  const names = [...needed];
  const parts = await Promise.all(names.map(async (name) => (await catalog.parts[name]()).default));
  for (const part of [catalog, ...parts]) {
    for (const [index, message] of part.messages.entries()) messages[part.first + index] = message;
    Object.assign(to.remarks, part.remarks);
    to.interpreter ??= part.interpreter;
  }
}

/** Every word on the page changes at once, when this resolves. Of two calls, the later one wins. */
export async function loadLanguage(language: Language): Promise<void> {
  wanted = language;
  const next = { language, catalog: (await catalogs[language]()).default, messages: [], remarks: {} };
  for (let asked = -1; asked < needed.size; await addParts(next)) asked = needed.size;
  if (wanted === language) setLoaded(next);
}

export function loadParts(...parts: PartName[]): Promise<void> {
  for (const part of parts) needed.add(part);
  return addParts(current());
}

/** Solid's `lazy`, which also fetches the component's words: those of a match, and any other parts named. */
export function lazyWithWords<Props extends object>(
  load: () => Promise<{ default: Component<Props> }>,
  ...parts: PartName[]
): ReturnType<typeof lazy<Component<Props>>> {
  return lazy(async () => (await Promise.all([load(), loadParts("match", ...parts)]))[0]);
}
