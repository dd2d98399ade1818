import type { Page } from "@playwright/test";
import { CUSTOM_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { oneNightRules } from "../../worker/rules/one-night/index.ts";
import { seededStreams } from "../seeded.ts";
import { audit, SIZES } from "./audit.ts";
import { expect, test } from "./fixtures.ts";
import { button, expectUsable, gather, giveNickname, guest, PHONE, pressIfShown, radio } from "./gathering.ts";
import { enterVillage, headline, minutes, say, seat, step, vote } from "./one-night.ts";
import { skipper } from "./skipper.ts";

test.use(PHONE);

const menu = (page: Page, name: string) => page.getByRole("combobox", { name, exact: true });
const region = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const fates = (page: Page) => region(page, "Every card and ballot").locator("> ol > li");
const status = (page: Page) => page.getByRole("main").getByRole("status");

test("one person plays Custom Night at ten seats, from setup to report, and deals again", async ({ server, page }) => {
  const deckScreens = [];
  page.on("request", (request) => /Deck(Choice|Editor)/.test(request.url()) && deckScreens.push(request.url()));
  await page.goto("/");

  await test.step("Classic's options need no lobby, and only Custom Night loads the deck's screens", async () => {
    await radio(page, "Classic").check();
    await button(page, "Options").click();
    await page.getByRole("switch", { name: "Timed days" }).click();
    await expectUsable(page);
    await page.reload();
    await button(page, "Options").click();
    await expect(page.getByRole("switch", { name: "Timed days" })).not.toBeChecked();
    await page.keyboard.press("Escape");
    expect(deckScreens).toEqual([]);
  });

  await radio(page, "Custom Night").check();
  await menu(page, "Players").selectOption("10");
  await menu(page, "Deck").selectOption("Moving cards");
  await button(page, "Options").click();
  await expect(radio(page, "Open")).toBeChecked();
  await expect(radio(page, "Role by role")).toBeChecked();
  await radio(page, "All at once").check();
  await page.keyboard.press("Escape");
  await audit(page, "Custom Night's setup", []);
  await button(page, "Enter game").click();
  await giveNickname(page, "Ada");
  await enterVillage(page);
  const code = new URL(page.url()).pathname.slice(1);
  const skipTo = skipper(server, code);

  // The deal is the room's own, so the night is whatever this card makes it.
  await expect(async () => {
    for (const name of ["Got it", "Night action", "Do nothing", "Center card 1", "Confirm"]) {
      if (await button(page, name).and(page.locator(":enabled")).isVisible()) await pressIfShown(page, name);
    }
    await server.advance(code, 1500);
    await expect(step(page, "Discussion")).toBeVisible({ timeout: 50 });
  }).toPass({ intervals: [15], timeout: 30_000 });

  await say(page, "I was a Villager.");
  await expect(page.getByRole("timer")).toHaveCount(0);
  await audit(page, "ten houses by day", []);
  await button(page, "Ready to vote").click();
  await button(page, "Vote").click();
  await seat(page, 10).click();
  await audit(page, "nine to accuse", []);
  await button(page, "Pin the plank").click();
  await skipTo(headline(page));

  await test.step("the result shows that more lies below", async () => {
    await expect(fates(page)).toHaveCount(10);
    await audit(page, "the result of ten", [SIZES[0]]);
    await expect(page.getByRole("list", { name: "Vote totals" })).not.toBeInViewport();
    await button(page, "Center cards, swaps and votes").click();
    await expect(button(page, "Center cards, swaps and votes")).toBeHidden();
    await expect(page.getByRole("heading", { name: "The night’s swaps" })).toBeInViewport();
  });

  await button(page, "Battle report").click();
  await expect(page.getByRole("dialog")).toContainText("Custom Night · 10 players");
  await page.keyboard.press("Escape");
  await button(page, "Deal again").click();
  await enterVillage(page);
  await expect(page.getByRole("list", { name: "Houses" }).getByRole("listitem")).toHaveCount(10);
  await expect(page.getByRole("list", { name: "Phases" })).toContainText("Everyone");
});

/** By place: Ada's, Ben's and Cleo's cards, and then the center. */
const DEAL = ["doppelganger", "hunter", "drunk", "werewolf", "seer", "tanner"];

function seedOfDeal() {
  const options = { ...CUSTOM_NIGHT_DEFAULTS, deck: { cards: DEAL } };
  for (let seed = 0; ; seed++) {
    const { dealt, center } = oneNightRules.deal(options, { players: 3, people: [0, 1, 2] }, seededStreams(seed));
    if (`${[...dealt, ...center]}` === `${DEAL}`) return `${seed}`;
  }
}

test("three friends pick a deck by hand, and play it with no AI villager", async ({ server, page: ada, newPlayer }) => {
  const ben = await newPlayer(PHONE);
  const code = await gather([ada, ben]);
  const cleo = await guest(server, code, "Cleo");
  const cleoPlays = async (action) =>
    expect(await cleo.send({ type: "play", mode: "one-night", seat: 2, action })).toBeNull();
  await expect(ben.getByText("Custom Night needs no AI villagers")).toBeVisible();
  await button(ada, "Switch to Custom Night").click();
  await expect(radio(ben, "All at once")).toBeChecked();

  await test.step("an illegal deck is refused with the reason, and the edit is kept", async () => {
    await button(ada, "Edit deck").click();
    const held = ada.getByRole("dialog").getByRole("button", { pressed: true });
    await held.first().waitFor();
    while ((await held.count()) > 0) await held.last().click();
    for (const card of ["Doppelgänger", "Seer", "Drunk", "Hunter", "Tanner", "Mason"]) await button(ada, card).click();
    await expect(ada.getByRole("alert")).toHaveText("A deck needs at least one wolf card.");
    await expect(button(ada, "Done")).toBeDisabled();
    await expectUsable(ada);
    await ada.keyboard.press("Escape");
    await expect(ada.getByText("Your last edit is not in play.")).toBeVisible();
    await button(ada, "Edit deck").click();
    await button(ada, "Werewolf 1").click();
    await expect(menu(ben, "Players")).toHaveValue("5");
    await expect(ada.getByRole("dialog")).toContainText("This deck is lopsided");
    await button(ada, "Mason").click();
    await button(ada, "Done").click();
    await expect(ben.getByText("Doppelgänger, Werewolf, Seer, Drunk, Hunter, Tanner.")).toBeVisible();
  });

  await radio(ada, "30 s").check();
  await server.seed(code, seedOfDeal());
  await button(ada, "Start").click();
  await cleo.until(() => cleo.phase === "cards");
  await cleoPlays({ type: "enter" });
  await enterVillage(ada, ben);
  const skipTo = skipper(server, code, 10_000);

  await test.step("a pick and notes that the last release stored open whole", async () => {
    await button(ada, "Confirm").waitFor();
    const values = {
      "night-pick": { opened: true, among: "seat", picks: [2] },
      notebook: { 1: { dealt: "seer", swap: 2, final: "none" } },
    };
    await ada.evaluate(
      ([key, memory]) => localStorage.setItem(key, memory),
      [`moonhollow:${code}:person:memory`, JSON.stringify({ game: 1, values })],
    );
    await ada.reload();
    await expect(seat(ada, 3)).toHaveAttribute("aria-pressed", "true");
  });

  await test.step("a step that asks twice starts from a clean pick, and the Drunk cannot do nothing", async () => {
    for (const number of [2, 3]) await seat(ada, number).click();
    await button(ada, "Confirm").click();
    await expect(ada.getByText("You copied Cleo’s card, and became the Drunk.")).toBeVisible();
    await expect(button(ada, "Center card 3")).toHaveAttribute("aria-pressed", "false");
    await expect(button(ada, "Do nothing")).toHaveCount(0);
    await expectUsable(ada);
    await button(ada, "Center card 3").click();
    await button(ada, "Confirm").click();
    await expect(ada.getByText("You exchanged your card with center card 3, unseen.")).toBeVisible();
    await button(ada, "Got it").click();
    await skipTo(step(ada, "Everyone"));
    await cleo.until(() => cleo.replica.game.offer);
    await cleoPlays({ type: "night", choice: { kind: "drink", card: 0 } });
    await skipTo(step(ada, "Discussion"));
  });

  await test.step("anyone speaks at any time, and Ready to vote can be taken back", async () => {
    await say(ben, "Not me.");
    await say(ben, "Really.");
    await expect(minutes(ada)).toContainText("Really.");
    await expect(ada.getByRole("timer")).toBeVisible();
    await button(ben, "Ready to vote").click();
    await expect(status(ada)).toContainText("1 of 3 ready to vote.");
    await expect(ada.getByRole("list", { name: "Houses" }).getByRole("listitem").nth(1)).toContainText("Ready");
    await button(ben, "Ready to vote").click();
    await expect(status(ada)).toContainText("0 of 3 ready to vote.");
  });

  await button(ada, "Notebook").click();
  await expect(menu(ada, "Ben: dealt card")).toHaveValue("Seer");
  await expect(menu(ada, "Ben: swapped with")).toHaveValue("Cleo");
  await expect(ada.getByRole("dialog")).toContainText(/Center 3.*Ada.*Doppelgänger\?/);
  await ada.keyboard.press("Escape");

  await cleo.flush();
  await cleoPlays({ type: "ready", ready: true });
  for (const page of [ada, ben]) await button(page, "Ready to vote").click();
  await vote(ada, 2);
  await vote(ben, 1);
  await cleo.until(() => cleo.phase === "vote");
  await cleoPlays({ type: "vote", target: 1 });

  await expect(headline(ada)).toHaveText("The Tanner wins");
  await expect(ada.getByRole("main")).toContainText(/Ben, the Hunter, took Ada along\..*You win!/);
  await expect(fates(ben)).toContainText([/Won.*Doppelgänger → Tanner.*Eliminated/, /Shot\s*Ada/, /Drunk → Werewolf/]);
  await expect(button(ada, "Deal again")).toHaveCount(0);
  await button(ben, "Battle report").click();
  await expect(region(ben, "The night")).toContainText(/Ada took center card 3\. Ada became the Tanner\./);
  await expectUsable(ben);

  await ada.goto("/");
  await radio(ada, "Custom Night").check();
  await expect(ada.getByText("Doppelgänger, Werewolf, Seer, Drunk, Hunter, Tanner.")).toBeVisible();
  await expect(menu(ada, "Players")).toHaveValue("3");
  await cleo.close();
});
