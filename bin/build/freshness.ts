import { createHash } from "node:crypto";
import { existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { globSync } from "tinyglobby";
import { inCheckout } from "../checkout.ts";

const SOURCES = ["{bin,shared,web,worker}/**", "package*.json", "wrangler.toml", "!**/node_modules"];
const STAMP = "sources.sha256";
const PARTS = [STAMP, "web", "worker.js", "worker.json", "site.js", "moonhollow.js"];

/** The checkout's dist/, built again unless it holds a whole, checked build of the sources as they are now. */
export async function freshBuild(): Promise<string> {
  const dist = inCheckout("dist");
  const isWhole = PARTS.every((part) => existsSync(join(dist, part)));
  if (!isWhole || readFileSync(join(dist, STAMP), "utf8") !== fingerprint()) {
    console.error("Building…");
    await buildAndStamp(dist);
  }
  return dist;
}

/** The sources are read first and stamped last, so a build that fails or meets an edit does not count as fresh. */
export async function buildAndStamp(dist: string): Promise<void> {
  const sources = fingerprint();
  rmSync(join(dist, STAMP), { force: true });
  // Loaded late: Vite takes longer to load than a fresh build takes to start.
  await (await import("./build.ts")).build(dist);
  writeFileSync(join(dist, STAMP), sources);
}

function fingerprint(): string {
  const hash = createHash("sha256");
  const files = globSync(SOURCES, { cwd: inCheckout() }).sort();
  for (const file of files) hash.update(`${file}\0`).update(readFileSync(inCheckout(file)));
  return hash.digest("hex");
}
