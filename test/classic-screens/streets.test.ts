import { expect, test } from "vitest";
import { PLAYERS } from "../../shared/modes.ts";
import { planFor } from "../../web/src/games/classic/streets/plan.ts";

test.each([
  [314, 150],
  [354, 190],
  [354, 400],
  [450, 320],
  [760, 360],
  [1010, 620],
  [2700, 1500],
])("in %i by %i, every house has a place of its own that a thumb can hit", (width, height) => {
  for (let houses = PLAYERS.classic.min; houses <= PLAYERS.classic.max; houses++) {
    const { places, cell, row } = planFor(houses, width, height);
    expect(places).toHaveLength(houses);
    expect(Math.min(cell, row)).toBeGreaterThanOrEqual(47);
    const outside = places.filter(({ x, y }) => Math.abs(x - width / 2) > (width - cell) / 2 + 1 || y > height + 1);
    const crowded = places.filter((one) =>
      places.some((other) => other !== one && Math.abs(one.x - other.x) < cell - 1 && Math.abs(one.y - other.y) < 47),
    );
    expect([...outside, ...crowded], `${houses} houses`).toEqual([]);
  }
});
