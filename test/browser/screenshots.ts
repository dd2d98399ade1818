import { mkdirSync } from "node:fs";
import { chromium, type Page } from "@playwright/test";
import { chromiumOptions } from "../../bin/chromium.ts";
import { startServer } from "../server.ts";
import { startClassic } from "./classic.ts";
import { button } from "./gathering.ts";
import { enterVillage, headline, minutes, passToVote, say, seat, startGame, statement, vote } from "./one-night.ts";

// `npm run screenshots` plays the game in Chromium and saves the README's pictures.
const FOLDER = "docs/pictures";
const server = await startServer({ entry: "rehearsal", web: "built" });
const browser = await chromium.launch(chromiumOptions());
mkdirSync(FOLDER, { recursive: true });

const open = (width: number, height: number) =>
  browser.newPage({ baseURL: server.url, viewport: { width, height }, reducedMotion: "reduce" });

async function shoot(page: Page, name: string) {
  const dismiss = button(page, /hint/i);
  if (await dismiss.first().isVisible()) await dismiss.first().click();
  await page.waitForLoadState("networkidle");
  await page.screenshot({ path: `${FOLDER}/${name}.jpg`, quality: 85 });
}

async function oneNight(page: Page, names: { night?: string; day?: string; result?: string }) {
  const { code, skipTo } = await startGame(server, [page], { cards: ["troublemaker"], players: 7 });
  await enterVillage(page);
  await skipTo(button(page, "Night action"));
  await button(page, "Night action").click();
  for (const number of [4, 5]) await seat(page, number).click();
  if (names.night) await shoot(page, names.night);
  await button(page, "Confirm").click();
  await button(page, "Got it").click();
  await skipTo(button(page, "Speak"));
  await say(page, "Troublemaker here. I swapped seats 4 and 5.");
  await skipTo(button(page, "Speak"));
  await statement(page).fill("I don't trust seat 3. Seat 6, what did you see?");
  if (names.day) await shoot(page, names.day);
  await statement(page).clear();
  await passToVote(server, code, [page]);
  await vote(page, 3);
  await skipTo(headline(page));
  if (names.result) await shoot(page, names.result);
}

await oneNight(await open(1440, 900), { day: "day" });
await oneNight(await open(390, 844), { night: "phone-night", result: "phone-result" });

const phone = await open(390, 844);
const { skipTo } = await startClassic(server, [phone], { cards: ["villager"], players: 12 });
await enterVillage(phone);
await skipTo(minutes(phone).getByRole("paragraph").nth(4));
await shoot(phone, "phone-classic");

await browser.close();
await server.stop();
