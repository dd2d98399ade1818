import { type Browser, chromium, type Locator, type Page } from "@playwright/test";
import { chromiumOptions } from "../../bin/chromium.ts";
import { button, giveNickname } from "../browser/gathering.ts";
import { headline, seat, seedFor } from "../browser/one-night.ts";
import { gather } from "../room/client.ts";
import { startServer, type TestServer } from "../server.ts";
import { barePage } from "./bare-page.ts";
import { median, type Row } from "./figures.ts";
import { slowLink } from "./slow-link.ts";

const SLOW_LINK = { bitsPerSecond: 1_600_000, roundTripMs: 150 };

/** Runs in the page: when the nickname field was first drawn, and how long each tap took to be drawn. */
const STOPWATCH = `
  window.taps = [];
  new PerformanceObserver((list) => {
    for (const { interactionId, duration, processingStart, processingEnd } of list.getEntries()) {
      if (interactionId) taps.push({ duration, script: processingEnd - processingStart });
    }
  }).observe({ type: "event", durationThreshold: 16 });
  window.usable = new Promise((resolve) => {
    const look = () => document.querySelector("input") ? setTimeout(() => resolve(performance.now())) : requestAnimationFrame(look);
    look();
  });`;

async function slowPhone(browser: Browser) {
  const context = await browser.newContext({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });
  await context.addInitScript(STOPWATCH);
  const page = await context.newPage();
  await (await context.newCDPSession(page)).send("Emulation.setCPUThrottlingRate", { rate: 4 });
  return page;
}

/** A newcomer with an empty cache opens a link. */
async function timeToUsable(browser: Browser, url: string) {
  const page = await slowPhone(browser);
  await page.goto(url, { waitUntil: "commit" });
  const usable = await page.evaluate<number>("usable");
  await page.context().close();
  return usable;
}

/** Every tap of a match as the Troublemaker, from the finger to the next frame drawn. */
async function tapThrough(page: Page, server: TestServer, url: string) {
  const [host] = await gather(server, 1, { players: 7 });
  await page.goto(`${url}/${host.code}`);
  await giveNickname(page, "Ben");
  await host.until(() => host.room.people.length === 2);
  await host.send({ type: "exit" });
  await server.seed(host.code, seedFor({ cards: ["troublemaker"], players: 7 }));

  const times: [name: string, drawn: number, script: number][] = [];
  async function tap(control: Locator, name: string) {
    for (let waited = 0; !(await control.isVisible()); waited++) {
      if (waited === 200) throw new Error(`${name} never showed`);
      await server.advance(host.code, 1500);
      await page.waitForTimeout(200);
    }
    // A person reads before tapping, so the tap is not timed against the arrival of the screen that it is on.
    await page.waitForTimeout(1800);
    await page.evaluate("taps.length = 0");
    await control.tap();
    await page.waitForTimeout(600);
    const events = await page.evaluate<{ duration: number; script: number }[]>("taps");
    const script = events.reduce((sum, event) => sum + event.script, 0);
    times.push([name, Math.max(16, ...events.map(({ duration }) => duration)), Math.round(script)]);
  }
  const press = async (...names: string[]) => {
    for (const name of names) await tap(button(page, name), name);
  };

  await press("Start", "Reveal my card", "Enter the village", "Night action");
  for (const number of [2, 4]) await tap(seat(page, number), "a house");
  await press("Confirm", "Got it", "Pass", "Pass", "Vote");
  await tap(seat(page, 2), "a house");
  await press("Pin the plank");
  await headline(page).waitFor();
  return times;
}

export async function page(): Promise<Row[]> {
  const server = await startServer({ entry: "rehearsal", web: "built" });
  const bare = await barePage();
  const [link, bareLink] = [await slowLink(server.url, SLOW_LINK), await slowLink(bare.url, SLOW_LINK)];
  const browser = await chromium.launch(chromiumOptions());
  const loads: [number[], number[]] = [[], []];
  for (let visit = 0; visit < 5; visit++) {
    const [host] = await gather(server, 1);
    loads[0].push(await timeToUsable(browser, `${link.url}/${host.code}`));
    loads[1].push(await timeToUsable(browser, bareLink.url));
  }
  bareLink.stop();
  bare.stop();
  const taps = await tapThrough(await slowPhone(browser), server, link.url);
  console.error(taps.map(([name, time, script]) => `${name} ${time} ms (script ${script})`).join(", "));
  await browser.close();
  link.stop();
  await server.stop();

  const [usable, floor] = loads.map((each) => Math.round(median(each))) as [number, number];
  const times = taps.map(([, time]) => time);
  const [slowestName, slowest] = taps.find(([, time]) => time === Math.max(...times))!;
  return [
    {
      figure: "Invite link usable, slow phone",
      measured: `${(usable / floor).toFixed(2)} × (${usable} ms, bare page ${floor} ms)`,
      target: "≤ 1.6 ×",
      met: usable <= 1.6 * floor,
    },
    {
      figure: "Tap answered on screen, slow phone",
      measured: `median ${median(times)} ms (script ${median(taps.map(([, , script]) => script))} ms), slowest ${slowest} ms (${slowestName})`,
      target: "≤ 100 ms",
      met: slowest <= 100,
    },
  ];
}
