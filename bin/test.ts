import { spawnSync } from "node:child_process";
import which from "which";
import { inCheckout } from "./checkout.ts";
import { findChromium } from "./chromium.ts";
import { parseFlags } from "./flags.ts";
import { Problem } from "./problem.ts";

const APT = "apt-get update -qq && apt-get install -y -qq";
const WEBKIT_INSTALLERS = [`${APT} webkit2gtk-driver xvfb xauth`];
const CHROMIUM_INSTALLERS = [
  `${APT} --no-install-recommends chromium fonts-noto-color-emoji`,
  "dnf install -y chromium",
  "pacman -S --noconfirm chromium",
  "apk add chromium",
];

const isOnPath = (command = ""): boolean => which.sync(command, { nothrow: true }) !== null;
export const hasWebKit = (): boolean => ["WebKitWebDriver", "xvfb-run", "xauth"].every(isOnPath);

export function test(args: string[]): void {
  const { webkit } = parseFlags(args, { webkit: { type: "boolean" } });
  process.env.PLAYWRIGHT_DOWNLOAD_CONNECTION_TIMEOUT ??= "8000";
  if (!findChromium() && !run("npx playwright install --no-shell chromium", "ignore")) console.log("That failed.");
  ensure("Chromium or Chrome, on PATH or in CHROMIUM_PATH", findChromium, CHROMIUM_INSTALLERS);
  if (webkit) ensure("WebKitWebDriver and xvfb-run", hasWebKit, WEBKIT_INSTALLERS);

  process.env.TEST_WEB = inCheckout("dist/web");
  const suites = 'npx concurrently --group --prefix none "vitest run" "playwright test"';
  for (const step of ["npm run -s lint", "npm run -s types", "npm run -s build", suites])
    if (!run(step)) throw new Problem(`Failed: ${step}`);
  if (!hasWebKit())
    console.log("\nThe WebKit tests were left out: there is no WebKit here. npm test -- --webkit adds it.");
}

/** For something that is missing, root runs the system's package manager. Anyone else is told the command. */
function ensure(what: string, find: () => unknown, installers: string[]): void {
  const command = installers.find((installer) => isOnPath(installer.split(" ")[0]));
  if (command && !find() && process.getuid?.() === 0) run(`export DEBIAN_FRONTEND=noninteractive; ${command}`);
  if (!find())
    throw new Problem(`The tests need ${what}.${command ? ` To install it:\n  sudo sh -c "${command}"` : ""}`);
}

function run(command: string, stdio: "inherit" | "ignore" = "inherit"): boolean {
  console.log(`\n== ${command}`);
  return spawnSync(command, { cwd: inCheckout(), shell: true, stdio }).status === 0;
}
