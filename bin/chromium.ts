import { existsSync } from "node:fs";
import { chromium } from "@playwright/test";
import which from "which";
import { Problem } from "./problem.ts";

const COMMANDS = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/**
 * Chromium loads two pages for the address bar of every window, which costs more than a short test does. It reads only
 * the last list of features, so this one repeats those of Playwright's that matter here.
 */
const UNWANTED_FEATURES = [
  "WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,InitialWebUI,WebUIReloadButton,PreloadTopChromeWebUI",
  "SpareRendererForSitePerProcess,AimEnabled,LensOverlay,MediaRouter,OptimizationHints,NetworkTimeServiceQuerying",
  "PreconnectToSearch,HttpsUpgrades,HttpsFirstBalancedModeAutoEnable,PaintHolding,DestroyProfileOnBrowserClose",
];

/** The browser for tests: the one that CHROMIUM_PATH names, else one on PATH, else Playwright's own. */
export function findChromium(): string | undefined {
  const setting = process.env.CHROMIUM_PATH;
  if (setting && !existsSync(setting)) throw new Problem(`CHROMIUM_PATH names ${setting}, which does not exist.`);
  const found = [...COMMANDS, chromium.executablePath()].map((command) => which.sync(command, { nothrow: true }));
  return setting || found.find((path) => path !== null);
}

/** Playwright's launch options for that browser, kept off the network. */
export function chromiumOptions(): { executablePath: string | undefined; args: string[] } {
  return {
    executablePath: findChromium(),
    args: [
      "--disable-background-networking",
      "--disable-component-update",
      `--disable-features=${UNWANTED_FEATURES.join()}`,
      "--disable-gpu",
      "--disable-quic",
      "--disable-sync",
      "--no-first-run",
      // party.test is loopback without being a secure context, like a phone's view of a LAN host.
      "--host-resolver-rules=MAP party.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1, EXCLUDE localhost",
    ],
  };
}
