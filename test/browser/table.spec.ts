import type { Page } from "@playwright/test";
import { audit } from "./audit.ts";
import { narrator } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button } from "./gathering.ts";
import { enterVillage, headline, minutes, passToVote, startGame, vote } from "./one-night.ts";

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
