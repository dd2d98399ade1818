import type { Locator } from "@playwright/test";
import { dialog, startClassic } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, PHONE } from "./gathering.ts";
import { enterVillage, headline, minutes, say, seat, startGame, statement, step } from "./one-night.ts";

test.use({ guarded: true, viewport: PHONE.viewport, hasTouch: true });

/** Holds back the page's longer timers, so that no load on the machine can part two quick inputs. */
async function inOneMoment(page, inputs: () => Promise<void>) {
  const release = await page.evaluateHandle(() => {
    const { setTimeout } = window;
    const { promise, resolve } = Promise.withResolvers();
    window.setTimeout = (work, ms) => setTimeout(ms >= 500 && ms <= 3000 ? () => promise.then(work) : work, ms);
    return () => resolve(Object.assign(window, { setTimeout }));
  });
  await inputs();
  await release.evaluate((letGo) => void letGo());
}

/** Taps a control, and the same spot again as soon as `next` has taken its place. */
async function doubleTap(control: Locator, next: Locator) {
  const page = control.page();
  await control.tap({ trial: true });
  const { x, y, width, height } = (await control.boundingBox())!;
  const tap = () => page.touchscreen.tap(x + width / 3, y + height / 2);
  await inOneMoment(page, async () => {
    await tap();
    await expect(next).toBeVisible();
    await tap();
    await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn))));
  });
  await expect(next).toBeVisible();
}

test("through a whole match, the second tap of a pair does nothing, and nothing is lost to a slip", async ({
  page,
  server,
}) => {
  const { code, skipTo } = await startGame(server, [page], { cards: ["robber"] });
  await doubleTap(button(page, "Reveal my card"), button(page, "Enter the village"));
  await button(page, "Enter the village").tap();

  await test.step("a dialog outlasts the tap that opened it, and Back closes it", async () => {
    await doubleTap(button(page, "Rules"), dialog(page));
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await doubleTap(button(page, "My card"), dialog(page));
    await page.goBack();
    await expect(dialog(page)).toBeHidden();
    await expect(page).toHaveURL(`/${code}`);
  });

  await skipTo(button(page, "Night action"));
  await doubleTap(button(page, "Night action"), button(page, "Do nothing"));
  await button(page, "Do nothing").tap();
  await skipTo(button(page, "Pass"));

  await test.step("Escape closes Quick claim as soon as it is open", async () => {
    await button(page, "Quick claim").tap();
    await page.keyboard.press("Escape");
    await expect(button(page, "Quick claim")).toHaveAttribute("aria-expanded", "false");
  });

  await test.step("Pass asks first when a statement is typed", async () => {
    await statement(page).fill("I took nothing.");
    await button(page, "Pass").tap();
    await button(page, "Keep my turn").tap();
    await button(page, "Speak").tap();
    await expect(minutes(page)).toContainText("I took nothing.");
    await skipTo(button(page, "Pass"));
    await statement(page).fill("Never mind.");
    await button(page, "Pass").tap();
    await button(page, "Pass anyway").tap();
  });

  await test.step("Enter pressed twice on Vote picks nobody", async () => {
    await skipTo(button(page, "Vote"));
    await inOneMoment(page, async () => {
      await button(page, "Vote").press("Enter");
      await expect(seat(page, 2)).toBeVisible();
      await page.keyboard.press("Enter");
    });
    await expect(seat(page, 2)).toBeFocused();
    await expect(seat(page, 2)).toHaveAttribute("aria-pressed", "false");
  });

  await seat(page, 2).tap();
  await doubleTap(button(page, "Pin the plank"), headline(page));

  await test.step("with no dialog open, one Back leaves the match", async () => {
    // On a busy phone, Back can come before the dialog's `close` event.
    await page.evaluate(() => addEventListener("close", (event) => event.stopPropagation(), true));
    await button(page, "Rules").tap();
    await expect(dialog(page)).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(dialog(page)).toBeHidden();
    await page.goBack();
    await expect(button(page, "Enter game")).toBeVisible();
  });
});

test("a double tap or a second Enter on the moderator's desk goes one step", async ({ page, newPlayer, server }) => {
  const pages = [page, await newPlayer({ ...PHONE, hasTouch: true })];
  await startClassic(server, pages, { cards: ["seer"], moderator: "dealt" });
  await Promise.all(pages.map((each) => enterVillage(each)));
  await expect(button(page, "Next").or(button(page, "My card")).first()).toBeVisible();
  const desk = (await button(page, "Next").isVisible()) ? page : pages[1];
  await doubleTap(button(desk, "Next"), step(desk, "Night 1"));
  await button(desk, "Next").tap();
  await expect(step(desk, "Werewolves")).toBeVisible();

  await button(desk, "Next").tap();
  await expect(step(desk, "Seer")).toBeVisible();
  await button(desk, "Next").press("Enter");
  await inOneMoment(desk, async () => {
    await button(desk, "Skip the move").press("Enter");
    await expect(step(desk, "Dawn")).toBeVisible();
    await desk.keyboard.press("Enter");
    await expect(button(desk, "Next"), "a dialog gives the focus back only after the keys").not.toBeFocused();
  });
  await expect(button(desk, "Next")).toBeFocused();
  await expect(step(desk, "Dawn")).toBeVisible();
});

test("the host is asked before ending a day, from the ballot or from Table", async ({ page, server }) => {
  const { skipTo } = await startClassic(server, [page], { cards: ["villager"], classic: { timedDays: false } });
  await enterVillage(page);
  await skipTo(button(page, "Ready to vote"));
  const question = page.getByRole("dialog", { name: "Are you sure?" });
  await button(page, "Ballot").tap();
  await doubleTap(button(page, "End the day"), question);
  await page.goBack();
  await expect(question).toBeHidden();
  await page.goBack();
  await expect(dialog(page)).toBeHidden();
  await expect(step(page, "Day 1")).toBeVisible();

  await button(page, "Table").tap();
  await button(page, "Move on").tap();
  await question.getByRole("button", { name: "Move on" }).tap();
  await expect(step(page, "Day 1")).toBeHidden();
  await expect(dialog(page)).toBeHidden();
});

test("a Hunter who is lynched while typing picks nobody, by key or by thumb", async ({ page, server }) => {
  const classic = { blanks: [{ role: "hunter" as const }] };
  const { skipTo } = await startClassic(server, [page], { cards: ["hunter"], players: 11, classic });
  await enterVillage(page);
  await skipTo(button(page, "Ready to vote"));
  await say(page, "I am a Werewolf.");
  await button(page, "Ready to vote").tap();

  await inOneMoment(page, async () => {
    await statement(page).pressSequentially("wait,");
    await skipTo(button(page, "Hold fire"), 10_000);
    const { x, y } = (await button(page, "Hold fire").boundingBox())!;
    await page.keyboard.type(" I am the Hunter\n");
    await page.touchscreen.tap(x + 10, y + 10);
  });
  await expect(seat(page, 2), "the focus comes once the typing is over").toBeFocused();
  await expect(page.locator('main [aria-pressed="true"]')).toHaveCount(0);

  await page.keyboard.type("so why me");
  await page.keyboard.press("Tab");
  await expect(seat(page, 2), "Tab does not wait").toBeFocused();
  await expect(page.locator('main [aria-pressed="true"]')).toHaveCount(0);
  await expect(button(page, "Hold fire")).toBeVisible();
});
