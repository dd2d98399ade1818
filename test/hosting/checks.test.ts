import { describe, expect, it } from "vitest";
import { measureDownloads, objections } from "../../bin/build/checks.ts";
import type { Chunk } from "../../bin/build/web.ts";
import { buildWorker } from "../../bin/build/worker.ts";

const shipped = await buildWorker();

const chunk = (file: string, module?: string, rest: Partial<Chunk> = {}): Chunk => ({
  file,
  isEntry: false,
  modules: module ? [module] : [],
  imports: [],
  lazyImports: [],
  styles: [],
  ...rest,
});

describe("the build", () => {
  it("passes the real Worker and refuses the rehearsal one", async () => {
    expect(objections(shipped, [], [])).toEqual([]);
    expect(objections(await buildWorker("test/room/entry.ts"), [], [])).toEqual(
      expect.arrayContaining(["The Worker bundles test/room/entry.ts.", "The Worker holds rehearsal code."]),
    );
  });

  it("refuses a front end that holds a rule of the Worker", () => {
    expect(objections(shipped, [chunk("a.js", "worker/rules/one-night/night.ts")], [])).toEqual([
      "The front end bundles worker/rules/one-night/night.ts.",
    ]);
  });

  const chunks = [
    chunk("main.js", "web/index.html", {
      isEntry: true,
      styles: ["main.css"],
      lazyImports: ["night.js", "classic.js", "deck.js"],
    }),
    chunk("night.js", "web/src/games/one-night/Screen.tsx", { imports: ["main.js", "village.js"] }),
    chunk("classic.js", "web/src/games/classic/Screen.tsx", { imports: ["village.js", "graves.js"] }),
    chunk("deck.js", "web/src/games/one-night/deck/DeckChoice.tsx"),
    chunk("village.js"),
    chunk("graves.js"),
  ];

  it("counts what each screen loads, once, and nothing that only another mode loads", () => {
    expect(measureDownloads(chunks, () => 1).map(({ bytes }) => bytes)).toEqual([3, 5, 6]);
  });

  it("refuses a screen that is over its budget", () => {
    const withFilesOf = (bytes: number) =>
      objections(
        shipped,
        [],
        measureDownloads(chunks, () => bytes),
      );
    expect([20_000, 20_001, 30_001].map((bytes) => withFilesOf(bytes).length)).toEqual([0, 1, 3]);
  });
});
