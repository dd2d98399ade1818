import type { Page } from "@playwright/test";
import { audit, SIZES } from "./audit.ts";
import { test } from "./fixtures.ts";
import { button, PHONE } from "./gathering.ts";
import { enterVillage, headline, passToVote, seat, startGame, statement } from "./one-night.ts";

test.use(PHONE);

const check = (page: Page, screen: string) => audit(page, screen, SIZES);

async function checkDialog(page: Page, name: string) {
  await button(page, name).click();
  await check(page, name);
  await page.keyboard.press("Escape");
}

test("every screen of a match fits every size, under the widest name", async ({ server, page }) => {
  test.setTimeout(240_000);
  const names = ["W".repeat(20)];
  const { code, skipTo } = await startGame(server, [page], { cards: ["seer"], players: 7, names });
  await button(page, "Reveal my card").click();
  await check(page, "identity card");
  await button(page, "Enter the village").click();

  await skipTo(button(page, "Night action"));
  await button(page, "Night action").click();
  await button(page, "Center card 1").click();
  await button(page, "Center card 3").click();
  await check(page, "night tray");
  await button(page, "Confirm").click();
  await button(page, "Got it").waitFor();
  await check(page, "what was learned");
  await button(page, "Got it").click();

  await skipTo(button(page, "Speak"));
  await statement(page).fill("I was the Seer. I saw a Werewolf and the Robber in the center.");
  await check(page, "day");
  await button(page, "Quick claim").click();
  await check(page, "chips");
  await button(page, "Quick claim").click();
  await statement(page).clear();
  await passToVote(server, code, [page]);
  await check(page, "vote board");
  for (const dialog of ["My card", "Notebook", "Rules"]) await checkDialog(page, dialog);

  await button(page, "Vote").click();
  await seat(page, 4).click();
  await check(page, "accusation");
  await button(page, "Pin the plank").click();
  await skipTo(headline(page));
  await check(page, "result");
});

test("a lone Wolf's news and tray fit together, among names in other scripts", async ({ server, page, newPlayer }) => {
  const friend = await newPlayer(PHONE);
  const names = ["عبد الرحمن بن محمد ع", "山田太郎".repeat(5)];
  const table = { cards: ["werewolf"], loneWolf: true, players: 6, names, aloud: true, unhurried: true };
  const { skipTo } = await startGame(server, [page, friend], table);
  await enterVillage(page, friend);
  await skipTo(button(page, "Confirm"));
  await audit(page, "lone Wolf");
  await audit(friend, "night noise");
});
