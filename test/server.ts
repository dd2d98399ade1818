import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { buildWorker } from "../bin/build/worker.ts";
import { host, type WorkerBundle } from "../bin/host/host.ts";

const ENTRIES = { shipped: undefined, rehearsal: "test/room/entry.ts" };

interface ServerOptions {
  /** The Worker as deployed, the one with a seed and a movable clock, or any module under the same bindings. */
  entry: keyof typeof ENTRIES | { file: string };
  /** The front end: as built (under its real headers), or live from Vite. Without it, only /api/ answers. */
  web?: "built" | "live";
  vars?: Record<string, string>;
  /** A folder to keep. The default is a temporary one, removed by `stop`. */
  data?: string;
  port?: number;
  /** Lifts the per-address limits, for runs that make more matches than a household would. */
  unlimited?: boolean;
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** The real launcher, in this process, on a free loopback port. */
export async function startServer({ entry, web, vars = {}, data, port = 0, unlimited }: ServerOptions) {
  const folder = data ?? mkdtempSync(join(tmpdir(), "moonhollow-data-"));
  const [bundle, { site, close }] = await Promise.all([bundleOf(entry), siteOf(web)]);
  const logs: string[] = [];
  const worker = unlimited ? withoutLimits(bundle) : bundle;
  const options = { worker, site, vars, data: folder, log: (line: string) => logs.push(line) };
  let running = await host({ ...options, port });

  /** The stub of a Durable Object, by its binding and name. */
  async function object<Methods>(binding: string, name: string) {
    const namespace = await running.runtime.miniflare.getDurableObjectNamespace(binding);
    return namespace.get(namespace.idFromName(name)) as Methods;
  }

  /** Calls a method that only the rehearsal entry's rooms have. */
  async function rehearse(code: string, method: string, ...values: unknown[]) {
    const url = new URL(`/api/rehearsal/${code}/${method}`, running.url);
    const response = await fetch(url, { method: "POST", body: JSON.stringify(values) });
    if (!response.ok) throw new Error(`The room did not ${method}: ${await response.text()}`);
  }

  /** Stops, runs `whileDown`, and starts again on the same port and data. */
  async function restart(whileDown?: () => unknown) {
    await running.stop();
    await whileDown?.();
    running = await host({ ...options, port: running.port });
  }

  return {
    url: running.url,
    data: folder,
    /** Every line that the Worker has printed, across restarts. */
    logs,
    object,
    restart,
    /** The process id of workerd. */
    pid: () => running.runtime.workerd.pid!,
    advance: (code: string, ms: number) => rehearse(code, "advance", ms),
    seed: (code: string, text: string) => rehearse(code, "seed", text),
    stopClock: (code: string) => rehearse(code, "stopClock"),
    /** Like `restart`, but workerd dies first, in the middle of whatever it was doing. */
    async kill(whileDown?: () => unknown) {
      const { workerd } = running.runtime;
      workerd.kill("SIGKILL");
      await once(workerd, "exit");
      await restart(whileDown);
    },
    async stop() {
      await Promise.all([running.stop(), close?.()]);
      if (!data) rmSync(folder, { recursive: true, force: true });
    },
  };
}

/** Builds the front end once for this process and its children, unless TEST_WEB already names a build. */
export async function webBuild() {
  if (!process.env.TEST_WEB) {
    const folder = mkdtempSync(join(tmpdir(), "moonhollow-web-"));
    process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
    await (await import("../bin/build/web.ts")).buildWeb(folder);
    process.env.TEST_WEB = folder;
  }
  return process.env.TEST_WEB;
}

const bundles = new Map<string | undefined, Promise<WorkerBundle>>();

function bundleOf(entry: ServerOptions["entry"]) {
  const file = typeof entry === "string" ? ENTRIES[entry] : entry.file;
  const bundle = bundles.get(file) ?? buildWorker(file).then((built) => built.worker);
  bundles.set(file, bundle);
  return bundle;
}

async function siteOf(web: ServerOptions["web"]) {
  if (web === "live") {
    const { url, close } = await (await import("../bin/build/web.ts")).liveSite();
    return { site: url, close };
  }
  return { site: web && { folder: await webBuild(), script: (await bundleOf({ file: "bin/host/site.ts" })).script } };
}

function withoutLimits(worker: WorkerBundle): WorkerBundle {
  const lifted = Object.keys(worker.ratelimits).map((name) => [name, { simple: { limit: 1e9, period: 60 } }]);
  return { ...worker, ratelimits: Object.fromEntries(lifted) };
}
