import { type SpawnSyncOptions, spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline/promises";
import { parse } from "smol-toml";
import * as v from "valibot";
import { freshBuild } from "./build/freshness.ts";
import { inCheckout } from "./checkout.ts";
import { parseFlags } from "./flags.ts";
import { modelSettings } from "./model-settings.ts";
import { headersAt, pageAt } from "./origin.ts";
import { Problem } from "./problem.ts";

const BRANCH = "main";
const USAGE = `Publish Moonhollow to your Cloudflare account.

Usage: npm run deploy -- [--dry-run]

  --dry-run  Build and check both projects offline, and publish nothing

Environment: MODEL_* and DROPS_* are set on the Worker, MODEL_KEY as a secret, and outlast later deploys.`;

const Projects = v.pipe(
  v.string(),
  v.parseJson(),
  v.array(v.object({ "Project Name": v.string(), "Project Domains": v.string() })),
);

export async function deploy(args: string[]): Promise<void> {
  const flags = parseFlags(args, { "dry-run": { type: "boolean" }, help: { type: "boolean", short: "h" } });
  if (flags.help) return console.log(USAGE);
  // npm also keeps a misspelt --dryrun, and whoever typed it does not mean to publish.
  const misspelt = Object.entries(process.env).some(([name, on]) => /^npm_config_dry/i.test(name) && on === "true");

  // A copy, because the site's address is written into it, and dist/ must stay fit to serve anywhere.
  const stage = mkdtempSync(join(tmpdir(), "moonhollow-deploy-"));
  process.on("exit", () => rmSync(stage, { recursive: true, force: true }));
  await freshBuild();
  for (const path of ["dist", "web/wrangler.toml", "web/functions"])
    cpSync(inCheckout(path), join(stage, path), { recursive: true });
  const pages = { cwd: join(stage, "web") };
  const config = ["--config", inCheckout("wrangler.toml")];
  const { MODEL_KEY: key, ...settings } = modelSettings();
  const vars = Object.entries(settings).flatMap(([name, value]) => ["--var", `${name}:${value}`]);
  // In a folder of its own, or Wrangler would upload the site's HTML with it.
  const script = join(stage, "api/worker.js");
  cpSync(inCheckout("dist/worker.js"), script);
  const deployWorker = ["deploy", script, "--no-bundle", ...config, ...vars];
  process.env.WRANGLER_SEND_METRICS ??= "false";

  if (flags["dry-run"] || misspelt) {
    process.env.WRANGLER_HIDE_BANNER = "true"; // The banner looks for a newer Wrangler.
    wrangler([...deployWorker, "--dry-run"]);
    wrangler(["pages", "functions", "build", "--outdir", join(stage, "function")], pages);
    return console.log("The Worker and the Pages project both build. Nothing was published.");
  }

  // The Worker goes first: the Pages project binds to it, and a new Worker can serve old pages.
  await publishWorker(deployWorker, join(stage, "outcome.jsonl"));
  if (key) wrangler(["secret", "put", "MODEL_KEY", ...config], { input: key, stdio: ["pipe", 1, 2] });
  const origin = `https://${pagesDomain(pages.cwd)}`;
  for (const [file, locate] of [
    ["index.html", pageAt],
    ["_headers", headersAt],
  ] as const) {
    const path = join(stage, "dist/web", file);
    writeFileSync(path, locate(origin, readFileSync(path, "utf8")));
  }
  wrangler(["pages", "deploy", "--branch", BRANCH], pages);
  console.log(`Moonhollow is live at ${origin}`);
}

/** Cloudflare refuses a Worker until the account has a workers.dev subdomain, even a Worker that does not use it. */
async function publishWorker(args: string[], outcome: string): Promise<void> {
  writeFileSync(outcome, "");
  try {
    wrangler(args, { env: { ...process.env, WRANGLER_OUTPUT_FILE_PATH: outcome } });
  } catch (error) {
    const [, account] = /"code":10063\b.*\/accounts\/(\w+)/.exec(readFileSync(outcome, "utf8")) ?? [];
    if (!account) throw error;
    console.error(`Nothing is published yet: a new account needs a workers.dev subdomain first. It is free, any name will
do, and players never see it. Register one at https://dash.cloudflare.com/${account}/workers/onboarding`);
    if (!process.stdin.isTTY) throw new Problem("Then run npm run deploy again.");
    const terminal = createInterface(process.stdin, process.stdout).on("SIGINT", () => process.exit(1));
    await terminal.question("Then press Enter to go on. ");
    terminal.close();
    await publishWorker(args, outcome);
  }
}

/** The project's own domain if it has one, else the one Cloudflare gave it. Creates the project when it is absent. */
function pagesDomain(cwd: string): string {
  const name = String(parse(readFileSync(join(cwd, "wrangler.toml"), "utf8")).name);
  const find = (): string | undefined => {
    const list = wrangler(["pages", "project", "list", "--json"], { cwd, stdio: [0, "pipe", 2] });
    const project = v.parse(Projects, list).find((listed) => listed["Project Name"] === name);
    return project?.["Project Domains"].split(", ").at(-1);
  };
  const existing = find();
  if (existing) return existing;
  wrangler(["pages", "project", "create", name, "--production-branch", BRANCH], { cwd });
  const created = find();
  if (!created) throw new Problem(`Cloudflare does not list the new project ${name} yet. Deploy again.`);
  return created;
}

/** No shell stands between, so settings arrive alike on every system. Gives what it printed, if `options` pipes that. */
function wrangler(args: string[], options: SpawnSyncOptions = {}): string {
  const command = [inCheckout("node_modules/wrangler/bin/wrangler.js"), ...args];
  const { status, stdout } = spawnSync(process.execPath, command, { cwd: inCheckout(), stdio: "inherit", ...options });
  if (status !== 0) throw new Problem(`${stdout ?? ""}Failed: wrangler ${args.join(" ")}`);
  return String(stdout ?? "");
}
