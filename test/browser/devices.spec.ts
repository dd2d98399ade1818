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

test.use(PHONE);

test("a seat link opens my seat elsewhere on a tap, once, and I can sign the other device out", async ({
  page,
  newPlayer,
}) => {
  const code = await openLobby(page, "Ada");
  await fromTableMenu(page, "Continue on another device");
  const link = await page.getByRole("textbox", { name: "Seat link" }).inputValue();
  await expectUsable(page);

  const preview = await newPlayer();
  await preview.goto(link);
  await expect(button(preview, "Continue on this device")).toBeVisible();
  await expect(preview).toHaveURL(`/${code}`);

  const laptop = await newPlayer();
  await laptop.goto(link);
  await button(laptop, "Continue on this device").click();
  await expect(ownHouse(laptop)).toContainText("Ada");
  await button(page, "Done").click();

  await button(preview, "Continue on this device").click();
  await expect(preview.getByRole("alert")).toContainText("has been used");

  await fromTableMenu(laptop, "Sign out my other devices");
  await expect(page.getByRole("heading", { name: "This device is signed out" })).toBeVisible();
  await page.reload();
  await expect(page.getByRole("heading", { name: "This device is signed out" })).toBeVisible();
});

test("a device that remembers my name asks whether I am that player, and takes my seat, draft and all, by link", async ({
  page,
  newPlayer,
  server,
}) => {
  const laptop = await newPlayer(PHONE);
  await openLobby(laptop, "Bea");
  const code = await openLobby(page, "Bea");
  await laptop.goto(`/${code}`);
  await expect(laptop.getByRole("heading", { name: /Are you .?Bea/ })).toBeVisible();
  await expectUsable(laptop);
  await button(laptop, "I am someone else").click();
  await laptop.getByRole("radio").nth(5).check();
  await laptop.keyboard.press("Enter");
  await expect(ownHouse(laptop)).toContainText("Bea 2");

  await button(page, "Start").click();
  await expect(button(page, "Reveal my card")).toBeVisible();
  await server.advance(code, 115_000);
  await page.getByRole("textbox", { name: "Statement" }).fill("I doubt seat 4");
  await fromTableMenu(page, "Continue on another device");
  await laptop.goto(await page.getByRole("textbox", { name: "Seat link" }).inputValue());
  await button(laptop, "Continue on this device").click();
  await expect(page.getByText("Your seat is open on the other device.")).toBeVisible();
  const draft = laptop.getByRole("textbox", { name: "Statement" });
  await expect(draft).toHaveValue("I doubt seat 4");
  await draft.fill("I doubt seat 5");
  await laptop.reload();
  await expect(draft).toHaveValue("I doubt seat 5");
});

test("alone, Exit keeps my seat, Resume dates it, and a new browser is told that nobody can let it in", async ({
  page,
  newPlayer,
}) => {
  await page.goto("/");
  await button(page, "Enter game").click();
  await giveNickname(page, "Ada");
  await button(page, "Exit").click();
  const link = page.url();
  await expect(page.getByRole("dialog")).toContainText("Your seat will be kept for you");
  await button(page, "Leave").click();

  const stranger = await newPlayer(PHONE);
  await stranger.goto(link);
  await button(stranger, "I am Ada").click();
  await expect(stranger.getByRole("heading", { name: "Nobody can let you in" })).toBeVisible();
  await expect(button(stranger, "Back to the start")).toBeVisible();

  await radio(page, "Resume").click();
  await page.getByRole("link", { name: /^Your turn.* \d+:\d\d.* · Standard Night ?\w{7} · .?Ada.?$/ }).click();
  await expect(button(page, "Reveal my card")).toBeVisible();
  await expect(button(page, "Take my seat back")).toBeHidden();
});

test("a lost seat is given back when another player agrees, and the old device can undo that", async ({
  page,
  newPlayer,
  server,
}) => {
  const code = await openLobby(page, "Ada");
  const oldPhone = await joinLobby(await newPlayer(), code, "Bo");
  await oldPhone.goto("about:blank");
  await expect(house(page, "Bo")).toContainText("Away");

  const newPhone = await newPlayer();
  await newPhone.goto(`/${code}`);
  await button(newPhone, "I am Bo").click();
  await expect(button(page, /Approve in/)).toBeDisabled();
  await expectUsable(newPhone);
  await expectUsable(page);
  await button(page, "Decline").click();
  await expect(newPhone.getByRole("alert")).toContainText("not given to you");

  await server.advance(code, 60_000);
  await button(newPhone, "I am Bo").click();
  await expect(button(page, "Approve")).toBeVisible();
  await button(newPhone, "Stop waiting").click();
  await expect(button(page, "Approve")).toBeHidden();

  await button(newPhone, "I am Bo").click();
  await button(page, "Approve").click();
  await expect(ownHouse(newPhone)).toContainText("Bo");
  await expect(page.getByRole("alert")).toContainText("passed to a new device");

  await oldPhone.goto(`/${code}`);
  await expect(ownHouse(oldPhone)).toContainText("Bo");
  await expect(newPhone.getByRole("heading", { name: "This device is signed out" })).toBeVisible();
});

test("someone who came in as a watcher can still ask for their seat", async ({ page, newPlayer, server }) => {
  const code = await openLobby(page, "Ada");
  const oldPhone = await guest(server, code, "Bo");
  await button(page, "Start").click();
  await expect(button(page, "Reveal my card")).toBeVisible();

  const newPhone = await newPlayer(PHONE);
  await newPhone.goto(`/${code}`);
  await giveNickname(newPhone, "Bo");
  await expect(newPhone.getByText("You are watching.", { exact: true })).toBeVisible();
  await oldPhone.close();
  await button(newPhone, "I had a seat").click();
  await expectUsable(newPhone);
  await button(newPhone, "I am Bo").click();
  await button(page, "Decline").click();
  await expect(newPhone.getByRole("alert")).toContainText("not given to you");

  await fromTableMenu(newPhone, "I am Bo");
  await expect(button(page, "Decline")).toBeVisible();
  await button(newPhone, "Stop waiting").click();
  await expect(button(page, "Decline")).toBeHidden();

  await fromTableMenu(newPhone, "I am Bo");
  await expect(newPhone.getByText("You asked for the seat of")).toBeVisible();
  await expectUsable(newPhone);
  await server.advance(code, 170_000);
  await button(page, "Approve").click();
  await expect(button(newPhone, "My card").or(button(newPhone, "Reveal my card"))).toBeVisible();
  await expect(newPhone.getByRole("alert")).toContainText("passed to a new device");
});

test("the host can let someone whom they removed back in", async ({ page, newPlayer }) => {
  const bo = await joinLobby(await newPlayer(), await openLobby(page, "Ada"), "Bo");
  await fromTableMenu(page, "Remove Bo");
  await button(page, "Remove from the match").click();
  await expect(bo.getByText("The host removed you")).toBeVisible();
  await button(page, /Let .?Bo.? back in/).click();
  await expect(ownHouse(bo)).toContainText("Bo");
});

test("a seat that is open in two tabs stays online and can act when one closes", async ({ page, context, server }) => {
  const code = await openLobby(page, "Ada");
  const second = await context.newPage();
  await second.goto(`/${code}`);
  await expect(ownHouse(second)).toContainText("Ada");
  await page.close();
  await guest(server, code, "Bo");
  await expect(house(second, "Bo")).toBeVisible();
  await expect(ownHouse(second)).toContainText("Host");
  await button(second, "Start").click();
  await expect(button(second, "Reveal my card")).toBeVisible();
});

test("a table screen takes no seat", async ({ page, newPlayer }) => {
  const code = await openLobby(page, "Ada");
  const television = await joinLobby(await newPlayer(), code, "Bo");
  await expect(page.getByText("2 of 5 here")).toBeVisible();
  await fromTableMenu(television, "Use as table screen");
  await expect(television).toHaveURL(`/${code}/table`);
  await expect(television.getByRole("img", { name: "QR code of the match link" })).toBeVisible();
  await expect(page.getByText("1 of 5 here")).toBeVisible();
});
