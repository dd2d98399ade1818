import { AsyncLocalStorage } from "node:async_hooks";
import { ChildProcess } from "node:child_process";
import { subscribe } from "node:diagnostics_channel";
import { cpSync, existsSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import type { Miniflare, WorkerOptions } from "miniflare";
import { Problem } from "../problem.ts";

export type ScriptWorker = WorkerOptions & { script: string };

interface RuntimeOptions {
  /** The first answers whatever no route sends to another. */
  workers: ScriptWorker[];
  data: string;
  log: (line: string) => void;
}

export interface Runtime {
  miniflare: Miniflare;
  workerd: ChildProcess;
  /** On loopback. Only the front server should use it. */
  url: URL;
}

/** Where workerd notes when each object of one class is next to wake. The objects have files of their own. */
const ALARMS = "metadata.sqlite";

// Miniflare keeps its workerd process to itself, but Node announces every child that is made.
const children = new AsyncLocalStorage<ChildProcess[]>();
subscribe("child_process", (message) => {
  if (message instanceof Object && "process" in message && message.process instanceof ChildProcess)
    children.getStore()?.push(message.process);
});

export async function startRuntime(options: RuntimeOptions): Promise<Runtime> {
  return launch(options).catch(async (error: unknown) => {
    if (!isDamage(error)) throw error;
    for (const kind of readdirSync(options.data)) await setAsideIfDamaged(options, kind);
    return launch(options);
  });
}

async function launch({ workers, data, log }: RuntimeOptions): Promise<Runtime> {
  // Loaded late, so that --help and a refusal come at once.
  const { Miniflare } = await import("miniflare");
  const spawned: ChildProcess[] = [];
  const earlyErrors: string[] = [];
  let logError = (line: string): unknown => earlyErrors.push(line);
  const handleRuntimeStdio = (output: Readable, errors: Readable): void => {
    createInterface(output).on("line", log);
    createInterface(errors).on("line", (line) => logError(line));
  };
  const settings = { durableObjectsPersist: data, host: "127.0.0.1", port: 0, cf: false, handleRuntimeStdio };
  const miniflare = children.run(spawned, () => new Miniflare({ ...settings, workers: workers.map(asModule) }));
  try {
    const url = await miniflare.ready;
    const [workerd] = spawned;
    if (!workerd) throw new Error("Miniflare is ready, yet it started no process");
    logError = log;
    for (const line of earlyErrors) log(line);
    return { miniflare, workerd, url };
  } catch (error) {
    await miniflare.dispose().catch(() => {}); // It throws the same error again.
    const reasons = earlyErrors.filter((line) => !line.startsWith("stack:"));
    throw new Problem(`The Workers runtime could not start.\n${reasons.join("\n") || error}`);
  }
}

function asModule({ script, ...options }: ScriptWorker): WorkerOptions {
  return { ...options, modulesRoot: "/", modules: [{ type: "ESModule", path: "/worker.js", contents: script }] };
}

function isDamage(error: unknown): boolean {
  return error instanceof Problem && /SQLITE_(NOTADB|CORRUPT)/.test(error.message);
}

/** workerd does not say which file it could not read, so each is tried alone, on a copy. */
async function setAsideIfDamaged({ workers, data, log }: RuntimeOptions, kind: string): Promise<void> {
  const files = [ALARMS, `${ALARMS}-wal`]
    .map((name) => join(kind, name))
    .filter((file) => existsSync(join(data, file)));
  if (files.length === 0) return;
  const trial = mkdtempSync(join(tmpdir(), "moonhollow-trial-"));
  for (const file of files) cpSync(join(data, file), join(trial, file));
  const started = launch({ workers, data: trial, log: () => {} });
  const damaged = await started.then(({ miniflare }) => miniflare.dispose(), isDamage);
  rmSync(trial, { recursive: true, force: true });
  if (!damaged) return;
  for (const file of files) renameSync(join(data, file), join(data, `${file}.damaged`));
  log(
    `${join(data, kind, ALARMS)} was damaged, and is set aside. It held only timers: every match and report is kept.`,
  );
}
