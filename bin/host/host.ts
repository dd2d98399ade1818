import { cpSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { lockDataFolder } from "./data-folder.ts";
import { type Front, openFront } from "./front.ts";
import { type Runtime, type ScriptWorker, startRuntime } from "./runtime.ts";

/** The Worker's code, with what wrangler.toml says about it, in the form Miniflare takes. */
export interface WorkerBundle {
  name: string;
  script: string;
  compatibilityDate: string;
  compatibilityFlags: string[];
  bindings: Record<string, string | number | boolean>;
  durableObjects: Record<string, { className: string; useSQLite: boolean }>;
  ratelimits: Record<string, { simple: { limit: number; period: 10 | 60 } }>;
}

/** A web build, and the bundle of site.ts that serves it. */
type BuiltSite = { folder: string; script: string };

export interface Build {
  worker: WorkerBundle;
  /** What answers outside /api/: a build, or another server, such as Vite. */
  site?: BuiltSite | URL | undefined;
}

interface HostOptions extends Build {
  /** 0 takes any free port. */
  port: number;
  data: string;
  vars: Record<string, string>;
  log: (line: string) => void;
  /** This machine's address on the local network. Without it, only this machine can connect. */
  lanAddress?: string | undefined;
  /** Called if the runtime ends without being asked to. */
  onCrash?: () => void;
}

export interface Host {
  port: number;
  url: string;
  /** The address that invitations use, where it is not the one the visitor came by. */
  publicOrigin: string | undefined;
  runtime: Runtime;
  /** Swaps in other code, as a deploy does: sockets drop and storage stays. Use the host that it gives from then on. */
  reload(worker: WorkerBundle): Promise<Host>;
  stop(): Promise<void>;
}

export function readBuild(dist: string): Build {
  const read = (file: string): string => readFileSync(join(dist, file), "utf8");
  return {
    worker: { ...JSON.parse(read("worker.json")), script: read("worker.js") },
    site: { folder: join(dist, "web"), script: read("site.js") },
  };
}

/** Hosts the whole game on this machine: the front server, and behind it the Worker with its storage on disk. */
export async function host(options: HostOptions): Promise<Host> {
  return startBehind(await openFront(options.lanAddress ? "0.0.0.0" : "127.0.0.1", options.port), options);
}

async function startBehind(front: Front, options: HostOptions): Promise<Host> {
  const { worker, site, data, log, lanAddress, onCrash = (): void => {} } = options;
  const { port } = front;
  const cleanups: (() => unknown)[] = [];
  const cleanUp = async (): Promise<void> => {
    for (const cleanup of cleanups.splice(0)) await cleanup();
  };
  const stop = (): Promise<void> => front.close().then(cleanUp);
  const reload = (next: WorkerBundle): Promise<Host> =>
    cleanUp().then(() => startBehind(front, { ...options, worker: next }));

  try {
    const lock = await lockDataFolder(data, port);
    cleanups.push(lock.release);
    const publicOrigin = options.vars.PUBLIC_ORIGIN ?? (lanAddress && `http://${lanAddress}:${port}`);
    const bindings = { ...worker.bindings, ...options.vars, ...(publicOrigin && { PUBLIC_ORIGIN: publicOrigin }) };
    const pages = site && "folder" in site ? [siteWorker(site, lock.scratch, worker.compatibilityDate)] : [];
    const api = { ...worker, bindings, serviceBindings: objectFolders(worker, data) };
    const runtime = await startRuntime({ workers: [api, ...pages], data, log });
    const { miniflare, workerd, url } = runtime;
    workerd.once("exit", onCrash);
    cleanups.unshift(
      () => workerd.off("exit", onCrash),
      () => miniflare.dispose(),
    );
    if (workerd.pid) lock.record({ pid: workerd.pid, port: Number(url.port) });
    front.targets = { api: url.origin, site: site instanceof URL ? site.origin : `${url.origin}/site/` };
    return { port, url: `http://127.0.0.1:${port}`, publicOrigin, runtime, reload, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}

/** ROOMS_FOLDER and the like. Calling an object makes its files, so the Worker first looks for them there. */
function objectFolders({ name, durableObjects }: WorkerBundle, data: string): ScriptWorker["serviceBindings"] {
  const folders = Object.entries(durableObjects).map(([binding, { className }]) => {
    const path = join(data, `${name}-${className}`);
    mkdirSync(path, { recursive: true });
    return [`${binding}_FOLDER`, { disk: { path, writable: true } }];
  });
  return Object.fromEntries(folders);
}

/** It serves a copy, so that a rebuild cannot disturb a party in progress. */
function siteWorker({ folder, script }: BuiltSite, directory: string, compatibilityDate: string): ScriptWorker {
  cpSync(folder, directory, { recursive: true, preserveTimestamps: true });
  const routerConfig = { has_user_worker: true, invoke_user_worker_ahead_of_assets: true };
  const assets = { directory, binding: "ASSETS", routerConfig, assetConfig: { html_handling: "none" } } as const;
  return { name: "site", routes: ["*/site/*"], script, compatibilityDate, assets };
}
