import { audit, layoutFaults, SIZES } from "./audit.ts";
import { closeDialog, dialog, home, openAudited, playOut, startClassic, status } from "./classic.ts";
import { expect, test } from "./fixtures.ts";
import { button, expectUsable, giveNickname, houses, PHONE, radio } from "./gathering.ts";
import { enterVillage, headline, minutes, say, seat, statement, step } from "./one-night.ts";
import { tapWire } from "./wire.ts";

test.use(PHONE);

test("setup deals Classic to as many as eighteen", async ({ page }) => {
  await page.goto("/");
  await radio(page, "Classic").click();
  await page.getByRole("combobox", { name: "Players" }).selectOption("18");
  await expect(page.getByText("3 Werewolves, Seer, 14 Villagers.")).toBeVisible();
  expect(await layoutFaults(page)).toEqual([]);
  await button(page, "Enter game").click();
  await giveNickname(page, "Ada");
  await enterVillage(page);
  await expect(home(page, 18)).toBeVisible();
});

test("a lone Seer among eighteen finds a Werewolf, tells the village and votes", async ({ page, server }) => {
  const { cards, skipTo } = await startClassic(server, [page], { cards: ["seer"], players: 18 });
  const wolf = cards.indexOf("werewolf") + 1;
  await enterVillage(page);

  await skipTo(seat(page, wolf));
  await seat(page, wolf).click();
  await page.reload();
  await expect(seat(page, wolf)).toHaveAttribute("aria-pressed", "true");
  const name = (await seat(page, wolf).getAttribute("aria-label"))!.split(", ")[1];
  await audit(page, "night pick");
  await button(page, "Confirm").click();
  await expect(page.getByRole("region", { name: "What you learned" })).toContainText(`${name} is a Werewolf`);
  await button(page, "Got it").click();

  await skipTo(step(page, "Dawn").or(step(page, "Day 1")));
  expect(await page.getByRole("timer").count(), "dawn hurries nobody").toBe(0);
  await skipTo(button(page, "Ready to vote"));
  await page.setViewportSize(SIZES[0]);
  const prompt = page.getByText("Tap a house to vote");
  await expect.poll(() => prompt.evaluate((line) => line.scrollWidth - line.clientWidth), "cut short by").toBe(0);
  await page.setViewportSize(PHONE.viewport);
  await button(page, "Quick claim").click();
  for (const chip of ["Seer", name, "A Werewolf"]) await button(page, chip).click();
  await page.reload();
  await expect(statement(page)).toHaveAccessibleDescription(`Heard as: dealt Seer · saw ${name} as Werewolf`);
  await button(page, "Speak").click();
  await expect(minutes(page)).toContainText("I am the Seer.");

  await audit(page, "day of eighteen");
  for (const part of [home(page, 1), home(page, 18), minutes(page), statement(page)]) {
    await expect(part).toBeInViewport({ ratio: 0.95 });
  }

  await button(page, "Notebook").click();
  await expect(dialog(page)).toContainText("You saw: a Werewolf");
  const entries = page.getByRole("list", { name: "Seats" }).getByRole("listitem");
  await expect(entries.first()).toContainText("Claims: Seer");
  await expect(entries.nth(cards.indexOf("villager")), "a claim is its maker's alone").not.toContainText(
    "Claims: Seer",
  );
  const guess = page.getByRole("combobox", { name: `Your guess for seat ${wolf},` });
  await guess.selectOption("Werewolf");
  await page.reload();
  await openAudited(page, "Notebook");
  await expect(guess).toHaveValue("Werewolf");
  await closeDialog(page);

  await openAudited(page, "My card");
  await expect(dialog(page)).toContainText(`Night 1: ${name} is a Werewolf.`);
  await closeDialog(page);

  await seat(page, wolf).click();
  await button(page, "Pin the plank").click();
  await expect(status(page, `Your vote: ${name}`)).toBeVisible();
  await seat(page, wolf).click();
  await button(page, "Withdraw").click();
  await expect(status(page, "Tap a house to vote")).toBeVisible();
  await expect(button(page, "Ready to vote"), "a ballot counts as ready").toBeHidden();
  await skipTo(status(page, /of 10 votes/));
  await expectUsable(page);
  await openAudited(page, "Ballot");
});

test("a village in which nobody acts stands still until someone plays on", async ({ page, server }) => {
  const { skipTo } = await startClassic(server, [page], { cards: ["villager"] });
  await enterVillage(page);
  await skipTo(status(page, "The village stands still"), 300_000);
  await audit(page, "standstill", [SIZES[0]]);
  await button(page, "Play on").click();
  await expect(step(page, "Day 2")).toContainText("6 alive");
});

test("a lone Hunter who confesses is lynched, shoots, and watches with cards shown", async ({ page, server }) => {
  const classic = { blanks: [{ role: "hunter" as const }] };
  const wire = await tapWire(page);
  const { code, cards, skipTo } = await startClassic(server, [page], { cards: ["hunter"], players: 11, classic });
  const wolves = [cards.indexOf("werewolf") + 1, cards.lastIndexOf("werewolf") + 1];
  await button(page, "Reveal my card").click();
  await audit(page, "identity card", [SIZES[0]]);
  await button(page, "Enter the village").click();
  await skipTo(button(page, "Ready to vote"));
  await say(page, "I am a Werewolf.");
  await button(page, "Next line").press("Enter");
  await expect(minutes(page)).toContainText(/confess|owned up|admitted/);
  await expect(async () => {
    await page.getByRole("list", { name: "Houses" }).dispatchEvent("click");
    expect(wire.acts.filter(({ command }) => command.type === "nextLine").length).toBeGreaterThan(1);
  }, "a tap on the village asks too").toPass();
  await button(page, "Ready to vote").click();

  await skipTo(button(page, "Hold fire"), 10_000);
  await expect(seat(page, 2), "the focus goes to the first house").toBeFocused();
  await seat(page, wolves[0]).press("Enter");
  await audit(page, "the Hunter's shot", [SIZES[0]]);
  await button(page, "Hold fire").click();
  await expect(dialog(page)).toContainText("Your pick will not count.");
  await button(page, "Cancel").click();
  await button(page, "Confirm").press("Enter");
  await expect(home(page, wolves[0])).toContainText("Dead · Werewolf");
  await expect(home(page, wolves[1])).not.toContainText("Werewolf");
  await expect(button(page, "Play again")).toBeVisible();
  await audit(page, "no person left alive");

  await button(page, "Watch with cards shown").click();
  await expect(home(page, wolves[1])).toContainText("Werewolf");
  await playOut(server, code, [page]);
  await expect(page.getByRole("region", { name: "Every card" }).getByRole("listitem")).toHaveCount(11);
  await expect(page.getByRole("list", { name: "The winners" })).not.toContainText("Ada");
  await audit(page, "result");
  await button(page, "Battle report").click();
  await expect(page.getByRole("list", { name: "Ballots" }).first()).toContainText(/confess|owned up|admitted/);
  await closeDialog(page);
  await button(page, "Play again").click();
  await expect(button(page, "Enter game")).toBeVisible();
});

test("three people play among AI villagers, and each channel reaches only its own", async ({
  page: ada,
  newPlayer,
  server,
}) => {
  const [ben, cleo] = [await newPlayer(PHONE), await newPlayer(PHONE)];
  await ben.clock.install();
  const { code, skipTo } = await startClassic(server, [ada, ben, cleo], {
    cards: ["werewolf", "werewolf", "villager"],
    players: 9,
    classic: { noFirstNightKill: false },
  });
  await enterVillage(ada, ben, cleo);

  await skipTo(ada.getByText(/You hunt with .Ben./));
  for (const wolf of [ada, ben]) await button(wolf, "Got it").click();
  await statement(ada).fill("Cleo goes first.");
  await button(ada, "Whisper").click();
  await expect(minutes(ben)).toContainText("Cleo goes first.");
  await seat(ada, 3).click();
  await button(ada, "Confirm").click();
  await expect(home(ben, 1)).toContainText("points at Cleo");
  await expect(cleo.locator("main")).not.toContainText(/goes first|points at/);

  // Ben never confirms, and only his own clock is run down, so it is his device that sends the pick.
  await seat(ben, 3).click();
  const secondsLeft = Number.parseInt(await ben.getByRole("timer").innerText(), 10);
  await ben.clock.fastForward(secondsLeft * 1000);
  await expect(home(ada, 2)).toContainText("points at Cleo");

  await skipTo(step(ada, "Day 1"), 5000);
  await expect(home(ada, 3)).toContainText("Dead · Villager");
  await expect(minutes(ada)).not.toContainText("Cleo goes first.");
  await statement(cleo).fill("It was Ada, I am sure.");
  await button(cleo, "Whisper").click();
  await expect(minutes(cleo)).toContainText("It was Ada, I am sure.");
  await say(ada, "Poor Cleo.");
  for (const reader of [ben, cleo]) await expect(minutes(reader)).toContainText("Poor Cleo.");
  await expect(minutes(ben)).not.toContainText("It was Ada");
  await expect(seat(cleo, 1)).toBeHidden();
  await audit(cleo, "dead");

  await openAudited(cleo, "Further village");
  await button(cleo, "Open a further village").click();
  await expect(houses(cleo).first()).toContainText("Cleo");
  const further = cleo.url();
  await cleo.goto(`/${code}`);
  await button(cleo, "Further village").click();
  await button(cleo, "Join the further village").click();
  await expect(cleo).toHaveURL(further);

  await playOut(server, code, [ada, ben]);
  await expect(headline(ben)).toHaveText(await headline(ada).innerText());
  await openAudited(ada, "Read every whisper");
  await expect(minutes(ada)).toContainText("It was Ada, I am sure.");
});
