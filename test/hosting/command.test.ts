import { appendFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { renderUnicodeCompact } from "uqr";
import { beforeAll, describe, expect, it, vi } from "vitest";
import { inCheckout } from "../../bin/checkout.ts";
import { lanAddresses } from "../../bin/host/lan.ts";
import { SOLO_STEP_MS } from "../../worker/rules/one-night/clocks.ts";
import { legalMoves } from "../legal-moves.ts";
import { Client, gather, newMatch, post } from "../room/client.ts";
import { copyCheckout, isAlive, launch, linkPackages, newFolder } from "./program.ts";

const READY = /ready at (\S+)[\s\S]*Ctrl-C/;

let checkout: string;
let command: string;
let manifest: { version: string; bin: { moonhollow: string }; dependencies: object };

/** Unpacks the package away from the checkout, with only the dependencies that it declares. */
beforeAll(async () => {
  checkout = copyCheckout();
  const away = newFolder();
  const packed = await launch("npm", ["pack", "--pack-destination", away], { cwd: checkout }).ended;
  expect(packed.status, packed.output).toBe(0);
  await launch("tar", ["xzf", packed.output.trim().split("\n").at(-1)!], { cwd: away }).ended;
  manifest = JSON.parse(readFileSync(join(away, "package/package.json"), "utf8"));
  linkPackages(away, Object.keys(manifest.dependencies));
  command = join(away, "package", manifest.bin.moonhollow);
});

async function serve(data: string, flags: string[] = [], env = {}) {
  const program = launch(command, ["--port", "0", "--data", data, ...flags], { env });
  const { 1: url, input: output } = await program.printed(READY);
  return { ...program, output, url: url! };
}

const runtimePid = (data: string) => JSON.parse(readFileSync(join(data, "launcher.lock"), "utf8")).runtime.pid;
const siteOf = async ({ url }: { url: string }) => (await fetch(`${url}/api/site`)).json();

async function refusal(...args: string[]) {
  const { status, output } = await launch(command, args).ended;
  expect([status, output.trim().split("\n").length], output).toEqual([1, 1]);
  return output;
}

describe("the packed command", () => {
  it("tells its version and its flags", async () => {
    expect(await launch(command, ["--version"]).ended).toEqual({ status: 0, output: `${manifest.version}\n` });
    expect((await launch(command, ["--help"]).ended).output).toContain("moonhollow [--lan] [--port N] [--data DIR]");
  });

  it("refuses a bad flag, a bad port and an unwritable folder in one line each", async () => {
    const file = join(newFolder(), "file");
    writeFileSync(file, "");
    expect(await refusal("--prot", "80")).toContain("Unknown option '--prot'");
    expect(await refusal("--port", "eighty")).toContain("--port takes a number");
    expect(await refusal("--port", "0", "--data", join(file, "data"))).toContain(`Cannot write to ${file}`);
  });

  it("refuses a busy port and a folder in use, and the first server carries on", async () => {
    const data = newFolder();
    const first = await serve(data);
    const { port } = new URL(first.url);
    expect(await refusal("--port", port, "--data", newFolder())).toContain(`Port ${port} is in use`);
    expect(await refusal("--port", "0", "--data", data)).toContain(`already using ${data}`);
    expect(existsSync(join(data, "launcher.lock"))).toBe(true);
    expect(await siteOf(first)).toMatchObject({ origin: null });
  });

  it("keeps matches in the user's data folder, leaves no process after Ctrl-C, and resumes them", async () => {
    const HOME = newFolder();
    const first = launch(command, ["--port", "0"], { env: { HOME } });
    const [, url, data] = await first.printed(/ready at (\S+)[\s\S]*kept in (.+)\. Ctrl-C/);
    expect(data).toMatch(new RegExp(`^${HOME}/.+/moonhollow$`));
    const [ann, ben] = await gather({ url: url! }, 2);
    await ann.send({ type: "start" });
    await ben.until(() => ben.replica.game);

    expect((await first.ctrlC()).status).toBe(0);
    await vi.waitUntil(() => !isAlive(-first.pid), { timeout: 20_000 });

    const back = await new Client(await serve(data!), ben.code, ben.secret).connect();
    expect([back.seat, back.replica.game]).toEqual([ben.seat, ben.replica.game]);
  });

  it("ends the runtime that a killed launcher left behind", async () => {
    const data = newFolder();
    const first = await serve(data);
    const [ann] = await gather(first, 1);
    const orphan = runtimePid(data);
    process.kill(first.pid, "SIGKILL");
    await first.ended;
    expect(isAlive(orphan)).toBe(true);

    const back = await new Client(await serve(data), ann.code, ann.secret).connect();
    expect(await back.send({ type: "start" })).toBeNull();
    await vi.waitUntil(() => !isAlive(orphan), { timeout: 20_000 });
  });

  it("sets a damaged file of timers aside, and the match plays on by the clock", async () => {
    const data = newFolder();
    const first = await serve(data);
    const request = newMatch({}, true);
    const { code } = await (await post(first, request)).json();
    await (await new Client(first, code, request.secret).connect()).play({ type: "enter" });
    // A room counts on its lost alarm until that is overdue. A page would then call the roll, and this client does not.
    const overdue = setTimeout(SOLO_STEP_MS + 100);
    await first.ctrlC();
    const timers = join(data, "moonhollow-api-Room/metadata.sqlite");
    writeFileSync(timers, "not a database ".repeat(600));
    rmSync(`${timers}-wal`);

    const second = await serve(data);
    expect(second.output.match(/.* was damaged/g)).toEqual([`${timers} was damaged`]);
    expect(second.output).not.toMatch(/stack|SQLITE/);
    await overdue;
    const back = await new Client(second, code, request.secret).connect();
    // A seat wakes in at most one of two night steps, and only the alarm ends the other.
    for (const turns = new Set([back.room.turn]); turns.size < 3; turns.add(back.room.turn)) {
      const [move] = legalMoves(back.replica.game!, "Hm.");
      if (move) await back.play(move.action);
      else await back.until(() => !turns.has(back.room.turn) || legalMoves(back.replica.game!, "Hm.").length);
    }
  });

  it("gives the runtime's reason, with no stack trace, if it cannot start", async () => {
    const data = newFolder();
    mkdirSync(join(data, "moonhollow-api-Room/metadata.sqlite"), { recursive: true });
    const { status, output } = await launch(command, ["--port", "0", "--data", data]).ended;
    expect([status, output]).toEqual([
      1,
      expect.stringMatching(/^.*could not start\.\n.*unable to open database.*\n$/),
    ]);
  });

  it("says so and fails if the runtime dies", async () => {
    const data = newFolder();
    const server = await serve(data);
    process.kill(runtimePid(data), "SIGKILL");
    expect(await server.ended).toEqual({ status: 1, output: expect.stringContaining("stopped unexpectedly") });
  });

  it("with --lan, shows phones an address and its QR code, and gives the lobby that address", async () => {
    const [address] = lanAddresses();
    if (!address) return expect(await refusal("--lan")).toContain("on no network");
    const server = await serve(newFolder(), ["--lan"]);
    const origin = `http://${address}:${new URL(server.url).port}`;
    expect(server.output).toContain(`${renderUnicodeCompact(origin, { border: 2 })}\nPhones join at ${origin}`);
    expect(await siteOf(server)).toMatchObject({ origin });
  });

  it("invites to PUBLIC_ORIGIN when that is set", async () => {
    const server = await serve(newFolder(), [], { PUBLIC_ORIGIN: "https://party.test/" });
    expect(await siteOf(server)).toMatchObject({ origin: "https://party.test" });
  });
});

it("under wrangler pages dev, the Pages project serves the page and reaches a room through the Worker", async () => {
  const configs = ["-c", "wrangler.toml", "-c", "../wrangler.toml"];
  const ports = ["--ip", "127.0.0.1", "--port", "0", "--inspector-port", "0"];
  const pages = launch(
    process.execPath,
    [inCheckout("node_modules/wrangler/bin/wrangler.js"), "pages", "dev", ...configs, ...ports],
    {
      cwd: join(checkout, "web"),
    },
  );
  const url = (await pages.printed(/Ready on (\S+)\s/))[1]!;

  const [ann, ben] = await gather({ url }, 2);
  expect(await ann.send({ type: "start" })).toBeNull();
  await ben.until(() => ben.phase === "cards");

  const page = await fetch(`${url}/${ann.code}/table`);
  expect(page.headers.get("content-security-policy")).toContain("default-src 'self'");
  const [script] = /\/assets\/[^"]+\.js/.exec(await page.text())!;
  expect((await fetch(url + script)).headers.get("cache-control")).toContain("immutable");
  const gone = await fetch(`${url}/assets/gone-12345678.js`);
  expect([gone.status, gone.headers.get("cache-control")]).toEqual([404, "no-store"]);
});

describe("a checkout", () => {
  // With no `--`, as PowerShell passes it.
  const run = (task: string, ...flags: string[]) =>
    launch("npm", ["run", task, "--port", "0", "--data", newFolder(), ...flags], { cwd: checkout });
  const logOnLoad = (text: string) => appendFileSync(join(checkout, "worker/index.ts"), `console.log("${text}");\n`);

  it("starts without building until a source has changed", async () => {
    const { 1: url, input } = await run("start").printed(READY);
    expect(input).not.toContain("Building");
    renameSync(join(checkout, "dist/web"), join(checkout, "dist/moved"));
    expect((await fetch(`${url}/og.png`)).headers.get("content-type"), "during a rebuild").toBe("image/png");
    renameSync(join(checkout, "dist/moved"), join(checkout, "dist/web"));
    logOnLoad("edited before start");
    expect((await run("start").printed(/edited before start/)).input).toContain("Building");
  });

  it("in development, serves the page from source and reloads an edited Worker with its matches", async () => {
    expect((await run("dev", "--lan").ended).output).toContain("Vite would show this checkout");
    const dev = run("dev");
    const server = { url: (await dev.printed(READY))[1]! };
    expect(await (await fetch(server.url, { headers: { accept: "text/html" } })).text()).toContain("/@vite/client");
    const [ann] = await gather(server, 1);
    logOnLoad("edited while running");
    await dev.printed(/edited while running[\s\S]*reloaded|reloaded[\s\S]*edited while running/);
    expect(await (await new Client(server, ann.code, ann.secret).connect()).send({ type: "start" })).toBeNull();
  });
});
