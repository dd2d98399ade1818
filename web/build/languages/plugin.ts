import { type HtmlTagDescriptor, normalizePath, type Plugin, type Rolldown } from "vite";
import { LANGUAGES } from "../../src/language/languages.ts";
import { catalogOf, loadersOf, moduleOf, numbered } from "./catalogs.ts";
import { findPhrases, inSource, type Phrase, readSource, SECTIONS } from "./sources.ts";
import { faultsOf, translationOf } from "./translations.ts";

const TAGS = Object.keys(LANGUAGES);
const SOURCE = normalizePath(inSource());

/**
 * Takes the English out of the source and leaves numbers, checks each language against it, and serves each language's
 * messages as modules, so that a browser fetches only its own. Outside a build, a fault is a warning.
 */
export function languages(): Plugin {
  let found: Phrase[] | undefined;
  let list: Phrase[] | undefined;
  const phrases = (): Phrase[] => (found ??= findPhrases());
  const messages = (): Phrase[] => (list ??= numbered(phrases()));
  let isBuild = false;

  return {
    name: "languages",
    enforce: "pre",

    configResolved({ command }) {
      isBuild = command === "build";
    },

    resolveId: { filter: { id: /^virtual:catalog/ }, handler: (id) => `\0${id}` },

    load: {
      filter: { id: /^\0virtual:catalog/ },
      handler(id) {
        for (const tag of TAGS) {
          const section = SECTIONS.find((each) => id.endsWith(moduleOf(tag, each)));
          if (!section) continue;
          const translation = translationOf(tag, phrases());
          const faults = section === "start" ? faultsOf(tag, translation, phrases()).join("\n") : "";
          if (faults) this[isBuild ? "error" : "warn"](faults);
          return catalogOf(tag, section, translation, messages());
        }
        return `export default ${loadersOf(TAGS.map((tag) => [tag, moduleOf(tag, "start")]))};`;
      },
    },

    transform: {
      filter: { id: /\.tsx?$/, code: /\b(t|rich)\(/ },
      handler(code, id) {
        if (!id.startsWith(SOURCE)) return null;
        const numberOf = (text: string): number => messages().findIndex(({ english }) => english === text);
        const { uses } = readSource(id, code);
        const renumbered = uses
          .toSorted((one, other) => other.start - one.start)
          .reduce((text, { english, start, end }) => text.slice(0, start) + numberOf(english) + text.slice(end), code);
        return { code: renumbered, map: null };
      },
    },

    // A change of words can renumber every file.
    hotUpdate({ file }) {
      const said = (): string => JSON.stringify(phrases());
      const before = said();
      [found, list] = [undefined, undefined];
      if (before === said() && !file.includes("/web/languages/")) return undefined;
      this.environment.moduleGraph.invalidateAll();
      this.environment.hot.send({ type: "full-reload" });
      return [];
    },

    transformIndexHtml: { order: "post", handler: (_, { bundle = {} }) => linksIn(bundle) },
  };
}

/**
 * A link to each language's first words, of which the page's inline script preloads the reader's, and a preload of the
 * plural rules that they all import. Without them the first screen would wait for two more round trips.
 */
function linksIn(bundle: Rolldown.OutputBundle): HtmlTagDescriptor[] {
  const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
  const starts = TAGS.flatMap((tag) =>
    chunks.filter((chunk) => chunk.facadeModuleId?.endsWith(moduleOf(tag, "start"))).map((chunk) => ({ tag, chunk })),
  );
  const imported = chunks.filter(
    ({ isEntry, fileName }) => !isEntry && starts.some(({ chunk }) => chunk.imports.includes(fileName)),
  );
  return [
    ...starts.map(({ tag, chunk }) => ({ hreflang: tag, href: `/${chunk.fileName}` })),
    ...imported.map(({ fileName }) => ({ rel: "modulepreload", href: `/${fileName}` })),
  ].map((attrs) => ({ tag: "link", attrs, injectTo: "head-prepend" }));
}
