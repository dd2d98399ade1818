import { expect, it } from "vitest";
import { table } from "./table.ts";

it("a Dream Wolf learns nothing, but the wolves and the Minion are shown its seat", () => {
  const game = table("dream-wolf werewolf minion | seer villager villager").to("speech-0");
  expect(game.learned(0)).toEqual([]);
  expect(game.learned(1)).toEqual([{ kind: "partner", seat: 0 }]);
  expect(game.learned(2)).toMatchObject([{ seat: 0 }, { seat: 1 }]);
  expect(game.vote(1, 0, 0).winner).toBe("village");
});

it("a deck in which nobody wakes goes from dusk to day", () => {
  const game = table("dream-wolf hunter tanner | villager villager villager");
  game.timeOut();
  expect(game.phase().kind).toBe("day");
});
