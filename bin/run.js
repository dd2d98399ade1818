// `node bin/run.js TASK` runs a task of tasks.ts. It is plain JavaScript because on a fresh clone nothing is installed.
import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

const root = new URL("../", import.meta.url);

/**
 * @param {string} path
 * @returns {{ version?: string, packages?: Record<string, { version?: string, optional?: boolean }> }}
 */
function readJson(path) {
  const file = new URL(path, root);
  return existsSync(file) ? JSON.parse(readFileSync(file, "utf8")) : {};
}

/** @returns {boolean} */
function isInstalled() {
  return Object.entries(readJson("package-lock.json").packages ?? {}).every(
    ([folder, locked]) => !folder || locked.optional || readJson(`${folder}/package.json`).version === locked.version,
  );
}

/** @returns {void} */
function install() {
  console.error("Installing dependencies…");
  // Every binary comes inside a package, so no install script has to run. The last two flags undo what an outer
  // `npm install --global` or `npm pack --dry-run` passes down.
  const flags = "--no-save --include=dev --ignore-scripts --no-audit --no-fund --global=false --dry-run=false";
  const { status } = spawnSync(`npm install ${flags}`, { cwd: root, shell: true, stdio: ["ignore", 2, 2] });
  if (status !== 0) process.exit(1);
}

const [major = 0, minor = 0] = process.versions.node.split(".").map(Number);
if (!(major > 22 || (major === 22 && minor >= 12) || (major === 20 && minor >= 19))) {
  console.error(`Moonhollow needs Node 20.19 or a later 20, or 22.12 and up. This is ${process.versions.node}.`);
  process.exit(1);
}
if (!isInstalled()) install();

(await import("tsx/esm/api")).register();
const { explainProblems } = await import("./problem.ts");
const { TASKS } = await import("./tasks.ts");
const [task = "", ...args] = process.argv.slice(2);
await explainProblems(async () => TASKS[task]?.(args));
