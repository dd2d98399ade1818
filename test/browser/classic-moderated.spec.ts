import type { Page } from "@playwright/test";
import { audit } from "./audit.ts";
import {
  closeDialog,
  dealOf,
  dialog,
  home,
  narrator,
  openAudited,
  openTable,
  startClassic,
  status,
} from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, joinLobby, openLobby, PHONE, radio } from "./gathering.ts";
import { enterVillage, headline, minutes, seat, step } from "./one-night.ts";

test.use(PHONE);

async function writeCard(page: Page, name: string, side: string) {
  await button(page, "Add a Write-in").click();
  await page.getByRole("textbox", { name: "Name" }).fill(name);
  await page.getByRole("textbox", { name: "Text" }).fill("Once a game, poison one player.");
  await radio(page, side).click();
  await button(page, "Save").click();
  await expect(button(page, `Remove ${name}`)).toBeVisible();
}

test("a deck that cannot be dealt says why", async ({ page }) => {
  await openLobby(page, "Ada");
  await radio(page, "Classic").click();
  await expect(page.getByText("Odd numbers deadlock less")).toBeVisible();
  await writeCard(page, "Witch", "Wolves");
  await expect(page.getByRole("alert")).toContainText("need a person as moderator");
  await writeCard(page, "Warlock", "Wolves");
  await expect(page.getByRole("alert")).toContainText("would have won already");
  await audit(page, "options");
  await openAudited(page, "Edit Witch");
  await closeDialog(page);
  await button(page, "Remove Warlock").click();
  await radio(page, "Dealt").click();
  await openAudited(page, "Add player without a phone");
  await closeDialog(page);
  await openAudited(page, "Rules");
  await expect(dialog(page)).toContainText("Once a game, poison one player.");
});

test("a table screen in the lobby shows the way in and the deck", async ({ page, newPlayer }) => {
  const code = await openLobby(page, "Ada");
  const table = await openTable(await newPlayer(PHONE), code);
  await expect(table.getByRole("textbox", { name: "Match link" })).toHaveValue(new RegExp(`/${code}$`));
  await expect(table.getByText("Standard Night for 5")).toBeVisible();
  await audit(table, "table lobby");
});

test("a moderator runs a whole game by hand, and the table screen tells only what is public", async ({
  page: host,
  newPlayer,
  server,
}) => {
  const code = await openLobby(host, "Ada");
  const desk = await joinLobby(await newPlayer(PHONE), code, "Mo");
  const table = await openTable(await newPlayer({ reducedMotion: "reduce" }), code);
  for (const choice of ["Classic", "Aloud", "Volunteer"]) await radio(host, choice).click();
  await button(desk, "I will moderate").click();
  await host.getByRole("switch", { name: "No first-night kill" }).click();
  await button(host, "Add a Doctor").click();
  await writeCard(host, "Witch", "Village");
  await button(host, "Add player without a phone").click();
  for (const name of ["Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Extra"]) {
    await host.getByRole("textbox", { name: "Name" }).fill(name);
    await host.keyboard.press("Enter");
    await expect(status(host, `${name} has a seat`)).toBeVisible();
  }
  await button(host, "Done").click();
  await button(host, "Remove Extra").click();
  await expect(table.getByText("Classic for 7")).toBeVisible();

  const blanks = [{ role: "doctor" }, { role: "write-in", name: "Witch", text: "", side: "village" }] as const;
  const deal = dealOf(["seer", "werewolf", "werewolf", "doctor", "write-in"], 7, { blanks: [...blanks] });
  await server.seed(code, deal.seed);
  await button(host, "Start").click();
  await enterVillage(host);

  // Ben has no phone: the desk shows him his card, and nothing else before or after.
  await openAudited(desk, "Show a card");
  await button(desk, "Ben").click();
  await button(desk, "Reveal my card").click();
  await expect(status(desk, "Your card: Werewolf")).toBeVisible();
  await button(desk, "Hide my card").click();
  await expect(desk.getByRole("list", { name: "Houses" })).not.toContainText("Werewolf");
  await desk.getByText("Show all cards").click();
  await expect(home(desk, 3)).toContainText("Werewolf");

  const next = async (phase: string) => {
    await button(desk, "Next").click();
    await expect(step(desk, phase)).toBeVisible();
  };
  const point = async (number: number, lever = "Confirm") => {
    await seat(desk, number).click();
    await button(desk, lever).click();
  };
  await button(desk, "Next").click();
  await expect(dialog(desk)).toContainText("Not yet shown their card: Cleo, Dev, Esme, Finn, and Gus.");
  await button(desk, "Let night fall").click();
  await expect(step(desk, "Night 1")).toBeVisible();
  await next("Werewolves");
  await expect(desk.getByText("Werewolves, open your eyes.")).toBeVisible();
  await expect(narrator(table)).toContainText("Night 1: Werewolves");
  await expect(button(desk, "Next")).toHaveAccessibleDescription("A move is not entered yet");
  const skip = async (phase: string) => {
    await button(desk, "Next").click();
    await expect(dialog(desk)).toContainText("is not entered");
    await button(desk, "Skip the move").click();
    await expect(step(desk, phase)).toBeVisible();
  };
  await skip("Doctor");
  await button(desk, "Back").click();
  await expect(narrator(table)).toContainText("Back to the Werewolves. Everyone, close your eyes.");
  await point(6);
  await point(7);
  await expect(status(desk, "The pack points at Gus.")).toBeVisible();
  await button(desk, "Back").click();
  await expect(status(desk, "The pack points at Finn.")).toBeVisible();

  await expect(table.getByRole("list", { name: "Houses" })).not.toContainText(/Werewolf|Awake|points at/);
  await button(host, "Count a sheep").click();

  await next("Doctor");
  await point(6);
  await next("Seer");
  await point(2);
  await expect(status(desk, "Thumb up")).toBeVisible();
  await expect(host.getByText("Ben is a Werewolf")).toBeVisible();
  await next("Witch");
  await expect(button(host, "Count a sheep"), "the Witch may sit beside the Seer").toBeVisible();
  await expect(status(desk, "The pack points at Finn. Protected tonight: Finn.")).toBeVisible();
  await point(7, "Dies");
  await point(6, "Dies");
  await openAudited(desk, "Next");
  await expect(dialog(desk)).toContainText("A card marks Finn to die, and the Doctor protects them.");
  await button(desk, "Saved").click();
  await button(host, "My card").click();
  await expect(dialog(host)).toContainText("Ben is a Werewolf");
  await next("Dawn");
  await expect(button(desk, "Back")).toBeDisabled();
  await expect(step(host, "Dawn")).toBeVisible();
  await expect(host.locator("body"), "at dawn every phone looks alike").not.toContainText(/a Werewolf|Got it/);
  await expect(narrator(table)).toContainText("Gus died in the night, and was a Villager.");
  await expect(home(table, 6)).not.toContainText("Dead");
  await audit(table, "table at dawn");

  await next("Day 1");
  await expect(desk.getByRole("timer")).toHaveText(/^(9|10|14|15):\d\d$/);
  await expect(step(table, "Day 1")).toBeVisible();
  for (const other of [host, table]) await expect(other.getByRole("timer")).toBeHidden();
  await button(desk, "Show all cards").click();
  await expect(step(desk, "Day 1"), "a covered desk keeps the bell secret").toHaveText(/^Day 1\s*6 alive$/);
  await button(desk, "Show all cards").click();
  const raiseHands = async (number: number, names: string[]) => {
    await point(number, "Show of hands");
    for (const name of names) await dialog(desk).getByRole("button", { name }).click();
  };
  await point(4, "Dies");
  await expect(dialog(desk)).toContainText("This cannot be undone.");
  await button(desk, "Cancel").click();
  await raiseHands(2, ["Ada", "Dev"]);

  await button(desk, "Enter the hands").click();
  await expect(home(table, 2)).toContainText("2 against");

  await raiseHands(2, ["Esme", "Finn"]);
  await button(desk, "Lynch").click();
  await expect(home(table, 2)).toContainText("Dead · Werewolf");

  await next("Werewolves");
  await point(6);
  await next("Doctor");
  await skip("Seer");
  await skip("Witch");
  await point(3, "Dies");
  await button(desk, "Next").click();
  for (const screen of [desk, host, table]) await expect(headline(screen)).toHaveText("The Village wins");
  for (const reader of [desk.getByRole("main"), narrator(table)]) {
    await expect(reader).toContainText(/Everyone, open your eyes\. Cleo died in the night.* Finn died in the night/);
  }
  await expect(table.getByRole("list", { name: "The fallen" })).toContainText("Gus");
  await audit(table, "table result");
  await button(desk, "Battle report").click();
  await expect(dialog(desk).getByRole("heading", { name: "The Village won" })).toBeVisible();
  await expect(dialog(desk)).toContainText("The Witch marked Cleo to die.");
});

test("a dealt moderator passes a spoken claim to the AI villagers, and ends the day", async ({
  page,
  newPlayer,
  server,
}) => {
  const pages = [page, await newPlayer(PHONE)];
  await startClassic(server, pages, { cards: [], moderator: "dealt", talk: "aloud" });
  for (const each of pages) await button(each, "Reveal my card").click();
  await expect(status(page, "Your card:")).toBeVisible();
  const [desk, player] = (await status(page, "Your card: Moderator").isVisible()) ? pages : pages.toReversed();
  for (const each of pages) await button(each, "Enter the village").click();

  for (const phase of ["Night 1", "Werewolves", "Seer", "Dawn", "Day 1"]) {
    await button(desk, "Next").click();
    await expect(step(desk, phase)).toBeVisible();
    if (phase === "Night 1") await audit(player, "night noise");
    if (phase === "Seer") await audit(desk, "desk at night");
  }
  await seat(desk, 2).click();
  await audit(desk, "desk by day");
  await openAudited(desk, "Show of hands");
  await closeDialog(desk);
  await seat(desk, 1).click();
  for (const tap of ["Speak for them", "Quick claim", "Villager", "Speak"]) await button(desk, tap).click();
  await expect(minutes(player)).toContainText("I am a Villager.");
  await button(desk, "Back to the desk").click();
  await openAudited(desk, "End the day");
  await dialog(desk).getByRole("button", { name: "End the day" }).click();
  await expect(status(player, "Nobody is lynched today.")).toBeVisible();
});
