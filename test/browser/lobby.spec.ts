import { audit } from "./audit.ts";
import { home } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import {
  button,
  expectUsable,
  fromTableMenu,
  giveNickname,
  guest,
  guests,
  house,
  houses,
  joinLobby,
  openLobby,
  ownHouse,
  PHONE,
  radio,
} from "./gathering.ts";

test.use(PHONE);

test("two people who pick one name are told apart, and only the host sets the table", async ({ page, newPlayer }) => {
  const code = await openLobby(page, "Sam");
  const friend = await newPlayer();
  await friend.goto(await page.getByRole("textbox", { name: "Match link" }).inputValue());
  await expect(button(friend, "Use as table screen")).toBeVisible();
  await expectUsable(friend);
  await giveNickname(friend, "  sam ");
  await expect(ownHouse(friend)).toContainText("sam 2");
  await expect(houses(page)).toHaveText([/^Sam/, /^sam 2/, /Open/, /Open/, /Open/]);
  await expect(friend).toHaveURL(`/${code}`);

  await radio(page, "7").check();
  await radio(page, "Aloud").check();
  await expect(radio(friend, "Aloud")).toBeChecked();
  await expect(radio(friend, "Open")).toBeChecked();
  await expect(radio(friend, "Typed")).toBeDisabled();
  await expect(houses(friend)).toHaveCount(7);
  await expect(button(friend, "Start")).toHaveCount(0);

  await button(friend, "Rename").click();
  await radio(friend, "Old sailor").check();
  await expectUsable(friend);
  await giveNickname(friend, "<b>مريم</b> WWWWWWWW");
  await expect(house(page, "<b>مريم</b> WWWWWWWW")).toBeVisible();
  await audit(page, "lobby");
});

test("when the host leaves and returns, exactly one person can start", async ({ page, newPlayer, server }) => {
  const code = await openLobby(page, "Ada");
  const bo = await joinLobby(await newPlayer(), code, "Bo");
  await page.goto("about:blank");
  await expect(house(bo, "Ada")).toContainText("Away");
  await expect(button(bo, "Start")).toHaveCount(0);
  await server.advance(code, 30_000);
  await expect(button(bo, "Start")).toBeVisible();

  await page.goto(`/${code}`);
  await expect(button(page, "Start")).toBeVisible();
  await expect(button(bo, "Start")).toHaveCount(0);

  await server.advance(code, 120_000);
  await bo.reload();
  await button(bo, "Start without waiting").click();
  await expect(button(page, "Reveal my card")).toBeVisible();
});

test("Start names whoever is disconnected, and the host may leave them out", async ({ page, server }) => {
  const code = await openLobby(page, "Ada");
  await (await guest(server, code, "Bo")).close();
  await expect(house(page, "Bo")).toContainText("Away");
  await button(page, "Start").click();
  await expect(page.getByRole("dialog")).toContainText(/Bo.* is disconnected/);
  await expectUsable(page);
  await button(page, "Start without them").click();
  await expect(button(page, "Reveal my card")).toBeVisible();
  await button(page, "Table").click();
  const people = page.getByRole("list", { name: "People" }).getByRole("listitem");
  await expect(people).toHaveText([/Ada.*Seat 1/, /Bo.*Disconnected(?!.*Seat)/]);
});

test("a full room lets its own people back in, and turns away only newcomers", async ({ page, newPlayer, server }) => {
  const code = await openLobby(page, "Ada");
  await guests(server, code, 35);
  await expect(houses(page)).toHaveCount(36);
  await page.goto("about:blank");

  const stranger = await newPlayer();
  await stranger.goto(`/${code}`);
  await expect(stranger.getByRole("heading", { name: "The village is full" })).toBeVisible();
  await expectUsable(stranger);
  await page.goto(`/${code}`);
  await expect(ownHouse(page)).toContainText("Ada");
  await expect(page.getByText("Two villages would play best")).toBeVisible();
});

test("a group too big for One Night can switch to Classic, which seats them all", async ({ page, server }) => {
  await guests(server, await openLobby(page, "Ada"), 8);
  await expect(page.getByText("9 people, 7 seats.")).toBeVisible();
  await expect(button(page, /^(Switch to|Add seats|Split|Take turns)/).first()).toHaveText("Switch to Custom Night");
  await button(page, "Switch to Classic").click();
  await expect(radio(page, "Classic")).toBeChecked();
  await expect(page.getByText("9 of 9 here")).toBeVisible();
  await button(page, "Start").click();
  await button(page, "Reveal my card").click();
  await button(page, "Enter the village").click();
  await expect(home(page, 9)).toContainText("Guest");
});

test("above seven, the host can take turns or split the village, whose other half moves by itself", async ({
  page,
  newPlayer,
  server,
}) => {
  const code = await openLobby(page, "Ada");
  const bo = await joinLobby(await newPlayer(), code, "Bo");
  await guests(server, code, 6);
  await button(page, "Start").click();
  await expect(page.getByRole("alert")).toContainText("more people than seats");
  await button(page, "Take turns").click();
  await expect(bo.getByText(/Guest \d.? will watch this game/)).toBeVisible();

  await server.seed(code, "split");
  await button(page, "Split the village").click();
  await expect(page.getByRole("dialog")).toContainText("This cannot be undone.");
  await page.getByRole("dialog").getByRole("button", { name: "Split the village" }).click();
  await expect(page.getByText("4 of 5 here")).toBeVisible();
  await expect(bo).not.toHaveURL(`/${code}`);
  await expect(ownHouse(bo)).toContainText("Bo");
  await expect(bo.getByText("4 of 5 here")).toBeVisible();

  const newHalf = new URL(bo.url()).pathname;
  await bo.goto(`/${code}`);
  await expect(bo, "the old link leads on").toHaveURL(newHalf);
  await expect(ownHouse(bo)).toContainText("Bo");
  await expect(page.getByText("4 of 5 here")).toBeVisible();
  await bo.goto("/");
  await radio(bo, "Resume").check();
  await expect(bo.getByRole("list", { name: "Your matches" }).getByRole("link")).toHaveAttribute("href", newHalf);
});

test("someone removed stays out, and a locked room opens when the host unlocks it", async ({ page, newPlayer }) => {
  const code = await openLobby(page, "Ada");
  const bo = await joinLobby(await newPlayer(), code, "Bo");
  await fromTableMenu(page, "Remove Bo");
  await expectUsable(page);
  await button(page, "Remove from the match").click();
  await expect(page.getByRole("alert")).toContainText("The host removed");
  await bo.reload();
  await expect(bo.getByText("The host removed you")).toBeVisible();

  await page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(page.getByRole("switch", { name: "Lock the room" })).toBeChecked();
  const stranger = await newPlayer();
  await stranger.goto(`/${code}`);
  await expect(stranger.getByText("The host has locked this room")).toBeVisible();
  await page.getByRole("switch", { name: "Lock the room" }).click();
  await expect(stranger.getByRole("textbox", { name: "Nickname" })).toBeVisible();
});

test("over plain HTTP a match opens and its link can be copied", async ({ page, server }) => {
  const origin = `http://party.test:${new URL(server.url).port}`;
  const code = await openLobby(page, "Ada", origin);
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  await expect(page.getByRole("img", { name: "QR code of the match link" }).locator("path")).toHaveAttribute("d", /^M/);
  await button(page, "Copy link").click();

  await page.goBack();
  await radio(page, "Join").check();
  await page.getByRole("textbox", { name: "Code or link" }).press("ControlOrMeta+v");
  await expect(page.getByRole("textbox", { name: "Code or link" })).toHaveValue(`${origin}/${code}`);
});
