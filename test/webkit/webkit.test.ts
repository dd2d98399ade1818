import { setTimeout as sleep } from "node:timers/promises";
import { afterAll, afterEach, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { hasWebKit } from "../../bin/test.ts";
import { gather } from "../room/client.ts";
import { startServer, type TestServer } from "../server.ts";
import { openWebKit, type WebKit } from "./browser.ts";

const TIMEOUT_MS = 180_000;
const ENTER = "\uE007";
/** What a lone player presses, most wanted first. It gets through a match of either game with any card. */
const MOVES = [
  /^(Reveal my card|Enter the village|Got it|Skip to result|Play on)$/,
  /^(Confirm|Pin the plank|Ready to vote|Pass|Do nothing)$/,
  /^Seat \d/,
  /^(Night action|Vote)$/,
];

describe.skipIf(!hasWebKit())("in WebKit", { timeout: TIMEOUT_MS }, () => {
  let server: TestServer;
  let page: WebKit;
  let deadline: number;

  beforeAll(async () => {
    server = await startServer({ entry: "rehearsal", web: "built", vars: { SEED: "webkit" } });
    page = await openWebKit();
  });
  beforeEach(async () => {
    deadline = Date.now() + TIMEOUT_MS - 10_000;
    await page.forget(server.url);
  });
  afterEach(async () => expect(await page.faults()).toBeNull());
  afterAll(() => Promise.all([page?.close(), server?.stop()]));

  /** A control may ignore a press just after it appears, so `act` is repeated until its effect shows. */
  async function until(effect: () => unknown, act?: () => unknown) {
    for (; !(await effect()); await sleep(100)) {
      if (Date.now() > deadline) throw new Error(`Waited for ${effect} on this page:\n${await page.text()}`);
      await act?.();
    }
  }

  const pressFor = (next: string, button: string) =>
    until(
      () => page.shows("button", next),
      () => page.press(button),
    );
  const hasEnded = () => page.shows("heading", /^The (Village wins|Wolves win)$/);

  async function submit(field: string, text: string, effect: () => unknown) {
    await until(() => page.type(field, text));
    await until(effect, () => page.type(field, ENTER));
  }

  async function startAlone(game: string) {
    await page.open(server.url);
    await until(
      () => page.read("radio", game, "checked"),
      () => page.press(game, "radio"),
    );
    await until(
      () => page.shows("textbox", "Nickname"),
      () => page.press("Enter game"),
    );
    await submit("Nickname", "Ada", () => page.shows("button", "Reveal my card"));
  }

  /** Makes a move, and hurries the clock past the AI villagers. */
  async function playOn(moves = MOVES) {
    for (const move of moves) if (await page.press(move)) break;
    await server.advance((await page.url()).pathname.slice(1), 20_000);
  }

  it("a player alone speaks and votes in One Night, and sees the result", async () => {
    await startAlone("Standard Night");
    const beforeSpeaking = [MOVES[0], /^Do nothing$/, /^Night action$/];
    await until(
      () => page.shows("button", "Pass"),
      () => playOn(beforeSpeaking),
    );
    const words = "Good morning from WebKit.";
    await submit("Statement", words, async () => (await page.read("log", "Minutes"))?.includes(words));
    await until(hasEnded, playOn);
    await pressFor("Enter game", "Play again");
  });

  it("a player alone plays Classic to its result", async () => {
    await startAlone("Classic");
    await until(hasEnded, playOn);
    expect(await page.shows("button", "Play again")).toBe(true);
  });

  it("a friend joins by link, and keeps their place over a reload in the lobby and in the game", async () => {
    const [host] = await gather(server, 1);
    const link = `${server.url}/${host.code}`;
    const isInLobby = async () => (await page.read("textbox", "Match link", "value")) === link;
    await page.open(link);
    await submit("Nickname", "Ben", isInLobby);
    await page.reload();
    await until(isInLobby);

    expect(await host.send({ type: "start" })).toBeNull();
    await pressFor("Enter the village", "Reveal my card");
    await page.reload();
    await pressFor("My card", "Enter the village");
    expect(host.room.people.map(({ name }) => name)).toEqual(["Ann", "Ben"]);
  });
});
