import { expect, it } from "vitest";
import { table } from "./table.ts";

it("a Mystic Wolf wakes with the wolves, and then looks at another seat's card", () => {
  const game = table("mystic-wolf werewolf seer | robber villager villager");
  game.choose(0, { kind: "check", seat: 2 });
  expect(game.learned(0)).toEqual([
    { kind: "partner", seat: 1 },
    { kind: "saw", seat: 2, role: "seer" },
  ]);
  expect(game.learned(1)).toEqual([{ kind: "partner", seat: 0 }]);
});

it("with no Werewolf in the deck the wolves are still called, and a lone Mystic Wolf may look at the center", () => {
  const game = table("mystic-wolf tanner seer | robber villager villager").to("werewolf");
  game.choose(0, { kind: "peek", cards: [0] });
  expect(game.learned(0)).toEqual([{ kind: "alone" }, { kind: "center", card: 0, role: "robber" }]);
  expect(game.vote(1, 0, 0).winner).toBe("village");
});

it("a Doppelgänger who copies the Mystic Wolf looks at once, and meets the wolves later", () => {
  const game = table("doppelganger mystic-wolf seer | robber villager villager");
  game.choose(0, { kind: "copy", seat: 1 });
  game.choose(0, { kind: "check", seat: 2 });
  const kinds = game
    .to("speech-0")
    .learned(0)
    .map(({ kind }) => kind);
  expect(kinds).toEqual(["copied", "saw", "partner"]);
});
