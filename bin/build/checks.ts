import type { Chunk } from "./web.ts";
import type { BuiltWorker } from "./worker.ts";

/** What a player's One Night match never loads: Classic, the table screen, and the narrator until it is asked for. */
const OTHER_SCREENS = /^web\/src\/(games\/classic\/|games\/one-night\/Narrator\.|pages\/table\/)/;
/** What only Custom Night loads: the choice of deck, and its editor. */
const DECK_SCREENS = /^web\/src\/games\/one-night\/deck\//;
const SETUP_SCREEN = /^web\/src\/pages\/home\//;
/** A language's words, as `es-match`, and the part of them. */
const CATALOG = /virtual:catalog\/(\w+)-(.+)$/;
/** It reads English, so only a reader of English loads it. */
const GRAMMAR = /^shared\/claims\/hear\.ts$/;

interface Download {
  name: string;
  language: string;
  /** Gzipped HTML, CSS and script. Fonts and pictures are not counted. */
  bytes: number;
  budget: number;
}

const holds = ({ modules }: Chunk, paths: RegExp): boolean => modules.some((path) => paths.test(path));

const catalogIn = ({ modules }: Chunk): string[] => modules.flatMap((path) => CATALOG.exec(path)?.slice(1) ?? []);

/** Each screen's download in the language in which it is largest. */
export function measureDownloads(chunks: Chunk[], gzippedSize: (file: string) => number): Download[] {
  const languages = new Set(["en", ...chunks.flatMap((chunk) => catalogIn(chunk).slice(0, 1))]);
  return [...languages]
    .map((language) => measureIn(language, chunks, gzippedSize))
    .reduce((largest, next) =>
      largest.map((download, index) => (next[index] && next[index].bytes > download.bytes ? next[index] : download)),
    );
}

function measureIn(language: string, everyChunk: Chunk[], gzippedSize: (file: string) => number): Download[] {
  const chunks = everyChunk.filter((chunk) => {
    const [spoken = language, part = ""] = catalogIn(chunk);
    return spoken === language && !part.startsWith("classic") && (language === "en" || !holds(chunk, GRAMMAR));
  });
  const bytesOf = (loaded: Chunk[]): number => {
    const files = new Set(["index.html", ...loaded.flatMap((chunk) => [chunk.file, ...chunk.styles])]);
    return [...files].reduce((sum, file) => sum + gzippedSize(file), 0);
  };
  const named = (files: string[]): Chunk[] => chunks.filter((chunk) => files.includes(chunk.file));
  const first = chunks.filter(
    (chunk) => chunk.isEntry || holds(chunk, SETUP_SCREEN) || catalogIn(chunk)[1] === "start",
  );
  const setup = reach(first, (chunk) => named(chunk.imports));
  const allBut = (...unused: RegExp[]): Chunk[] =>
    reach(first, (chunk) => [
      ...named(chunk.imports),
      ...named(chunk.lazyImports).filter((lazy) => !unused.some((paths) => holds(lazy, paths))),
    ]);
  return [
    { language, name: "The setup screen", bytes: bytesOf(setup), budget: 60_000 },
    { language, name: "A Standard Night match", bytes: bytesOf(allBut(OTHER_SCREENS, DECK_SCREENS)), budget: 150_000 },
    { language, name: "A Custom Night match", bytes: bytesOf(allBut(OTHER_SCREENS)), budget: 180_000 },
  ];
}

function reach(first: Chunk[], next: (chunk: Chunk) => Chunk[]): Chunk[] {
  const reached = new Set(first);
  for (const chunk of reached) for (const other of next(chunk)) reached.add(other);
  return [...reached];
}

export function describeDownload({ name, language, bytes, budget }: Download): string {
  return `${name} loads ${(bytes / 1000).toFixed(1)} kB gzipped at most (${language}), of ${budget / 1000} kB allowed.`;
}

/** Every reason why this build must not ship. */
export function objections({ worker, modules }: BuiltWorker, chunks: Chunk[], downloads: Download[]): string[] {
  const webModules = chunks.flatMap((chunk) => chunk.modules);
  return [
    ...modules.filter((path) => path.startsWith("test/")).map((path) => `The Worker bundles ${path}.`),
    ...(/RehearsalRoom|\benv\.SEED\b/.test(worker.script) ? ["The Worker holds rehearsal code."] : []),
    ...webModules.filter((path) => /^(worker|test)\//.test(path)).map((path) => `The front end bundles ${path}.`),
    ...downloads.filter(({ bytes, budget }) => bytes > budget).map(describeDownload),
  ];
}
