import { readFileSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { afterEach, describe, expect, it, onTestFinished, vi } from "vitest";
import { inCheckout } from "../../bin/checkout.ts";
import { parseFlags } from "../../bin/flags.ts";
import { userDataFolder } from "../../bin/host/data-folder.ts";
import { launch, newFolder } from "./program.ts";

afterEach(() => vi.unstubAllEnvs());

describe("flags that npm keeps for itself", () => {
  const FLAGS = {
    lan: { type: "boolean" },
    "dry-run": { type: "boolean" },
    port: { type: "string", default: "1" },
    data: { type: "string" },
    seats: { type: "string", multiple: true },
  } as const;

  /** What a script reads after the real npm has had its turn. */
  async function read(typed: string) {
    const cwd = newFolder();
    const start = 'node -p "JSON.stringify([process.argv.slice(1), process.env])" --';
    writeFileSync(join(cwd, "package.json"), JSON.stringify({ scripts: { start } }));
    const [args, env] = JSON.parse((await launch("npm", ["-s", "start", ...typed.split(" ")], { cwd }).ended).output);
    for (const name of Object.keys({ ...process.env, ...env }))
      if (/^npm_config_/.test(name)) vi.stubEnv(name, env[name]);
    return { ...parseFlags(args, FLAGS) };
  }

  it.each([
    ["--lan --dry-run", { lan: true, "dry-run": true, port: "1" }],
    ["--long --no-dry-run --data=007 --port=80", { data: "007", port: "80" }],
    ["--data 2026 --lan", { data: "2026", lan: true, port: "1" }],
    ["--data here --lan --port 0", { data: "here", lan: true, port: "0" }],
    ["--port 80 -- --data here --dry-run", { data: "here", "dry-run": true, port: "80" }],
    ["--seats=7 --seats=9", { seats: ["7", "9"], port: "1" }],
  ])("npm start %s", async (typed, flags) => {
    expect(await read(typed)).toEqual(flags);
  });

  it.each(["--port 80 --data 2026", "--data --lan", "--data here --seats there"])(
    "%s is not guessed at",
    async (typed) => {
      await expect(read(typed)).rejects.toThrow("Write it as --data=VALUE");
    },
  );
});

/** Runs a task in a Node that first runs `pretence`. */
const runTask = (pretence: string, args: string[], env = {}) =>
  launch(process.execPath, ["--import", `data:text/javascript,${pretence}`, inCheckout("bin/run.js"), ...args], { env })
    .ended;

it("a Node that cannot build is told which can", async () => {
  const accepts = async (version: string) => {
    const { status, output } = await runTask(`Object.defineProperty(process.versions,"node",{value:"${version}"})`, [
      "start",
      "-v",
    ]);
    if (status !== 0) expect(output).toContain(`22.12 and up. This is ${version}.`);
    return status === 0;
  };
  const versions = ["18.20.0", "20.18.3", "20.19.0", "21.7.3", "22.11.0", "22.12.0", "24.0.0"];
  const verdicts = await Promise.all(versions.map(accepts));
  expect(versions.filter((_, index) => verdicts[index])).toEqual(["20.19.0", "22.12.0", "24.0.0"]);
});

describe("npm test, on a machine with no browser", () => {
  /** Every program on this machine only notes that it was called. */
  async function test(user: number, flags: string[], env = {}) {
    const PATH = newFolder();
    const calls = join(PATH, "calls");
    for (const name of ["npm", "npx", "apt-get", "sudo"])
      writeFileSync(join(PATH, name), `#!/bin/sh\necho "${name} $*" >> ${calls}\n`, { mode: 0o755 });
    const ended = await runTask(`process.getuid=()=>${user}`, ["test", ...flags], { PATH, ...env });
    return { ...ended, calls: readFileSync(calls, "utf8") };
  }

  it("prints the command that installs Chromium, and does not run it", async () => {
    const { status, output, calls } = await test(1000, []);
    expect([status, calls]).toEqual([1, "npx playwright install --no-shell chromium\n"]);
    expect(output).toMatch(/sudo .*apt-get install .*chromium/);
  });

  it("says that it left WebKit's tests out", async () => {
    const { status, output, calls } = await test(0, [], { CHROMIUM_PATH: process.execPath });
    expect([status, output]).toEqual([0, expect.stringContaining("WebKit tests were left out")]);
    expect(calls).not.toContain("apt-get");
  });

  it("with --webkit, installs it as root, and fails if it is still missing", async () => {
    const { status, calls } = await test(0, ["--webkit"], { CHROMIUM_PATH: process.execPath });
    expect([status, calls]).toEqual([
      1,
      expect.stringMatching(/^apt-get update.*\napt-get install .*webkit2gtk-driver.*\n$/),
    ]);
  });
});

it.each([
  ["linux", {}, join(homedir(), ".local/share/moonhollow")],
  ["linux", { XDG_DATA_HOME: "/xdg" }, "/xdg/moonhollow"],
  ["darwin", { XDG_DATA_HOME: "/xdg" }, join(homedir(), "Library/Application Support/moonhollow")],
  ["win32", { LOCALAPPDATA: "/Local" }, "/Local/moonhollow"],
])("on %s with %o, matches stay where they have always been kept", (platform, env, folder) => {
  const stub = vi.spyOn(process, "platform", "get").mockReturnValue(platform as NodeJS.Platform);
  onTestFinished(() => stub.mockRestore());
  for (const [name, value] of Object.entries({ XDG_DATA_HOME: undefined, ...env })) vi.stubEnv(name, value);
  expect(userDataFolder()).toBe(folder);
});
