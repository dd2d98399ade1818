import { expect, it } from "vitest";
import { table } from "./table.ts";

const CARDS = "witch seer villager | werewolf tanner villager";

it("a Witch who looks at a center card must give it to a seat, which may be her own", () => {
  const game = table(CARDS);
  game.choose(0, { kind: "peek", cards: [0] });
  expect(game.choose(0, { kind: "nothing" })).toBe("illegal");
  game.choose(0, { kind: "give", seat: 0 });
  expect(game.learned(0)).toEqual([
    { kind: "center", card: 0, role: "werewolf" },
    { kind: "gave", card: 0, seat: 0 },
  ]);
  expect(game.vote(1, 0, 0).final).toEqual(["werewolf", "seer", "villager"]);
});

it("a Witch may do nothing before she looks, and draws a seat by lot if time runs out after", () => {
  expect(table(CARDS).to("speech-0").learned(0)).toEqual([{ kind: "skipped" }]);
  const game = table(CARDS);
  game.choose(0, { kind: "peek", cards: [1] });
  expect(game.vote(1, 2, 0).final).toContain("tanner");
});
