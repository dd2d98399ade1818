import type { Page } from "@playwright/test";
import { LIMITS } from "../../shared/limits.ts";
import { refuse } from "../../shared/refusals.ts";
import type { TestServer } from "../server.ts";
import { layoutFaults, SIZES } from "./audit.ts";
import { home } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, PHONE } from "./gathering.ts";
import { enterVillage, minutes, say, startGame, statement } from "./one-night.ts";
import { tapWire } from "./wire.ts";

test.use(PHONE);

const heardAs = (page: Page) => page.getByRole("group", { name: /^Heard as/ });

async function atFirstTurn(server: TestServer, page: Page) {
  const game = await startGame(server, [page], { cards: ["villager"], players: 7 });
  await enterVillage(page);
  await game.skipTo(button(page, "Speak"));
  return game;
}

test("a draft is sent only when it is meant, and is kept until it stands in the Minutes", async ({ server, page }) => {
  const wire = await tapWire(page);
  await atFirstTurn(server, page);
  const spoken = () => wire.acts.filter(({ command }) => command.type === "play" && command.action.type === "speak");

  await test.step("Enter that confirms a composition sends nothing", async () => {
    const input = await page.context().newCDPSession(page);
    await statement(page).focus();
    await input.send("Input.imeSetComposition", { text: "むら", selectionStart: 2, selectionEnd: 2 });
    await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 13 });
    await input.send("Input.insertText", { text: "村人" });
    // Safari ends the composition first, and marks the key only by its code.
    await input.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
    await expect(statement(page)).toHaveValue("村人");
    await expect(button(page, "Speak")).toBeEnabled();
  });

  await test.step("the limit counts what a reader would call a character", async () => {
    await statement(page).fill("👩‍🌾".repeat(LIMITS.statementGraphemes - 2));
    await expect(page.getByText("2 left")).toBeVisible();
    await statement(page).fill("👩‍🌾".repeat(LIMITS.statementGraphemes + 1));
    await expect(page.getByText("1 too many")).toBeVisible();
    await expect(button(page, "Speak")).toBeDisabled();
    await page.keyboard.press("Enter");
  });

  await test.step("a refused statement stays in the field", async () => {
    wire.intercept = ({ id }) => ({ type: "refused", id, ...refuse("paused") });
    await statement(page).fill("<b>Not</b> me.");
    await page.keyboard.press("Enter");
    await expect(page.getByText("The game is paused.")).toBeVisible();
    await expect(statement(page)).toHaveValue("<b>Not</b> me.");
    expect(spoken().map(({ command }) => command.action.text)).toEqual(["<b>Not</b> me."]);
    wire.intercept = () => undefined;
  });

  await test.step("a tap is answered at once, and the draft waits for the room, even across a reload", async () => {
    wire.deaf = true;
    await button(page, "Speak").click();
    await expect(page.getByText("Sending…")).toBeVisible();
    await expect(statement(page)).toHaveValue("<b>Not</b> me.");
    await expect.poll(() => spoken().length).toBe(2);
    await page.reload();
    wire.deaf = false;
    await page.reload();
    await expect(minutes(page).getByText("<b>Not</b> me.")).toHaveCount(1);
    await expect(statement(page)).toHaveValue("");
  });
});

test("on a phone, the talk can be read, answered and noted", async ({ server, page }) => {
  const { skipTo } = await atFirstTurn(server, page);
  const log = minutes(page);
  const statements = log.getByRole("paragraph");
  const fromBottom = () => log.evaluate((box) => box.scrollHeight - box.scrollTop - box.clientHeight);

  await test.step("seven houses stand in two rows, even beneath a hint", async () => {
    await expect(page.getByRole("note")).toBeVisible();
    const [front, back] = await Promise.all([1, 2].map((number) => home(page, number).boundingBox()));
    expect(front!.y - back!.y).toBeGreaterThan(back!.height * 0.9);
  });

  await test.step("a reader's place holds while new statements come, and following resumes at the bottom", async () => {
    await say(page, "I was a Villager, and I have a great deal to say about it. ".repeat(6).trim());
    await expect.poll(fromBottom).toBeLessThan(2);
    await log.hover();
    await page.mouse.wheel(0, -5000);
    await expect.poll(() => log.evaluate((box) => box.scrollTop)).toBe(0);
    await skipTo(button(page, /^\d+ new$/));
    expect(await log.evaluate((box) => box.scrollTop)).toBe(0);
    const [notebook, catchUp] = await Promise.all(
      ["Notebook", /^\d+ new$/].map((name) => button(page, name).boundingBox()),
    );
    expect(catchUp!.y, "the way back keeps below the Notebook").toBeGreaterThanOrEqual(notebook!.y + notebook!.height);

    await page.mouse.wheel(0, 5000);
    await expect(button(page, /^\d+ new$/)).toBeHidden();
    const read = await statements.count();
    await skipTo(button(page, "Speak"));
    expect(await statements.count()).toBeGreaterThan(read);
    await expect.poll(fromBottom).toBeLessThan(2);
  });

  await test.step("the Minutes can take the place of the houses", async () => {
    const height = () => log.evaluate((box) => box.clientHeight);
    const before = await height();
    await button(page, "Enlarge").click();
    await expect.poll(height).toBeGreaterThan(before * 2);
    expect(await layoutFaults(page)).toEqual([]);
    await button(page, "Enlarge").click();
    await expect(home(page, 1)).toBeVisible();
  });

  await test.step("chips write a lie as text that can be edited, in the place of the claim before it", async () => {
    for (const chip of ["Quick claim", "The truth"]) await button(page, chip).click();
    await expect(statement(page)).toHaveValue("I was a Villager.");
    for (const chip of ["Quick claim", "Seer", "Center 1 and 3", "Robber", "Werewolf"])
      await button(page, chip).click();
    await expect(statement(page)).toHaveValue(
      "I was the Seer. I saw the Robber in center card 1. I saw a Werewolf in center card 3.",
    );
    await expect(page.getByText("Heard as:")).toContainText("dealt Seer");
  });

  await test.step("the Notebook takes a correction and keeps it through a reload", async () => {
    const notebook = page.getByRole("dialog", { name: "Notebook" });
    const guess = notebook.getByRole("combobox", { name: "Ada: final card" });
    await button(page, "Notebook").click();
    await expect(notebook.getByRole("combobox", { name: "Ada: dealt card" })).toHaveCount(0);
    await guess.selectOption("Werewolf");
    await page.reload();
    await button(page, "Notebook").click();
    await expect(guess).toHaveValue("Werewolf");
    await page.keyboard.press("Escape");
  });

  await test.step("with the keyboard open, the chips, the field, its button and the latest statement stay in view", async () => {
    await statement(page).click();
    await page.setViewportSize({ width: 360, height: 330 });
    await expect(heardAs(page).getByRole("button")).toHaveCount(3);
    for (const chip of await heardAs(page).getByRole("button").all())
      await expect(chip).toBeInViewport({ ratio: 0.85 });
    await expect(statement(page)).toBeInViewport({ ratio: 1 });
    await expect(button(page, "Speak")).toBeInViewport({ ratio: 1 });
    await expect(statements.last()).toBeInViewport({ ratio: 0.9 });
  });

  await test.step("a hint that is dismissed stays away", async () => {
    await page.setViewportSize({ width: 360, height: 640 });
    // On so small a screen, a draft takes the hint's room.
    await statement(page).clear();
    await button(page, "Dismiss hint").click();
    await page.reload();
    await expect(button(page, "Speak")).toBeVisible();
    await expect(page.getByRole("note")).toHaveCount(0);
  });
});

test("aloud, a line carries what its speaker saw, and the table sees it too", async ({ server, page, newPlayer }) => {
  const [ben, table] = [await newPlayer(PHONE), await newPlayer({ ...PHONE, viewport: SIZES[3] })];
  const { code, skipTo } = await startGame(server, [page, ben], {
    cards: ["werewolf", "villager"],
    names: ["Ada", "Ben"],
    aloud: true,
    unhurried: true,
  });
  await table.goto(`/${code}/table`);
  await enterVillage(page, ben);
  await skipTo(button(page, "Done"));

  await test.step("a reply is heard in the light of the line before it", async () => {
    await statement(page).fill("Ben, are you the Seer? I vote for seat 3.");
    await button(page, "Done").click();
    await expect(button(ben, "Done")).toBeVisible();
    const third = (await home(ben, 3).locator("bdi").first().textContent())!;
    for (const [reply, fact] of [
      ["me too", `accuses \\W?${third}`],
      ["yes", "dealt Seer"],
      ["I trust him", `trusts \\W?${third}`],
    ]) {
      await statement(ben).fill(reply);
      await expect(heardAs(ben).getByRole("button", { name: new RegExp(fact) })).toBeVisible();
    }
  });

  await test.step("a fact that is struck out stays off the line", async () => {
    await statement(ben).fill("I was the Robber. I trust Ada.");
    await button(ben, "dealt Robber").click();
    await button(ben, "Done").click();
    for (const reader of [page, table]) {
      await expect(minutes(reader)).toContainText(/I trust Ada\.\s*Taken to mean: trusts \W?Ada/);
    }
  });

  await test.step("the true night takes three taps, and until the second a Wolf's chips are a Villager's", async () => {
    await skipTo(button(page, "Done"));
    const chips = (each: Page) => each.getByRole("group", { name: /^Claim a card/ }).ariaSnapshot();
    for (const each of [page, ben]) await button(each, "Quick claim").click();
    expect(await chips(page)).toBe(await chips(ben));
    for (const tap of ["The truth", "Done"]) await button(page, tap).click();
    await expect(minutes(table)).toContainText(/I was a Werewolf\. My ally was \w+\.\s*Taken to mean: dealt Werewolf/);
  });
});
