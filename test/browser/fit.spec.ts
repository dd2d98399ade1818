import type { Page } from "@playwright/test";
import { CUSTOM_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { oneNightRules } from "../../worker/rules/one-night/index.ts";
import { seededStreams } from "../seeded.ts";
import { settle } from "./audit.ts";
import { openTable, playOut, startClassic, status } from "./classic.ts";
import { expectFits, fitFaults } from "./fit.ts";
import { test as base, expect } from "./fixtures.ts";
import { button, giveNickname, guests, house, openLobby, PHONE, radio } from "./gathering.ts";
import { enterVillage, headline, minutes, say, seat, statement, step } from "./one-night.ts";
import { NAMES, untranslated, usePseudoLanguage, withLongWords } from "./pseudo-language.ts";
import { skipper } from "./skipper.ts";

const test = base.extend({
  page: async ({ page }, use) => use(await usePseudoLanguage(page)),
  newPlayer: ({ newPlayer }, use) => use(async () => usePseudoLanguage(await newPlayer(PHONE))),
});

test.use(PHONE);
test.describe.configure({ timeout: 240_000 });

async function expectDialogsFit(page: Page, ...openers: string[]) {
  for (const opener of openers) {
    await button(page, opener).click();
    await page.getByRole("dialog").waitFor();
    await expect(page.getByRole("heading", { name: /^(Fetching|The ink is still wet)/ })).toHaveCount(0);
    await expectFits(page, opener);
    await page.keyboard.press("Escape");
  }
}

test("the check finds each kind of misfit, and lets be what can be scrolled to", async ({ page }) => {
  const faultsOf = async (html: string) => {
    await page.setContent(html);
    return (await fitFaults(page)).join();
  };
  const low = `<div style="height: 300px"></div><button>Go</button>`;
  const narrow = "width: 30px; white-space: nowrap";
  const shortened = `style="${narrow}; overflow: hidden; text-overflow: ellipsis"`;
  expect(await faultsOf(`<div style="height: 99px; overflow: auto">${low}</div>`)).toBe("");
  expect(await faultsOf(`<div style="height: 99px; overflow: hidden">${low}</div>`)).toContain("is cut off");
  expect(await faultsOf(`${low}<div style="position: fixed; inset: 0"></div>`)).toContain("is under");
  expect(await faultsOf(`<p ${shortened}>Pin the plank</p>`)).toContain("is cut off");
  expect(await faultsOf(`<p ${shortened} translate="no">Christopher</p>`)).toBe("");
  expect(await faultsOf(`<p style="${narrow}; background: red">Pin the plank</p>`)).toContain("spills out");
  expect(await faultsOf(`<p style="width: 20px; overflow-wrap: anywhere">Confirm</p>`)).toContain("breaks a word");
  expect(await faultsOf(`<hr style="width: 400px">`)).toContain("scrolls sideways");
});

test("the pseudo-language lengthens what is translated, and shows up what is not", async ({ page }) => {
  await page.goto("/");
  await button(page, "Invite friends").waitFor();
  await withLongWords(page, () => expect(button(page, "Invitete friendsnds")).toBeVisible());
  await button(page, "Invite friends").evaluate((invite) => {
    invite.append("Hurry");
    invite.title = "Bring Tilda";
  });
  expect(await untranslated(page)).toEqual(["Hurry", "Bring Tilda"]);
});

test("the way in fits: setup, the door and a full lobby", async ({ page, newPlayer, server }) => {
  await page.goto("/");
  await button(page, "Enter game").waitFor();
  await expectFits(page, "setup");
  await radio(page, "Classic").check();
  await page.getByRole("combobox", { name: "Players" }).selectOption("18");
  await expectFits(page, "setup of Classic");
  await expectDialogsFit(page, "Options", "Invite friends");
  await radio(page, "Custom Night").check();
  await page.getByRole("combobox", { name: "Players" }).selectOption("10");
  await button(page, "Edit deck").waitFor();
  await expectFits(page, "setup of Custom Night");
  await expectDialogsFit(page, "Edit deck");

  const code = await openLobby(page, "Christopher");
  const friend = await newPlayer();
  await friend.goto(`/${code}`);
  await friend.getByText("with 1 person here").waitFor();
  await expectFits(friend, "door");
  await giveNickname(friend, "Christina");
  await house(page, "Christina").waitFor();
  await expectFits(page, "lobby of Custom Night");
  await radio(page, "Classic").click();
  const crowd = await guests(server, code, 16);
  await house(page, "Guest 16").waitFor();
  await expectFits(page, "lobby of Classic");
  await expectDialogsFit(page, "Table", "Rename", "Language", "Exit");
  await expectFits(await openTable(await newPlayer(), code), "table lobby");
  await Promise.all(crowd.map((guest) => guest.close()));
});

function seedOfSeer(players: number) {
  for (let seed = 0; ; seed++) {
    const { dealt } = oneNightRules.deal(CUSTOM_NIGHT_DEFAULTS, { players, people: [0] }, seededStreams(seed));
    if (dealt[0] === "seer") return `${seed}`;
  }
}

test("Custom Night fits with ten seats", async ({ page, newPlayer, server }) => {
  const code = await openLobby(page, "Christopher");
  await radio(page, "Custom Night").click();
  await page.getByRole("combobox", { name: "Players" }).selectOption("10");
  await server.seed(code, seedOfSeer(10));
  await server.stopClock(code);
  await button(page, "Start").click();
  const table = await openTable(await newPlayer(), code);
  const skipTo = skipper(server, code);
  await button(page, "Reveal my card").click();
  await expectFits(page, "identity card");
  await button(page, "Enter the village").click();

  await skipTo(button(page, "Night action"));
  await button(page, "Night action").click();
  await seat(page, 10).click();
  await expectFits(page, "night pick");
  await button(page, "Confirm").click();
  await button(page, "Got it").waitFor();
  await expectFits(page, "what was learned");
  await button(page, "Got it").click();

  await skipTo(step(page, "Discussion"));
  await say(page, "Good morning.");
  await skipTo(minutes(page).getByText("AI", { exact: true }).nth(5), 5000);
  await expectFits(page, "day");
  await expectFits(table, "table by day");
  await statement(page).fill("I was the Seer. I saw a Werewolf and the Robber in the center.");
  await expectFits(page, "a statement typed");
  await button(page, "Quick claim").click();
  await expectFits(page, "chips");
  await button(page, "Quick claim").click();
  await expectDialogsFit(page, "My card", "Notebook", "Rules");

  await button(page, "Ready to vote").click();
  await button(page, "Vote").waitFor();
  await expectFits(page, "vote board");
  await expectFits(table, "table at the vote");
  await button(page, "Vote").click();
  await seat(page, 10).click();
  await expectFits(page, "accusation");
  await button(page, "Pin the plank").click();
  await skipTo(headline(page));
  await expectFits(page, "result");
  await expectFits(table, "table result");
  await expectDialogsFit(page, "Battle report");
  await page.goto("/");
  await radio(page, "Resume").check();
  await page.getByText(code).waitFor();
  await expectFits(page, "Resume");
});

test("three houses fit, with talk in turns", async ({ page, server }) => {
  const code = await openLobby(page, "Mohammed Ali");
  await radio(page, "Custom Night").click();
  await page.getByRole("combobox", { name: "Players" }).selectOption("3");
  await radio(page, "Two rounds").click();
  await server.seed(code, seedOfSeer(3));
  await server.stopClock(code);
  await button(page, "Start").click();
  const skipTo = skipper(server, code);
  await enterVillage(page);
  await expectFits(page, "asleep");
  await skipTo(button(page, "Night action"));
  await button(page, "Night action").click();
  await button(page, "Peek center").click();
  for (const name of ["Center card 1", "Center card 3"]) await button(page, name).click();
  await expectFits(page, "center pick");
  for (const name of ["Confirm", "Got it"]) await button(page, name).click();
  await skipTo(button(page, "Pass"));
  await expectFits(page, "a turn to speak");
});

test("Classic fits with eighteen seats", async ({ page, newPlayer, server }) => {
  const { code, cards, skipTo } = await startClassic(server, [page], { cards: ["seer"], players: 18, names: NAMES });
  await server.stopClock(code);
  const [wolf, bystander] = [cards.indexOf("werewolf") + 1, cards.indexOf("villager") + 1];
  const table = await openTable(await newPlayer(), code);
  await enterVillage(page);
  await skipTo(seat(page, wolf));
  await seat(page, wolf).click();
  await expectFits(page, "night pick");
  await button(page, "Confirm").click();
  await button(page, "Got it").waitFor();
  await expectFits(page, "what was learned");
  await button(page, "Got it").click();

  await skipTo(button(page, "Ready to vote"));
  await expectFits(page, "day");
  await button(page, "Quick claim").click();
  await button(page, "Seer").click();
  await expectFits(page, "chips");
  await button(page, "Quick claim").click();
  await say(page, "I am a Werewolf.");
  await seat(page, bystander).click();
  await expectFits(page, "a house picked");
  await button(page, "Pin the plank").click();
  await skipTo(status(page, /[3-9] of\W+10 votes/));
  await settle(page);
  await minutes(page).evaluate((log) => log.scrollTo(0, 0));
  await say(page, "Spare me.");
  await button(page, /^\d+ new$/).waitFor();
  await expectFits(page, "votes cast");
  await expectFits(table, "table with votes");
  await expectDialogsFit(page, "Ballot", "Notebook");

  await skipTo(button(page, "Watch with cards shown"), 10_000);
  await button(page, "Watch with cards shown").click();
  await expectFits(page, "dead");
  await playOut(server, code, [page]);
  await expectFits(page, "result");
  await expectFits(table, "table result");
  await expectDialogsFit(page, "Battle report");
});

test("a wolf's night fits with eighteen seats", async ({ page, server }) => {
  const table = { cards: ["werewolf"], players: 18, names: NAMES, classic: { noFirstNightKill: false } };
  const { code, cards, skipTo } = await startClassic(server, [page], table);
  await server.stopClock(code);
  await button(page, "Reveal my card").click();
  await expectFits(page, "identity card");
  await button(page, "Enter the village").click();
  await skipTo(button(page, "Got it"));
  await expectFits(page, "the pack");
  await button(page, "Got it").click();
  await seat(page, cards.indexOf("villager") + 1).click();
  await expectFits(page, "the pack's pick");
});

test("the moderator's desk fits with eighteen seats", async ({ page: desk, newPlayer, server }) => {
  const code = await openLobby(desk, "Guest");
  for (const choice of ["Classic", "Aloud", "Volunteer"]) await radio(desk, choice).click();
  await button(desk, "I will moderate").click();
  await desk.getByRole("combobox", { name: "Players" }).selectOption("18");
  await button(desk, "Add player without a phone").click();
  for (const name of NAMES) {
    await desk.getByRole("textbox", { name: "Name" }).fill(name);
    await desk.keyboard.press("Enter");
    await expect(status(desk, `${name} has a seat`)).toBeVisible();
  }
  await expectFits(desk, "adding players");
  await button(desk, "Done").click();
  await server.seed(code, "0");
  await server.stopClock(code);
  await button(desk, "Start").click();
  await expectDialogsFit(desk, "Show a card");
  await expect(button(desk, "Show all cards")).toHaveAttribute("aria-pressed", "true");
  for (const phase of ["Night 1", "Werewolves", "Seer", "Dawn", "Day 1"]) {
    await button(desk, "Next").click();
    if (phase === "Night 1") await button(desk, "Let night fall").click();
    if (await button(desk, "Skip the move").isVisible()) await button(desk, "Skip the move").click();
    await expect(step(desk, phase)).toBeVisible();
    if (/Seer|Dawn/.test(phase)) await expectFits(desk, `desk at ${phase}`);
  }
  await seat(desk, 2).click();
  await expectFits(desk, "desk by day");
  await expectDialogsFit(desk, "Show of hands");

  const table = await openTable(await newPlayer(), code);
  await expectFits(table, "table by day");
  for (const name of ["Christopher", "Christina"]) {
    const plate = table.getByRole("list", { name: "Houses" }).getByText(name, { exact: true });
    expect(await plate.evaluate((box) => box.scrollWidth - box.clientWidth), `${name} is cut short`).toBe(0);
  }
});
