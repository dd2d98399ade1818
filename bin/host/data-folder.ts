import { accessSync, constants, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { connect } from "node:net";
import { dirname, join } from "node:path";
import envPaths from "env-paths";
import * as v from "valibot";
import { errorCode, Problem } from "../problem.ts";

const Listener = v.object({ pid: v.pipe(v.number(), v.minValue(1)), port: v.number() });
type Listener = v.InferOutput<typeof Listener>;
const Lock = v.pipe(v.string(), v.parseJson(), v.object({ launcher: Listener, runtime: v.optional(Listener) }));

interface FolderLock {
  /** A folder inside, for use until the lock is released. */
  scratch: string;
  /** Notes the runtime, so that the next launcher can end it should this one be killed outright. */
  record(runtime: Listener): void;
  release(): void;
}

export function userDataFolder(): string {
  const { data } = envPaths("moonhollow", { suffix: "" });
  // On Windows the library adds a folder named Data, and people's matches are in the one above it.
  return process.platform === "win32" ? dirname(data) : data;
}

/** Two runtimes on one folder would each believe that they alone hold a match. `port` must already be listening. */
export async function lockDataFolder(folder: string, port: number): Promise<FolderLock> {
  const file = join(folder, "launcher.lock");
  const launcher = { pid: process.pid, port };
  while (!create(folder, file, JSON.stringify({ launcher }))) await clearStale(folder, file);
  const scratch = join(folder, "launcher.tmp");
  rmSync(scratch, { recursive: true, force: true });
  const record = (runtime: Listener): void => writeFileSync(file, JSON.stringify({ launcher, runtime }));
  const release = (): void => {
    process.off("exit", release);
    for (const path of [scratch, file]) rmSync(path, { recursive: true, force: true });
  };
  process.on("exit", release);
  return { scratch, record, release };
}

function create(folder: string, file: string, text: string): boolean {
  let writable = false;
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    writable = true;
    writeFileSync(file, text, { flag: "wx" });
    return true;
  } catch (error) {
    if (writable && errorCode(error) === "EEXIST") return false;
    throw new Problem(`Cannot write to ${folder} (${errorCode(error)}). Pick another folder with --data.`);
  }
}

async function clearStale(folder: string, file: string): Promise<void> {
  const lock = v.safeParse(Lock, readFileSync(file, "utf8"));
  if (lock.success) {
    const { launcher, runtime } = lock.output;
    if (await isRunning(launcher))
      throw new Problem(`Moonhollow is already using ${folder}, on port ${launcher.port}. Stop it, or use --data.`);
    if (runtime && (await isRunning(runtime))) process.kill(runtime.pid, "SIGKILL");
  }
  rmSync(file, { force: true });
}

/** Process ids are reused, above all after a reboot, so the recorded port must answer too. */
async function isRunning({ pid, port }: Listener): Promise<boolean> {
  if (pid === process.pid) return false;
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== "EPERM") return false;
  }
  return new Promise((resolve) => {
    const probe = connect(port, "127.0.0.1", () => {
      probe.destroy();
      resolve(true);
    });
    probe.on("error", () => resolve(false));
  });
}
