import { TIMEOUTS } from "../../shared/limits.ts";
import { Client, newMatch, post } from "../room/client.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  expectUsable,
  fromTableMenu,
  giveNickname,
  guest,
  house,
  joinLobby,
  openLobby,
  ownHouse,
  PHONE,
  radio,
} from "./gathering.ts";
import { enterVillage } from "./one-night.ts";

test.use(PHONE);

test("a pause stops the table, and after two minutes anyone can move it on", async ({ page, newPlayer, server }) => {
  const code = await openLobby(page, "Ada");
  const bo = await joinLobby(await newPlayer(), code, "Bo");
  await button(page, "Start").click();
  await expect(button(page, "Reveal my card")).toBeVisible();
  await fromTableMenu(page, "Pause the game");
  await expect(bo.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await expect(button(bo, "Move on")).toHaveCount(0);
  await expectUsable(bo);
  await button(page, "Play on").click();
  await expect(bo.getByRole("dialog")).toHaveCount(0);

  await fromTableMenu(page, "Pause the game");
  await expect(bo.getByRole("dialog", { name: "Paused" })).toBeVisible();
  await server.advance(code, 120_000);
  await bo.reload();
  await button(bo, "Move on").click();
  await expect(page.getByRole("alert")).toContainText("moved the game on");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("Exit asks first, leaves the seat to an AI villager, and its owner can take it back", async ({ page, server }) => {
  const code = await openLobby(page, "Ada");
  await guest(server, code, "Bo");
  await button(page, "Start").click();
  await expect(button(page, "Reveal my card")).toBeVisible();
  await button(page, "Exit").click();
  await expectUsable(page);
  await button(page, "Stay").click();
  await expect(button(page, "Exit")).toBeFocused();
  await button(page, "Exit").click();
  await button(page, "Leave").click();

  await radio(page, "Resume").check();
  await page.getByRole("link", { name: code }).click();
  await expect(page.getByText("An AI villager has your seat")).toBeVisible();
  await button(page, "Take my seat back").click();
  await expect(page.getByText("An AI villager has your seat")).toHaveCount(0);
});

test("a late arrival watches, and the host can hand an absent player's seat to an AI villager", async ({
  page,
  newPlayer,
  server,
}) => {
  const code = await openLobby(page, "Ada");
  await (await guest(server, code, "Bo")).close();
  await expect(house(page, "Bo")).toContainText("Away");
  await server.advance(code, 60_000);
  await button(page, "Start").click();
  await button(page, "Keep their seat").click();
  await expect(button(page, "Reveal my card")).toBeVisible();

  const late = await newPlayer();
  await late.goto(`/${code}`);
  await expect(late.getByText("A game is under way")).toBeVisible();
  await giveNickname(late, "Cy");
  await expect(late.getByText("You are watching.", { exact: true })).toBeVisible();
  await expect(button(late, "Reveal my card")).toHaveCount(0);

  await fromTableMenu(page, "Hand seat 2 to an AI villager");
  await expect(late.getByRole("alert")).toContainText("An AI villager now plays for");
});

test("a background tab's title says when it is your turn, and the lobby keeps the score", async ({ page, server }) => {
  const code = await openLobby(page, "Ada");
  await guest(server, code, "Bo");
  await button(page, "Start").click();
  await enterVillage(page);
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  const called = async () => (await page.title()).startsWith("Your turn") || server.advance(code, 10_000);
  await expect.poll(called, { intervals: [15] }).toBe(true);

  await server.advance(code, 20 * 60_000);
  await button(page, "Play again").click();
  await expect(page).toHaveTitle("Moonhollow");
  await expect(ownHouse(page)).toContainText(/Won [01] of 1/);
});

// This one waits in real time, since the heartbeat is the platform's.
test("a host whose phone went silent in an idle lobby is replaced, in real time", async ({ page, server }) => {
  const request = newMatch();
  const { code } = await (await post(server, request)).json();
  await new Client(server, code, request.secret).connect({ heartbeat: false });
  await joinLobby(page, code, "Bo");
  await expect(ownHouse(page)).toContainText("Host", { timeout: 2 * TIMEOUTS.hostAway });
});
