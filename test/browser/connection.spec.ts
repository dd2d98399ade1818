import type { Route } from "@playwright/test";
import { refuse } from "../../shared/refusals.ts";
import { gather } from "../room/client.ts";
import { expect, test } from "./fixtures.ts";
import { button, giveNickname, guest, openLobby, ownHouse, PHONE, radio } from "./gathering.ts";
import { enterVillage, headline, minutes, passToVote, say, startGame, step, vote } from "./one-night.ts";
import { tapWire } from "./wire.ts";

test.use(PHONE);

test("a socket that only looks alive is noticed within ten seconds, and what was done meanwhile is sent once", async ({
  page,
}) => {
  const wire = await tapWire(page);
  await page.clock.install();
  await openLobby(page, "Ada");
  wire.freeze();
  wire.deaf = true;
  await page.clock.runFor(10_000);
  expect(await page.getByText("Reconnecting").isVisible()).toBe(true);

  await button(page, "Start").dblclick();
  wire.deaf = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(button(page, "Reveal my card")).toBeVisible();
  await expect(page.getByText("Reconnecting")).toHaveCount(0);
  expect(wire.acts.map(({ command }) => command.type)).toEqual(["start"]);
});

test("while the host's phone sleeps in mid-round the rest play on, and on waking the host catches up", async ({
  page: ada,
  newPlayer,
  server,
}) => {
  const bo = await newPlayer(PHONE);
  const wire = await tapWire(ada);
  await ada.clock.install();
  const { code, skipTo } = await startGame(server, [ada, bo], { cards: ["villager", "villager"], unhurried: true });
  await enterVillage(ada, bo);
  await skipTo(step(ada, "Discussion"));
  await ada.clock.pauseAt(Date.now() + 60_000);
  wire.freeze();

  await skipTo(button(bo, "Pass"), 10_000);
  await say(bo, "Ada is very quiet.");
  await skipTo(button(bo, "Pass"), 10_000);
  await passToVote(server, code, [bo]);
  await vote(bo, 1);
  await expect(minutes(ada)).not.toContainText("Ada is very quiet.");

  await ada.clock.setSystemTime(Date.now() + 5 * 60_000);
  await ada.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await ada.clock.resume();
  await expect(step(ada, "Vote")).toBeVisible();
  await expect(minutes(ada)).toContainText("Ada is very quiet.");
  await vote(ada, 2);
  await skipTo(headline(bo));
  await expect(headline(ada)).toBeVisible();
});

test("an action whose answer was lost is sent again after a reload, under the same id", async ({ page }) => {
  const wire = await tapWire(page);
  await openLobby(page, "Ada");
  wire.deaf = true;
  await button(page, "Rename").click();
  await giveNickname(page, "Adele");
  await radio(page, "6").check();
  await expect.poll(() => wire.acts.length).toBe(1);

  await page.goto("about:blank");
  wire.deaf = false;
  await page.goBack();
  await expect(page.getByText("1 of 6 here")).toBeVisible();
  await expect(ownHouse(page)).toContainText("Adele");
  expect(wire.acts.map(({ command }) => command.type)).toEqual(["rename", "rename", "configure"]);
  expect(wire.acts[1]).toEqual(wire.acts[0]);
});

test("an action refused as too fast is tried again before the next, and any other refusal is shown", async ({
  page,
}) => {
  const wire = await tapWire(page);
  await openLobby(page, "Ada");
  wire.intercept = ({ id }) => (wire.acts.length === 1 ? { type: "refused", id, ...refuse("too-fast") } : undefined);
  await radio(page, "7").check();
  await radio(page, "6").check();
  await expect(page.getByText("1 of 6 here")).toBeVisible();
  expect(wire.acts).toMatchObject([7, 7, 6].map((players) => ({ command: { settings: { players } } })));
  await expect(page.getByRole("alert")).toHaveCount(0);

  wire.intercept = ({ id }) => ({ type: "refused", id, ...refuse("host-only") });
  await radio(page, "Aloud").click();
  await expect(page.getByRole("alert")).toHaveText("Only the host can do that.");
  await expect(radio(page, "Typed")).toBeChecked();
});

test("a countdown follows the server, however far off the device's clock is", async ({ page, server }) => {
  await page.clock.install({ time: Date.now() - 7 * 60_000 });
  const code = await openLobby(page, "Ada");
  await guest(server, code, "Bo");
  await button(page, "Start").click();
  await expect(page.getByText(/\b(5\d|60)\ss\b/).first()).toBeVisible();

  await page.clock.setSystemTime(Date.now() + 7 * 60_000);
  await server.advance(code, 30_000);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.getByText(/\b[12]\d\ss\b/).first()).toBeVisible();
});

test("a page from before a deploy reloads itself into its seat, but never in a loop", async ({ page }) => {
  const wire = await tapWire(page);
  await openLobby(page, "Ada");
  const reloaded = page.waitForEvent("load");
  wire.tell({ type: "closed", ...refuse("outdated") });
  await reloaded;
  await expect(ownHouse(page)).toContainText("Ada");

  wire.tell({ type: "closed", ...refuse("outdated") });
  await expect(button(page, "Reload")).toBeVisible();
});

test("a page that cannot fetch one of its parts reloads itself into its seat", async ({ page, faults }) => {
  const code = await openLobby(page, "Ada");
  let loads = 0;
  page.on("request", (request) => request.isNavigationRequest() && loads++);
  await page.route(/\/assets\/village-.*\.js$/, (route) =>
    loads === 1 ? route.fulfill({ status: 404 }) : route.continue(),
  );
  await page.goto(`/${code}`, { waitUntil: "commit" });
  await expect(ownHouse(page)).toContainText("Ada");
  expect(loads).toBe(2);
  expect(faults.splice(0), "the failure is reported, once").toHaveLength(1);
});

test("a newcomer on a slow link can give their name before the server has answered", async ({ page, server }) => {
  const [host] = await gather(server, 1);
  const wire = await tapWire(page);
  wire.deaf = true;
  await page.goto(`/${host.code}`);
  await giveNickname(page, "Bo");
  wire.deaf = false;
  await page.evaluate(() => dispatchEvent(new Event("online")));
  await expect(ownHouse(page)).toContainText("Bo");
});

test("an invitation asks for all that its first screen needs before any of it has come", async ({ page, server }) => {
  const [host] = await gather(server, 1);
  const asked: Route[] = [];
  await page.route("**/*.{js,css}", (route) => void asked.push(route));
  await page.goto(`/${host.code}`, { waitUntil: "commit" });
  await expect.poll(() => asked.map((route) => route.request().url()).join()).toContain("/en-start-");
  await expect.poll(() => asked.filter((route) => route.request().url().includes("/index-"))).toHaveLength(2);
  for (const route of [...asked]) await route.continue();
  await expect(page.getByRole("textbox", { name: "Nickname" })).toBeVisible();
});
