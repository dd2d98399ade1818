import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { startServer, type TestServer } from "../server.ts";

export { expect };

interface PerTest {
  /** A blank page in a browser context of its own, as on a separate device. `goto("/")` opens the game. */
  newPlayer: (options?: BrowserContextOptions) => Promise<Page>;
  /** Uncaught errors and Content-Security-Policy violations, from every page. Any left at the end fails the test. */
  faults: string[];
  /** Whether a control that has just taken another's place refuses taps, as it does for players. Each wait costs 0.5 s. */
  guarded: boolean;
}

export const test = base.extend<PerTest, { server: TestServer }>({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer({ entry: "rehearsal", web: "built", unlimited: true });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],

  baseURL: ({ server }, use) => use(server.url),

  // biome-ignore lint/correctness/noEmptyPattern: as above.
  faults: async ({}, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults, "page errors and policy violations").toEqual([]);
  },

  guarded: [false, { option: true }],

  context: async ({ context, faults, guarded }, use) => use(await watched(context, faults, guarded)),

  newPlayer: async ({ browser, server, faults, guarded }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext({ baseURL: server.url, ...options });
      contexts.push(context);
      return (await watched(context, faults, guarded)).newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
});

async function watched(context: BrowserContext, faults: string[], guarded: boolean) {
  context.on("weberror", (fault) => faults.push(fault.error().stack || fault.error().message));
  await context.addInitScript(() =>
    addEventListener("securitypolicyviolation", ({ violatedDirective, blockedURI, sourceFile, lineNumber }) =>
      reportError(new Error(`${violatedDirective} forbids ${blockedURI} (${sourceFile}:${lineNumber})`)),
    ),
  );
  if (!guarded) await context.addInitScript(liftGuard);
  return context;
}

function liftGuard() {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(":root [data-guarded], :root [data-guarded] * { pointer-events: auto !important }");
  document.adoptedStyleSheets = [sheet];
}
