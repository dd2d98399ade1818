import { mkdirSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { build, createServer, normalizePath } from "vite";
import { inCheckout } from "../checkout.ts";

const PROJECT = { root: inCheckout("web"), configFile: inCheckout("web/vite.config.ts"), logLevel: "warn" } as const;

export interface Chunk {
  file: string;
  isEntry: boolean;
  /** Paths from the root of the checkout. */
  modules: string[];
  imports: string[];
  lazyImports: string[];
  styles: string[];
}

export async function buildWeb(folder: string): Promise<Chunk[]> {
  const rolldownOptions = { checks: { pluginTimings: false } };
  const result = await build({
    ...PROJECT,
    build: { outDir: folder, emptyOutDir: true, manifest: false, rolldownOptions },
  });
  if (!("output" in result)) throw new Error("Expected one web bundle");

  // Without this, Pages would answer a missing script with index.html, to be cached for a year.
  mkdirSync(join(folder, "assets"), { recursive: true });
  writeFileSync(join(folder, "assets", "404.html"), "<!doctype html><title>Not found</title>\n");

  return result.output
    .filter((output) => output.type === "chunk")
    .map((chunk) => ({
      file: chunk.fileName,
      isEntry: chunk.isEntry,
      modules: chunk.moduleIds.map(sourcePath),
      imports: chunk.imports,
      lazyImports: chunk.dynamicImports,
      styles: [...(chunk.viteMetadata?.importedCss ?? [])],
    }));
}

function sourcePath(id: string): string {
  return normalizePath(relative(inCheckout(), id));
}

/** The front end straight from its source, with hot reload, on a loopback port. It has no Content-Security-Policy. */
export async function liveSite(): Promise<{ url: URL; close(): Promise<void> }> {
  const vite = await (await createServer({ ...PROJECT, server: { host: "127.0.0.1", port: 0 } })).listen();
  return { url: new URL(vite.resolvedUrls?.local[0] ?? ""), close: vite.close };
}
