import { readFileSync } from "node:fs";
import type { Locator, Page } from "@playwright/test";
import { LANGUAGES, type Language } from "../../web/src/language/languages.ts";
import type { TestServer } from "../server.ts";
import { layoutFaults } from "./audit.ts";
import { narrator } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, openLobby, PHONE, pressIfShown, radio } from "./gathering.ts";
import { enterVillage, minutes, say, seedFor, startGame, step } from "./one-night.ts";
import { skipper } from "./skipper.ts";

test.use(PHONE);

const folder = (tag: Language, file: string) =>
  JSON.parse(readFileSync(new URL(`../../web/languages/${tag}/${file}.json`, import.meta.url), "utf8"));

/** A page whose controls are found by their English messages, in whatever language it ought to be showing. */
function reader(page: Page, tag: Language) {
  const fetched = new Set<string>();
  page.on("request", (request) => {
    const [, catalog] = /\/(\w\w)-(start|match|classic)-/.exec(request.url()) ?? [];
    if (catalog) fetched.add(catalog);
  });
  const self = {
    page,
    tag,
    /** The languages of which it has asked for any part. */
    fetched,
    t(english: string, slots: Record<string, string> = {}) {
      const message: string = self.tag === "en" ? english.replace(/ \[.*/, "") : folder(self.tag, "messages")[english];
      return message.replace(/\{(\w+)[^}]*\}/g, (_, slot) => slots[slot]);
    },
    button: (english: string) => button(page, self.t(english)),
    field: () => page.getByRole("textbox", { name: self.t("Statement") }),
    log: () => page.getByRole("log", { name: self.t("Minutes [the written record of what was said]") }),
    /** The statement with these words, and whatever stands beside them. */
    line: (text: string) => self.log().getByText(text, { exact: true }).locator(".."),
    async choose(chosen: Language) {
      await self.button("Language").click();
      await button(page, LANGUAGES[chosen]).click();
      self.tag = chosen;
      await expect(page.locator("html")).toHaveAttribute("lang", chosen);
    },
  };
  return self;
}

type Reader = ReturnType<typeof reader>;

/** Names are set between invisible marks of direction. */
const plain = (text: string) => text.replace(/\p{Cf}/gu, "");
const shown = async (locator: Locator) => plain(await locator.innerText());

async function join(guest: Reader, code: string, name: string) {
  await guest.page.goto(`/${code}`);
  await guest.page.getByRole("textbox", { name: guest.t("Nickname") }).fill(name);
  await guest.page.keyboard.press("Enter");
  await expect(guest.page.getByRole("listitem").filter({ hasText: name })).toBeVisible();
}

async function passToVote(server: TestServer, code: string, players: Reader[]) {
  const voteIsOpen = async () => {
    for (const { page, t } of players) await pressIfShown(page, t("Pass [verb: give up one’s turn]"));
    return (await players[0].button("Vote [verb]").isVisible()) || server.advance(code, 2000);
  };
  await expect.poll(voteIsOpen, { intervals: [15], timeout: 40_000 }).toBe(true);
}

test("an English, a Spanish and a Chinese player share one table", async ({ page, newPlayer, server }) => {
  const ada = reader(page, "en");
  const ines = reader(await newPlayer({ ...PHONE, locale: "es-MX" }), "es");
  const ming = reader(await newPlayer({ ...PHONE, locale: "zh-CN" }), "zh");
  const players = [ada, ines, ming];
  const dealt = ({ t, tag }: Reader, role: string) =>
    t("dealt {role, card} [tag: the speaker claims this first card]", { role: folder(tag, "roles")[role].name });

  const code = await openLobby(page, "Ada");
  const skipTo = skipper(server, code, 4000);
  await join(ines, code, "Inés");
  await join(ming, code, "小明");
  await radio(page, "120 s").click();
  await server.seed(code, seedFor({ cards: ["villager", "villager", "villager"] }));
  await ada.button("Start").click();
  for (const each of players) {
    await each.button("Reveal my card").click();
    await each.button("Enter the village").click();
  }

  await test.step("a person's words are shown as typed, with their facts in the reader's language", async () => {
    await skipTo(ada.button("Speak"));
    await say(page, "I was the Seer");
    for (const each of [ines, ming]) await expect(each.line("I was the Seer")).toContainText(dealt(each, "seer"));
  });

  await test.step("outside English, only a suggestion that is tapped is heard", async () => {
    await skipTo(ines.button("Speak"));
    await ines.field().fill("Soy la vidente y 小明 miente");
    const note = "Only what you tap counts as a claim. [under a typed statement: its words alone are not understood]";
    await expect(ines.page.getByText(ines.t(note))).toBeVisible();
    await expect(ines.page.getByRole("button", { name: dealt(ines, "seer") })).toBeVisible();
    expect(await layoutFaults(ines.page)).toEqual([]);
    await ines.page.getByRole("button", { name: ines.t("accuses {name} [tag]", { name: "" }) }).click();
    await ines.button("Speak").click();
    await expect.poll(() => shown(ada.line("Soy la vidente y 小明 miente"))).toMatch(/Taken to mean:\s+accuses 小明$/);

    await skipTo(ming.button("Speak"));
    await ming.field().fill("I was the Robber");
    await ming.button("Speak").click();
    await expect.poll(() => shown(ada.line("I was the Robber"))).toMatch(/I was the Robber$/);
  });

  await test.step("a villager speaks to each in their own language, and each has fetched only that", async () => {
    await skipTo(minutes(page).getByText("AI", { exact: true }));
    const said = [];
    for (const { page: each, log, tag, fetched } of players) {
      const words = log()
        .locator("p[dir]")
        .filter({ hasNotText: /^I was the (Seer|Robber)$|miente$/ })
        .first();
      await expect(words).toHaveAttribute("lang", tag);
      said.push(await words.innerText());
      await expect(each.locator("html")).toHaveAttribute("lang", tag);
      expect([...fetched]).toEqual([tag]);
    }
    expect(new Set(said).size).toBe(3);
    expect(said[2]).toMatch(/\p{sc=Han}/u);
  });

  await test.step("Language changes in mid-match with no reload and the draft kept, and is remembered", async () => {
    await ines.field().fill("Voto a Ada");
    await ines.page.getByRole("button", { name: ines.t("accuses {name} [tag]", { name: "" }) }).click();
    await ines.page.evaluate(() => Object.assign(window, { neverReloaded: true }));
    await ines.choose("de");
    await expect(ines.field()).toHaveValue("Voto a Ada");
    await expect(ines.page.getByRole("button", { name: /Ada/, pressed: true })).toBeVisible();
    await expect(ines.line("I was the Seer")).toContainText(dealt(ines, "seer"));
    expect(await ines.page.evaluate(() => "neverReloaded" in window)).toBe(true);

    ines.fetched.clear();
    await ines.page.reload();
    await expect(ines.field()).toHaveValue("Voto a Ada");
    expect([...ines.fetched]).toEqual(["de"]);
    await ines.field().clear();
  });

  await test.step("each reads the same result", async () => {
    await passToVote(server, code, players);
    await skipTo(page.getByRole("heading", { name: /^The (Village wins|Wolves win)$/ }), 30_000);
    const winner = (await page.getByRole("heading", { name: /^The (Village wins|Wolves win)$/ }).textContent())!;
    for (const each of players) await expect(each.page.getByRole("heading", { name: each.t(winner) })).toBeVisible();
  });
});

test("the narrator follows a change of language, and neither repeats nor drops a line", async ({
  page,
  newPlayer,
  server,
}) => {
  const table = reader(await newPlayer({ viewport: { width: 1280, height: 720 }, reducedMotion: "reduce" }), "en");
  const spoken: { text: string; lang: string }[] = [];
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await table.page.exposeFunction("overhear", (text: string, lang: string) => {
    spoken.push({ text: plain(text), lang });
    return text === "The second round begins." ? held : undefined;
  });
  // The timer that is set just before a line is the page's limit on it, which would end the one that is held.
  await table.page.addInitScript(`
    const later = setTimeout;
    let limit;
    window.setTimeout = (...call) => (limit = later(...call));
    window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
    speechSynthesis.getVoices = () => ["en-US", "es-MX"].map((lang) => ({ lang, localService: true }));
    speechSynthesis.speak = (line) => {
      if (!line.text) return;
      clearTimeout(limit);
      overhear(line.text, line.lang).then(() => line.onend());
    };
  `);
  const { code, skipTo } = await startGame(server, [page], { cards: ["villager"] });
  await table.page.goto(`/${code}/table`);
  await narrator(table.page).click();
  await enterVillage(page);
  await skipTo(button(page, "Pass"));
  await button(page, "Pass").click();
  await skipTo(step(table.page, "Round 2"));
  await expect.poll(() => spoken.at(-1)?.text).toBe("The second round begins.");

  spoken.length = 0;
  await table.choose("es");
  release();
  const floor = { text: table.t("{name}, you have the floor.", { name: "Ada" }), lang: "es-MX" };
  await expect.poll(() => spoken).toEqual([floor]);

  await button(page, "Pass").click();
  const lines = table.log().locator('p[lang="es"]');
  await skipTo(lines.nth(await lines.count()));
  await expect.poll(() => spoken.length).toBeGreaterThan(2);
  expect(await shown(table.log())).toContain(spoken[2].text);
  expect(spoken.filter(({ lang }) => lang !== "es-MX")).toEqual([]);
});
