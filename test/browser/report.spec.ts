import type { Page } from "@playwright/test";
import { secureRandom, token } from "../../shared/random.ts";
import { shardOf } from "../../worker/match/report-id.ts";
import { oneNightGame } from "../report/games.ts";
import { Client } from "../room/client.ts";
import { huntToTheEnd } from "../room/hunt.ts";
import type { TestServer } from "../server.ts";
import { audit, SIZES } from "./audit.ts";
import { dealOf } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, openLobby, radio } from "./gathering.ts";
import { enterVillage, headline, passToVote, say, startGame, statement, vote } from "./one-night.ts";

const section = (page: Page, name: string) => page.getByRole("region", { name, exact: true });
const verdict = (page: Page) => page.getByRole("heading", { name: /^The (Village|Wolves) won$/ });

/** Files a game among AI villagers, as a room would, and gives the path of its report. */
async function fileGame(server: TestServer, change = (record) => record) {
  const { mode, view, players, lines, aloud } = oneNightGame(5, "filed");
  const id = token(secureRandom);
  const archive = await server.object<{ file(id: string, json: string): Promise<void> }>("ARCHIVES", shardOf(id));
  await archive.file(id, JSON.stringify(change({ mode, view, players, lines, aloud })));
  return `/report/${id}`;
}

test("a player reads the report over the result, and a friend reads it by its link", async ({
  server,
  page,
  newPlayer,
}) => {
  const { code, skipTo } = await startGame(server, [page], { cards: ["villager"] });
  await enterVillage(page);
  await skipTo(button(page, "Pass"));
  await expect(statement(page)).toBeEditable();
  await say(page, "I am the Seer.");
  await passToVote(server, code, [page]);
  await vote(page, 2);
  await skipTo(headline(page));

  const sockets = [];
  page.on("websocket", (socket) => sockets.push(socket));
  await button(page, "Battle report").click();
  await expect(page.getByRole("dialog")).toContainText("Ada posed as the Seer");
  await expect(section(page, "The talk").getByRole("figure").filter({ hasText: /^Ada/ })).toContainText(
    "False dealt Seer",
  );
  await expect(section(page, "What you could have known")).toContainText(/From your seat.*You were dealt a Villager/);
  await page.getByRole("slider", { name: "Moment" }).press("Home");
  await expect(section(page, "Who looked guilty")).toContainText("Before anyone spoke");
  await expect(section(page, "Who looked guilty").getByText("25%")).toHaveCount(5);
  await audit(page, "the report", [SIZES[0]]);
  const link = await page.getByRole("textbox", { name: "Link to this report" }).inputValue();
  await page.keyboard.press("Escape");
  await expect(button(page, "Battle report")).toBeFocused();
  await expect(headline(page)).toBeVisible();

  const friend = await newPlayer();
  friend.on("websocket", (socket) => sockets.push(socket));
  await friend.goto(new URL(link).pathname);
  await expect(section(friend, "What you could have known")).toContainText("If you were Ada");
  await friend.getByRole("radio").nth(1).check();
  await expect(section(friend, "What you could have known")).not.toContainText("If you were Ada");
  expect(link + (await friend.content())).not.toContain(code);
  expect(sockets).toEqual([]);
});

test("Classic is told day by day, and says how each player hunted", async ({ server, page }) => {
  const code = await openLobby(page, "Ada");
  const others = [];
  for (const name of ["Ben", "Cleo", "Dev", "Esme", "Finn", "Gus"]) {
    others.push(await new Client(server, code).connect());
    await others.at(-1).send({ type: "join", profile: { name } });
  }
  await radio(page, "Classic").click();
  await server.seed(code, dealOf(["villager", "werewolf", "werewolf"], 7, { blanks: [] }).seed);
  await others[0].until(() => others[0].room.settings.mode === "classic");
  await button(page, "Start").click();
  await expect(button(page, "Reveal my card")).toBeVisible();
  await huntToTheEnd(server, others);

  await button(page, "Battle report").click();
  await expect(verdict(page)).toHaveText("The Wolves won");
  await expect(section(page, "Night and day 1")).toContainText(/Ben and Cleo, the Werewolves, met.*Gus was lynched/);
  await expect(section(page, "Night and day 2")).toContainText("The pack went for Ada");
  await expect(section(page, "Detective or Avenger?").getByRole("listitem")).toContainText([
    "Ada (you) Never cast a ballot",
    /Ben.*Avenger.*2 early/,
    /Dev.*Detective.*0 early/,
  ]);
  await audit(page, "the Classic report", [SIZES[0]]);
  await Promise.all(others.map((client) => client.close()));
});

test("a report with long names in any script fits every screen, and copies over plain HTTP", async ({
  server,
  page,
}) => {
  const names = ["WWWWWWWWWWWWWWWWWWWW", "محمد عبد الرحمن", "山田太郎".repeat(5), "<b>Ada</b>", "Ben"];
  const path = await fileGame(server, (record) => ({
    ...record,
    players: record.players.map((player, index) => ({ ...player, name: names[index] })),
  }));
  await page.goto(`http://party.test:${new URL(server.url).port}${path}`);
  await expect(page.getByRole("list", { name: "Who was who" }).getByRole("listitem")).toContainText(names);
  await audit(page, "a report's own page", [SIZES[3]]);

  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await button(page, "Copy as text").click();
  await expect(page.getByRole("alert")).toHaveText("Report copied.");
  await page.goto("/");
  await page.evaluate(() => document.body.appendChild(document.createElement("textarea")).focus());
  await page.keyboard.press("ControlOrMeta+V");
  await expect(page.locator("body > textarea")).toHaveValue(
    new RegExp(`^MOONHOLLOW BATTLE REPORT[^]*<b>Ada</b>[^]*THE NIGHT[^]*THE VOTE[^]*${path}$`),
  );
});

test("a report that is slow, then lost on the way, can be asked for again", async ({ server, page }) => {
  const path = await fileGame(server);
  const request = new Promise((held) => page.route("**/api/reports/*", held, { times: 1 }));
  await page.goto(path);
  await expect(page.getByRole("status")).toContainText("The ink is still wet");
  await (await request).abort();
  await button(page, "Try again").click();
  await expect(verdict(page)).toBeVisible();
});

test("a link to no report says so, and leads to the game", async ({ page }) => {
  await page.goto("/report/nothing");
  await expect(page.getByRole("status")).toContainText("No report has that link");
  await audit(page, "a missing report", [SIZES[0]]);
  await button(page, "Play Moonhollow").click();
  await expect(page).toHaveURL("/");
});

test("prose takes the place of the opening, and stays text", async ({ server, page }) => {
  await page.route("**/api/reports/*", async (route) => {
    const report = await (await route.fetch()).json();
    await route.fulfill({ json: { ...report, prose: "It was a <em>dark</em> night." } });
  });
  await page.goto(await fileGame(server));
  await expect(page.getByText("It was a <em>dark</em> night.")).toBeVisible();
  await expect(page.getByText("Told by a language model")).toBeVisible();
  await expect(page.getByText("in Moonhollow that night")).toHaveCount(0);
});
