import { FLOURISH, startModel, VILLAGER_OPENS } from "../language-model/model.ts";
import { startServer } from "../server.ts";
import { test as base, expect } from "./fixtures.ts";
import { button, expectUsable, giveNickname, joinLobby, PHONE } from "./gathering.ts";
import { enterVillage, minutes, statement } from "./one-night.ts";

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const model = await startModel();
      const vars = { ...model.vars, SEED: VILLAGER_OPENS, DROPS_PER_VISITOR: "30" };
      const server = await startServer({ entry: { file: "test/language-model/entry.ts" }, web: "built", vars });
      await use(server);
      model.stop();
      await server.stop();
    },
    { scope: "worker" },
  ],
});

test.use(PHONE);

const TOLD = "Names and public statements in this game go to a language model.";
const CHOICE = { name: "Language model" };

test("the model's price is shown and paid whatever a browser forgets, and every player is told", async ({
  page,
  newPlayer,
  server,
}) => {
  const choice = page.getByRole("switch", CHOICE);
  await page.goto("/");
  await expect(button(page, "Enter game")).toHaveAccessibleDescription("0 drops of 30");
  await choice.click();
  await expect(button(page, "Enter game")).toHaveAccessibleDescription("15 drops of 30");
  await expectUsable(page);
  await button(page, "Enter game").click();
  await giveNickname(page, "Ann");
  await expect(page.getByText(TOLD)).toBeVisible();

  await page.evaluate(() => localStorage.clear());
  await page.goto("/");
  await expect(button(page, "Enter game")).toHaveAccessibleDescription("0 drops of 15");
  await button(page, "Invite friends").click();
  await giveNickname(page, "Ann");
  await expect(button(page, "Start")).toBeVisible();
  await expect(choice).toHaveAccessibleDescription(/11 of your 15 drops/);
  await choice.click();
  const code = new URL(page.url()).pathname.slice(1);
  const guest = await joinLobby(await newPlayer({ reducedMotion: "reduce" }), code, "Ben");
  await expect(guest.getByRole("switch", CHOICE)).toBeChecked();
  await button(page, "Start").click();
  await expect(guest.getByText(TOLD)).toBeVisible();

  await enterVillage(page, guest);
  const dayHasCome = async () => (await statement(guest).isVisible()) || server.advance(code, 2500);
  await expect.poll(dayHasCome, { intervals: [15], timeout: 30_000 }).toBe(true);
  await expect(minutes(guest)).toContainText(FLOURISH);

  await page.goto("/");
  await choice.click();
  await expect(button(page, "Enter game")).toHaveAccessibleDescription("0 drops of 4");
  await expect(choice).toHaveAccessibleDescription("Needs 15 drops, and you have 4. Built-in villagers play.");
});
