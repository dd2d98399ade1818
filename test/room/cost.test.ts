import { expect, it } from "vitest";
import { measureCustomNight, measureMatch } from "../bench/match-cost.ts";

it("a match of seven people stays within 30 kB a seat and 100 rows, then sleeps until it expires", async () => {
  const { bytes, rows, rowsAlone, actions, sleepsDays } = await measureMatch();
  expect(bytes).toBeLessThanOrEqual(30_000);
  expect(rows).toBeLessThanOrEqual(100);
  expect(rowsAlone, "with AI villagers in six of the seats").toBeLessThanOrEqual(100);
  expect(rows, "the meter counts at least a row for each action").toBeGreaterThan(actions);
  expect(sleepsDays).toBeGreaterThan(29.9);
});

it("so does a Custom Night of ten", async () => {
  const { bytes, rows } = await measureCustomNight(1);
  expect(bytes).toBeLessThanOrEqual(30_000);
  expect(rows).toBeLessThanOrEqual(100);
});
