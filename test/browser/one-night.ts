import type { Page } from "@playwright/test";
import { ONE_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import type { OneNightRole } from "../../shared/one-night/roles/index.ts";
import { oneNightRules } from "../../worker/rules/one-night/index.ts";
import { seededStreams } from "../seeded.ts";
import type { TestServer } from "../server.ts";
import { expect } from "./fixtures.ts";
import { button, gather, pressIfShown, radio } from "./gathering.ts";
import { skipper } from "./skipper.ts";

export const seat = (page: Page, number: number) => button(page, new RegExp(`^Seat ${number}\\b`));
export const statement = (page: Page) => page.getByRole("textbox", { name: "Statement" });
export const minutes = (page: Page) => page.getByRole("log", { name: "Minutes" });
export const step = (page: Page, name: string) => page.locator('[aria-current="step"]', { hasText: name });
export const headline = (page: Page) =>
  page.getByRole("heading", { name: /^The (Village wins|Wolves win|Tanner wins)$/ });

interface Deal {
  /** The cards of the first seats. People sit first, in the order of their pages. */
  cards: OneNightRole[];
  players?: number;
  /** Whether a Werewolf among `cards` wakes alone. */
  loneWolf?: boolean;
}

/** A seed under which the room deals these cards. */
export function seedFor({ cards, players = 5, loneWolf = false }: Deal) {
  for (let seed = 0; ; seed++) {
    const { dealt, center } = oneNightRules.deal(ONE_NIGHT_DEFAULTS, { players, people: [0] }, seededStreams(seed));
    if (cards.every((card, seat) => dealt[seat] === card) && center.includes("werewolf") === loneWolf) return `${seed}`;
  }
}

interface Table extends Deal {
  names?: string[];
  aloud?: boolean;
  /** The longest clocks, for a scene that does much within one turn. */
  unhurried?: boolean;
}

/** Gathers the pages in a lobby and starts a game with a known deal. Every page is left at its face-down card. */
export async function startGame(server: TestServer, pages: Page[], table: Table) {
  const { players = 5, names } = table;
  const [host] = pages;
  const code = await gather(pages, names);
  for (const choice of [...(players === 5 ? [] : [`${players}`]), ...(table.aloud ? ["Aloud", "Two rounds"] : [])]) {
    await radio(host, choice).click();
  }
  if (table.unhurried) {
    await host.getByRole("radiogroup", { name: "Each night step" }).getByRole("radio", { name: "30 s" }).click();
    await radio(host, "120 s").click();
  }
  await server.seed(code, seedFor(table));
  await button(host, "Start").click();
  await expect(button(host, "Reveal my card")).toBeVisible();

  return { code, skipTo: skipper(server, code, table.unhurried ? 4000 : undefined) };
}

export async function enterVillage(...pages: Page[]) {
  for (const page of pages) {
    await button(page, "Reveal my card").click();
    await button(page, "Enter the village").click();
  }
}

export async function say(page: Page, text: string) {
  await statement(page).fill(text);
  await button(page, "Speak").click();
  await expect(minutes(page)).toContainText(text);
}

export async function vote(page: Page, number: number) {
  await button(page, "Vote").click();
  await seat(page, number).click();
  await button(page, "Pin the plank").click();
}

/** Passes each person's turns as they come, and hurries the AI villagers, until the vote opens. */
export async function passToVote(server: TestServer, code: string, pages: Page[]) {
  const voteIsOpen = async () => {
    for (const page of pages) await pressIfShown(page, "Pass");
    return (await step(pages[0], "Vote").isVisible()) || server.advance(code, 2000);
  };
  await expect.poll(voteIsOpen, { intervals: [15], timeout: 30_000 }).toBe(true);
}
