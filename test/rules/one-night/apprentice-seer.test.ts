import { expect, it } from "vitest";
import { table } from "./table.ts";

it("an Apprentice Seer looks at one center card, never two or a seat's", () => {
  const game = table("apprentice-seer werewolf seer | robber tanner villager");
  expect(game.choose(0, { kind: "peek", cards: [0, 1] })).toBe("illegal");
  expect(game.choose(0, { kind: "check", seat: 1 })).toBe("illegal");
  game.choose(0, { kind: "peek", cards: [1] });
  expect(game.learned(0)).toEqual([{ kind: "center", card: 1, role: "tanner" }]);
});
