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
  const timeAll = () =>
    minds.map((mind, seed) => {
      const random = seeded(seed);
      const began = performance.now();
      oneNightVillager.decide(mind, random);
      return performance.now() - began;
    });
  const [times, ...again] = [timeAll(), timeAll(), timeAll()] as const;
  // A decision's best time leaves out garbage collection and the machine's own stalls. The target is judged with them in.
  const best = times.map((time, index) => Math.min(time, ...again.map((run) => run[index]!)));
  const p99 = percentile(times, 0.99);
  return {
    figure: `A villager's decision at ${players} seats, p99`,
    measured: `${ms(p99)} (median ${ms(median(times))}; p99 of each one's best of three ${ms(percentile(best, 0.99))})`,
    target: `≤ ${TARGET_MS[players]} ms`,
    met: p99 <= TARGET_MS[players],
  };
}

export const decisions = async (): Promise<Row[]> => [rowFor(7), rowFor(10)];
