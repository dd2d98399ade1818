import { readFileSync } from "node:fs";
import { type BuildOptions, build, context, type PluginBuild } from "esbuild";
import { parse } from "smol-toml";
import * as v from "valibot";
import { inCheckout } from "../checkout.ts";
import type { WorkerBundle } from "../host/host.ts";

/** The parts of wrangler.toml that the launcher provides. A new kind of binding must be added here. */
const Config = v.object({
  name: v.string(),
  main: v.string(),
  compatibility_date: v.string(),
  compatibility_flags: v.optional(v.array(v.string()), []),
  vars: v.optional(v.record(v.string(), v.union([v.string(), v.number(), v.boolean()])), {}),
  durable_objects: v.object({ bindings: v.array(v.object({ name: v.string(), class_name: v.string() })) }),
  migrations: v.array(v.object({ new_sqlite_classes: v.optional(v.array(v.string()), []) })),
  ratelimits: v.array(
    v.object({ name: v.string(), simple: v.object({ limit: v.number(), period: v.picklist([10, 60]) }) }),
  ),
});

const BUNDLING = {
  absWorkingDir: inCheckout(),
  bundle: true,
  format: "esm",
  target: "es2024",
  conditions: ["workerd", "worker", "browser"],
  external: ["cloudflare:*"],
  metafile: true,
  write: false,
  logLevel: "silent",
} satisfies BuildOptions;

export interface BuiltWorker {
  worker: WorkerBundle;
  /** Every source file in the bundle, from the root of the checkout. */
  modules: string[];
}

/** Bundles the Worker of wrangler.toml, or another entry under the same bindings. */
export async function buildWorker(entry?: string): Promise<BuiltWorker> {
  const config = readConfig();
  const { outputFiles, metafile } = await build({ ...BUNDLING, entryPoints: [entry ?? config.main] });
  const sqliteClasses = config.migrations.flatMap((migration) => migration.new_sqlite_classes);
  const worker = {
    name: config.name,
    script: outputFiles.map((file) => file.text).join(""),
    compatibilityDate: config.compatibility_date,
    compatibilityFlags: config.compatibility_flags,
    bindings: config.vars,
    durableObjects: Object.fromEntries(
      config.durable_objects.bindings.map(({ name, class_name: className }) => [
        name,
        { className, useSQLite: sqliteClasses.includes(className) },
      ]),
    ),
    ratelimits: Object.fromEntries(config.ratelimits.map(({ name, simple }) => [name, { simple }])),
  };
  return { worker, modules: Object.keys(metafile.inputs) };
}

/** Calls back, one call at a time, after each change to the Worker's source that still compiles. */
export async function watchWorker(changed: () => Promise<void>): Promise<void> {
  let builds = 0;
  const setup = ({ onEnd }: PluginBuild): void =>
    onEnd(async ({ errors }) => {
      if (builds++ > 0 && errors.length === 0) await changed();
    });
  const entryPoints = [readConfig().main];
  const watcher = await context({ ...BUNDLING, entryPoints, logLevel: "error", plugins: [{ name: "reload", setup }] });
  await watcher.watch();
}

function readConfig(): v.InferOutput<typeof Config> {
  return v.parse(Config, parse(readFileSync(inCheckout("wrangler.toml"), "utf8")));
}
