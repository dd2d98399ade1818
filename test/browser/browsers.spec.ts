import type { Page } from "@playwright/test";
import { status } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, giveNickname, openLobby, PHONE } from "./gathering.ts";
import { minutes, startGame } from "./one-night.ts";

test.use({ viewport: PHONE.viewport });

/** As Chrome translates a page: each text node gives way to two <font> elements, now and whenever new text comes. */
function translateToCapitals() {
  const translate = () => {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      if (!text.data.trim() || text.parentElement.closest("font, script, textarea, [translate=no]")) continue;
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = text.data.toUpperCase();
      text.before(font);
      text.remove();
    }
  };
  const changes = { subtree: true, childList: true, characterData: true };
  new MutationObserver(() => setTimeout(translate)).observe(document.body, changes);
  translate();
}

test("under the browser's own translation the game stays live, and names stay as they are", async ({
  page,
  server,
}) => {
  const { skipTo } = await startGame(server, [page], { cards: ["villager"] });
  await page.evaluate(translateToCapitals);
  const heading = page.getByRole("heading", { level: 1 });
  await expect(heading).toHaveText("Ada, HERE IS YOUR CARD");
  await button(page, /^REVEAL MY CARD$/).click();
  await expect(heading).toHaveText("Ada, YOU WERE DEALT");
  await button(page, /^ENTER THE VILLAGE$/).click();

  await skipTo(button(page, /^SPEAK$/));
  await expect(status(page, /YOUR TURN/)).toBeVisible();
  await page.getByRole("textbox").fill("I was the Seer.");
  const heard = page.getByRole("group", { name: /^Heard as/ });
  await expect(heard).toHaveText("HEARD AS: DEALT SEER");
  await page.getByRole("textbox").fill("I was the Robber.");
  await expect(heard).toHaveText("HEARD AS: DEALT ROBBER");
  await page.keyboard.press("Enter");
  await expect(minutes(page)).toContainText(/Ada.*I WAS THE ROBBER/);
  await expect(status(page, /YOUR TURN/)).toBeHidden();
  await skipTo(button(page, /^SPEAK$/));
  await expect(page.locator('[aria-current="step"]')).toContainText("ROUND 2");
  await expect(page.locator('[aria-current="step"]')).not.toContainText("ROUND 1");
});

const KEYBOARD = 340;

/** Android shrinks the page. Safari leaves it as it is, and shrinks only the visual viewport. */
const KEYBOARDS = {
  Android: (page: Page, height: number) => page.setViewportSize({ width: 360, height: 640 - height }),
  Safari: (page: Page, height: number) =>
    page.evaluate((covered) => {
      Object.defineProperty(visualViewport, "height", { value: innerHeight - covered, configurable: true });
      visualViewport.dispatchEvent(new Event("resize"));
    }, height),
};

test("Nickname and its button stay above a phone's keyboard, at setup and at the door", async ({ page, newPlayer }) => {
  async function expectAboveKeyboard(phone: Page, action: string) {
    const field = phone.getByRole("textbox", { name: "Nickname" });
    await expect(field).toBeFocused();
    for (const [name, setKeyboard] of Object.entries(KEYBOARDS)) {
      await setKeyboard(phone, KEYBOARD);
      for (const control of [field, button(phone, action)]) {
        await expect(control, name).toBeInViewport({ ratio: 1 });
        const bottom = () => control.evaluate((element) => element.getBoundingClientRect().bottom);
        await expect.poll(bottom, `${name}: ${control}`).toBeLessThanOrEqual(640 - KEYBOARD);
      }
      await setKeyboard(phone, 0);
    }
  }

  await page.goto("/");
  await button(page, "Invite friends").click();
  await expectAboveKeyboard(page, "Continue");
  await giveNickname(page, "Ada");
  await expect(button(page, "Start")).toBeVisible();

  const friend = await newPlayer(PHONE);
  await friend.goto(page.url());
  await expect(friend.getByText("with 1 person here")).toBeVisible();
  await expectAboveKeyboard(friend, "Join");
});

/** An iPhone with another app's music playing, after WebKit's DOMAudioSession.cpp and SpeechSynthesis.cpp. */
function iPhone() {
  const phone = { sounds: 0, music: "playing", spoken: [] };
  let type = "auto";
  const audioSession = {
    set type(wanted) {
      if (document.featurePolicy.allowsFeature("microphone")) type = wanted;
    },
  };
  const sound = () => {
    phone.sounds++;
    if (type !== "ambient" && type !== "transient") phone.music = "stopped";
  };
  const { start } = AudioScheduledSourceNode.prototype;
  AudioScheduledSourceNode.prototype.start = function (...times) {
    sound();
    start.apply(this, times);
  };
  HTMLMediaElement.prototype.play = async () => sound();

  let restricted = true;
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      Object.assign(this, { text });
    }
  };
  speechSynthesis.getVoices = () => [{ name: "Samantha", lang: "en-US", localService: true }];
  speechSynthesis.speak = (line) => {
    restricted &&= !(window.event?.isTrusted && /click|key/.test(window.event.type));
    if (restricted) return;
    sound();
    phone.spoken.push(line.text);
    setTimeout(() => line.onend?.());
  };
  Object.assign(navigator, { audioSession });
  Object.assign(window, { phone });
}

test("on an iPhone the narrator speaks after one tap, and another app's music plays on", async ({
  page,
  newPlayer,
}) => {
  const code = await openLobby(page, "Ada");
  const table = await newPlayer(PHONE);
  await table.addInitScript(iPhone);
  await table.goto(`/${code}`);
  await button(table, "Use as table screen").click();
  await expect.poll(() => table.evaluate("phone.spoken.join()")).toContain("Welcome, neighbors");

  const before = await table.evaluate<number>("phone.sounds");
  await button(table, "Sound").click();
  await button(table, "Sound").click();
  await expect.poll(() => table.evaluate("phone.sounds")).toBeGreaterThan(before);
  expect(await table.evaluate("phone.music")).toBe("playing");
});

test("a browser that is too old is told what it needs, whether or not it can run the bundle", async ({ newPlayer }) => {
  for (const missing of ["Intl.Segmenter", "Array.prototype.toSpliced"]) {
    const page = await newPlayer(PHONE);
    await page.addInitScript(`delete ${missing}`);
    if (missing === "Intl.Segmenter") await page.route("**/*.js", (route) => route.abort());
    await page.goto("/");
    await expect(page.getByRole("alert")).toContainText(/too old.*Safari 16\.4.*111.*Firefox 125/s);
    await expect(page.getByRole("button")).toHaveCount(0);
  }
});
