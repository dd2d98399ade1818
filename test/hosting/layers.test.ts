import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, it, onTestFinished } from "vitest";

const BIOME = createRequire(import.meta.url).resolve("@biomejs/biome/bin/biome");

/** A folder, then what a file in it imports. */
const WRONG = [
  "web/src ../../worker/games.ts",
  "web/src/pages/home ../../games/classic/Rules.tsx",
  "web/src/pages/table ../../games/one-night/script.ts",
  "web/src/pages/match/lobby ../../home/Setup.tsx",
  "web/src/pages/parts ../match/Visit.tsx",
  "web/src/games ../pages/match/Visit.tsx",
  "web/src/games/classic ../one-night/roles.ts",
  "web/src/games/one-night/day ../../classic/game.ts",
  "web/src/games/classic ../games.ts",
  "web/src/village/header ../../games/parts.ts",
  "web/src/connection ../village/seats.ts",
  "web/src/kit ../connection/match.ts",
  "web/src/art ../../../shared/views.ts",
  "web/src/sound ../village/seats.ts",
  "shared ../worker/games.ts",
  "shared/claims node:fs",
  "worker/api ../../web/src/main.tsx",
  "worker/room ../rules/rule-set.ts",
  "worker/match cloudflare:workers",
  "worker/match ../rules/classic/night.ts",
  "worker/rules/classic ../../games.ts",
  "worker/report ../match/step.ts",
  "worker/villagers/classic ../../rules/rule-set.ts",
  "bin/host ../build/web.ts",
];

const RIGHT = [
  "web/src/pages/home ../../games/games.ts",
  "web/src/games ./classic/Screen.tsx",
  "web/src/games/classic ../../../../shared/classic/view.ts",
  "web/src/village ../kit/Button.tsx",
  "worker/report ../villagers/villager.ts",
];

it("the linter refuses each import that points up or across the layers, and no other", () => {
  const root = mkdtempSync(join(tmpdir(), "moonhollow-layers-"));
  onTestFinished(() => rmSync(root, { recursive: true }));
  cpSync("biome.json", join(root, "biome.json"));
  const planted = [...WRONG, ...RIGHT];
  for (const [index, line] of planted.entries()) {
    const [folder, module] = line.split(" ");
    const file = join(root, folder!, `planted-${index}.ts`);
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, `export { part } from "${module}";\n`);
  }

  const flags = ["--vcs-enabled=false", "--reporter=github", "--max-diagnostics=none"];
  const { stdout } = spawnSync(process.execPath, [BIOME, "lint", ...flags], { cwd: root, encoding: "utf8" });
  const refused = planted.filter((_, index) => new RegExp(`noRestrictedImports.*planted-${index}\\.ts`).test(stdout));
  expect(refused).toEqual(WRONG);
});
