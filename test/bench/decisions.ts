import { deckFor } from "../../shared/one-night/deck.ts";
import { oneNightVillager } from "../../worker/villagers/one-night/index.ts";
import { seeded } from "../seeded.ts";
import { wholeGame } from "../villagers/one-night/scene.ts";
import { median, ms, percentile, type Row } from "./figures.ts";

const TARGET_MS = { 7: 20, 10: 40 };

/** Every statement and ballot of 40 Sharp games on random decks. In half of them a person says nothing. */
function rowFor(players: 7 | 10): Row {
  const minds = Array.from({ length: 40 }, (_, seed) =>
    wholeGame(seed, deckFor(players, { preset: "random", seed }), {
      discussion: seed % 4 < 2 ? "open" : "two-rounds",
      ...(seed % 2 && { states: () => [] }),
    }),
  ).flatMap((game) => game.minds);
  const times = minds.map((mind, seed) => {
    const random = seeded(seed);
    const [began, used] = [performance.now(), process.cpuUsage()];
    oneNightVillager.decide(mind, random);
    const { user, system } = process.cpuUsage(used);
    // The clock also counts other programs, and processor time V8's other threads, so the lesser is nearer the truth.
    return Math.min(performance.now() - began, (user + system) / 1000);
  });
  const p99 = percentile(times, 0.99);
  return {
    figure: `A villager's decision at ${players} seats, p99`,
    measured: `${ms(p99)} (median ${ms(median(times))})`,
    target: `≤ ${TARGET_MS[players]} ms`,
    met: p99 <= TARGET_MS[players],
  };
}

export const decisions = async (): Promise<Row[]> => [rowFor(7), rowFor(10)];
