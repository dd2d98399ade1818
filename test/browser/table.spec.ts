import type { Page } from "@playwright/test";
import { audit } from "./audit.ts";
import { narrator, openTable } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, openLobby, radio } from "./gathering.ts";
import { enterVillage, headline, minutes, passToVote, seedFor, startGame, vote } from "./one-night.ts";
import { skipper } from "./skipper.ts";

/**
 * Gives the page a voice that takes no time, and answers with what it says. A driven browser counts as touched from the
 * start, so the page is also made to wait for a real click.
 */
async function installVoice(page: Page) {
  const spoken: string[] = [];
  await page.exposeFunction("overhear", (text: string) => spoken.push(text));
  await page.addInitScript(`
    addEventListener("click", () => (sessionStorage.touched = "yes"), { capture: true });
    Object.defineProperty(navigator, "userActivation", { get: () => ({ hasBeenActive: "touched" in sessionStorage }) });
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => [{ lang: "en-US", localService: true, default: true }];
    speechSynthesis.speak = (line) => line.text && overhear(line.text).then(() => line.onend());
  `);
  return spoken;
}

test("a table screen narrates One Night, and repeats nothing after a reload", async ({ page, newPlayer, server }) => {
  const table = await newPlayer({ viewport: { width: 1920, height: 1080 }, reducedMotion: "reduce" });
  const spoken = await installVoice(table);
  const { code, skipTo } = await startGame(server, [page], { cards: ["villager"] });
  await table.goto(`/${code}/table`);
  await expect(table.getByRole("img", { name: "QR code of the match link" })).toBeVisible();
  await expect(narrator(table)).toContainText(code);
  await expect(narrator(table)).toContainText("Look at your card");
  expect(spoken).toEqual([]);
  await button(table, "Tap for sound").click();
  await expect.poll(() => spoken.join()).toContain("Look at your card");

  await enterVillage(page);
  await expect.poll(() => spoken.join()).toContain("Night falls");
  await skipTo(button(page, "Pass"));
  await button(page, "Pass").click();
  await skipTo(minutes(page).getByText("Round 2"));
  await skipTo(button(page, "Pass"));
  await expect.poll(() => spoken.at(-1)).toBe("Ada, you have the floor.");
  await expect(narrator(table)).toContainText("Ada, you have the floor.");
  const written = await minutes(table).innerText();
  expect(spoken.filter((line) => written.includes(line)).length, "villagers' lines").toBeGreaterThan(0);
  const lastLine = spoken.findLastIndex((line) => written.includes(line));
  expect(spoken.slice(lastLine + 1), "the last speaker is heard before the floor is given").toEqual([
    "The second round begins.",
    "Ada, you have the floor.",
  ]);
  await expect(button(table, "My card")).toBeHidden();
  await audit(table, "One Night table");

  spoken.length = 0;
  await table.reload();
  await expect(narrator(table)).toContainText("Ada, you have the floor.");
  await passToVote(server, code, [page]);
  await expect.poll(() => spoken.join()).toContain("The talk is over.");
  expect(spoken.filter((line) => written.includes(line) || line.includes("the floor"))).toEqual([]);

  await vote(page, 2);
  await skipTo(headline(table));
  await expect.poll(() => spoken.at(-1)).toBe(`${await headline(table).innerText()}.`);
});

test("aloud, the host's phone reads the game until a table screen comes, and keeps the host's night to itself", async ({
  page,
  newPlayer,
  server,
}) => {
  const spoken = await installVoice(page);
  const scripts: string[] = [];
  page.on("request", (request) => scripts.push(request.url()));
  const reading = page.getByRole("switch", { name: "Read aloud on this device" });
  const code = await openLobby(page, "Ada");
  await expect(reading).toBeHidden();
  await radio(page, "Aloud").click();
  await reading.click();
  await page.reload();
  await expect(reading).toBeChecked();
  expect(scripts.join()).not.toMatch(/narrator/i);

  const skipTo = skipper(server, code);
  await server.seed(code, seedFor({ cards: ["werewolf", "werewolf"] }));
  await button(page, "Start").click();
  await enterVillage(page);
  await skipTo(button(page, "Got it"));
  await button(page, "Got it").click();
  await skipTo(minutes(page).getByText("AI", { exact: true }));
  expect(spoken.filter((line) => /wake|sleep/.test(line))).toEqual(["Night falls on Moonhollow. The village sleeps."]);
  await expect.poll(async () => (await minutes(page).innerText()).includes(`${spoken.at(-1)}`)).toBe(true);
  await button(page, "Notebook").click();
  const guesses = page.getByRole("dialog").getByRole("combobox", { name: /dealt card/ });
  await expect(guesses, "the Notebook knows no card for certain, not even the host's").toHaveCount(8);
  await button(page, "Close").click();

  const table = await openTable(await newPlayer(), code);
  await button(page, "Table").click();
  await expect(reading).toBeDisabled();
  await expect(reading).not.toBeChecked();
  await table.close();
  await expect(reading).toBeChecked();
  await reading.click();
  spoken.length = 0;
  await button(page, "Close").click();
  await button(page, "Ready to vote").click();
  await skipTo(button(page, "Vote"));
  expect(spoken).toEqual([]);
});
