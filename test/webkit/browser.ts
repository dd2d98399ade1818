import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { vi } from "vitest";

/** The key under which WebDriver names an element. */
const ELEMENT = "element-6066-11e4-a52e-4f735466cecf";
/** What may have each role. WebKit itself says whether it has, and what its name is. */
const CANDIDATES = {
  button: "button, [role=button]",
  heading: "h1, h2, h3, [role=heading]",
  log: "[role=log]",
  radio: "[type=radio], [role=radio]",
  textbox: "input, textarea, [role=textbox]",
};
/** Runs in the page. It narrows the buttons by their words, because asking WebKit about each takes a while. */
const SHORTLIST = `const [selector, name] = arguments;
  return [...document.querySelectorAll(selector)].filter((each) => !each.matches(":disabled, [aria-disabled=true]")
    && each.checkVisibility() && (each.ariaLabel ?? each.textContent).match(name));`;
const NOTE_FAULTS = `for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
  addEventListener(type, (fault) => sessionStorage.faults = [sessionStorage.faults, fault.message ?? fault.reason ?? fault.blockedURI]);`;
/** The errors of a page that changed between two commands. */
const OVERTAKEN = /^(stale element reference|no such element|element not interactable|element click intercepted)/;

type Role = keyof typeof CANDIDATES;
export type WebKit = Awaited<ReturnType<typeof openWebKit>>;

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Safari's engine, in a phone-sized window on a display of its own. Playwright can drive only its own build of it. */
export async function openWebKit() {
  const home = mkdtempSync(join(tmpdir(), "moonhollow-webkit-"));
  // Reduced motion: with no graphics card, every frame is drawn by the processor.
  mkdirSync(join(home, ".config/gtk-3.0"), { recursive: true });
  writeFileSync(join(home, ".config/gtk-3.0/settings.ini"), "[Settings]\ngtk-enable-animations=0\n");
  const port = await freePort();
  // It ends with its standard input, and so with this process however that ends. The browser goes with the display.
  const driver = spawn("xvfb-run", ["-a", "sh", "-c", `WebKitWebDriver --port=${port} & read _; kill $!`], {
    env: { PATH: process.env.PATH, HOME: home, TMPDIR: home, LANG: "C.UTF-8" },
  });
  for (const output of [driver.stdout, driver.stderr]) output.resume();
  let base = `http://127.0.0.1:${port}`;

  async function call(path: string, body?: object) {
    const response = await fetch(base + path, body && { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message} (${path})`);
    return value;
  }
  const run = (script: string, ...args: unknown[]) => call("/execute/sync", { script, args });

  /** Does something with the first enabled element of this role and name. Gives undefined if there is none. */
  async function withElement<Result>(role: Role, name: string | RegExp, use: (path: string) => Promise<Result>) {
    const pattern = typeof name === "string" ? new RegExp(`^${name}$`) : name;
    const words = role === "button" ? pattern.source.replace(/[\^$]/g, "") : "";
    try {
      for (const found of await run(SHORTLIST, CANDIDATES[role], words)) {
        const path = `/element/${found[ELEMENT]}`;
        // It fails for what is hidden from a screen reader, as the page behind a dialog is.
        const computed = (what: string) => call(`${path}/computed${what}`).catch(() => "");
        if (pattern.test(await computed("label")) && (await computed("role")) === role) return await use(path);
      }
    } catch (error) {
      if (!OVERTAKEN.test((error as Error).message)) throw error;
    }
  }

  await vi.waitFor(() => call("/status"), { timeout: 30_000 });
  base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  await call("/window/rect", { width: 390, height: 750 });

  return {
    open: (url: string) => call("/url", { url }).then(() => run(NOTE_FAULTS)),
    reload: () => call("/refresh", {}).then(() => run(NOTE_FAULTS)),
    url: async () => new URL(await call("/url")),
    shows: async (role: Role, name: string | RegExp) => (await withElement(role, name, async () => true)) ?? false,
    press: (name: string | RegExp, role: Role = "button") =>
      withElement(role, name, (path) => call(`${path}/click`, {}).then(() => true)),
    type: (name: string, text: string) =>
      withElement("textbox", name, (path) => call(`${path}/value`, { text }).then(() => true)),
    read: (role: Role, name: string, property = "textContent") =>
      withElement<string>(role, name, (path) => call(`${path}/property/${property}`)),
    text: (): Promise<string> => run("return document.body.innerText"),
    /** Uncaught errors and violations of the Content-Security-Policy in this tab, since each page finished loading. */
    faults: (): Promise<string | null> => run("return sessionStorage.faults"),
    /** Makes it a device that has never been to this site. */
    forget: (origin: string) =>
      call("/url", { url: `${origin}/api/health` }).then(() => run("localStorage.clear(); sessionStorage.clear()")),
    async close() {
      driver.stdin.end();
      await once(driver, "close");
      rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
