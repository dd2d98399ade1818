import { describe, expect, it } from "vitest";
import { replayOf } from "../../../shared/one-night/replay.ts";
import { shapesOf } from "../../../shared/one-night/shapes.ts";
import { table } from "./table.ts";

describe("the Minion", () => {
  it("is shown the wolves, who are not shown the Minion", () => {
    const game = table("minion werewolf seer | werewolf villager villager").to("speech-0");
    expect(game.learned(0)).toEqual([{ kind: "partner", seat: 1 }]);
    expect(game.learned(1)).toEqual([{ kind: "alone" }, { kind: "skipped" }]);
  });

  it("wins by falling in a wolf's place", () => {
    const result = table("minion werewolf seer | werewolf villager villager").vote(2, 0, 0);
    expect(result).toMatchObject({ eliminated: [0], winner: "wolves", winners: [0, 1] });
  });

  it.each([
    ["falls alone", [1, 0, 0], "village"],
    ["nobody falls", [1, 2, 0], "village"],
    ["a villager falls", [1, 2, 1], "wolves"],
  ])("with no wolf at the table, when %s", (_, ballots, winner) => {
    expect(table("minion villager seer | werewolf werewolf villager").vote(...ballots).winner).toBe(winner);
  });
});

it("Masons are shown each other, or that there is no other", () => {
  expect(table("mason mason seer | werewolf villager villager").to("seer").learned(0)).toEqual([
    { kind: "partner", seat: 1, role: "mason" },
  ]);
  expect(table("mason werewolf seer | mason villager villager").to("seer").learned(0)).toEqual([
    { kind: "alone", role: "mason" },
  ]);
});

describe("the Drunk", () => {
  const cards = "drunk villager seer | villager werewolf villager";

  it("takes a center card unseen, and may not do nothing", () => {
    const game = table(cards);
    expect(game.choose(0, { kind: "nothing" })).toBe("illegal");
    game.choose(0, { kind: "drink", card: 1 });
    expect(game.learned(0)).toEqual([{ kind: "drank", card: 1 }]);
    expect(game.vote(1, 0, 0)).toMatchObject({ final: ["werewolf", "villager", "seer"], winners: [1, 2] });
  });

  it("draws a card by lot when time runs out, and is told which", () => {
    const game = table(cards).to("speech-0");
    expect(game.view(0).own).toMatchObject({ learned: [{ kind: "drank" }], unread: 1 });
  });
});

describe("the Hunter and the Tanner", () => {
  it("a Hunter who falls takes along the seat they voted for", () => {
    const result = table("hunter werewolf seer villager | werewolf villager villager").vote(1, 0, 0, 0);
    expect(result).toMatchObject({ eliminated: [0, 1], winner: "village" });
  });

  it("one Hunter's shot sets off another's", () => {
    const game = table("doppelganger hunter werewolf villager | seer villager villager");
    game.choose(0, { kind: "copy", seat: 1 });
    expect(game.vote(1, 2, 0, 0)).toMatchObject({ eliminated: [0, 1, 2], winner: "village" });
  });

  it("a Tanner who falls wins alone, or beside the Village if a wolf falls too", () => {
    const cards = "tanner werewolf seer villager | werewolf villager villager";
    expect(table(cards).vote(1, 0, 0, 0)).toMatchObject({ winner: "tanner", winners: [0] });
    expect(table(cards).vote(1, 0, 0, 1)).toMatchObject({ winner: "village", winners: [0, 2, 3] });
    expect(table(cards).vote(1, 2, 1, 1)).toMatchObject({ winner: "village", winners: [2, 3] });
  });
});

describe("the Doppelgänger", () => {
  it("does a copied swap at once, in a step that is twice as long, and not again in that role's step", () => {
    const game = table("doppelganger robber werewolf | seer villager villager");
    game.choose(0, { kind: "copy", seat: 1 });
    expect(game.turn()).toMatchObject({ id: "doppelganger", ms: 30_000 });
    game.choose(0, { kind: "rob", seat: 2 });
    expect(game.to("robber").view(0).offer).toBeNull();
    expect(game.learned(0)).toEqual([
      { kind: "copied", seat: 1, role: "robber" },
      { kind: "robbed", seat: 2, role: "werewolf" },
    ]);
  });

  it("wakes with the wolves once she has copied one", () => {
    const game = table("doppelganger werewolf minion | seer villager villager");
    game.choose(0, { kind: "copy", seat: 1 });
    expect(game.learned(0)).toHaveLength(1);
    game.to("seer");
    expect(
      [0, 1, 2].map((seat) => game.learned(seat).flatMap((news) => (news.kind === "partner" ? news.seat : []))),
    ).toEqual([[1], [0], [0, 1]]);
  });

  it("leaves her copy with the card, though a look at it shows only a Doppelgänger", () => {
    const game = table("doppelganger tanner robber | werewolf villager villager");
    game.choose(0, { kind: "copy", seat: 1 });
    game.choose(2, { kind: "rob", seat: 0 });
    expect(game.learned(2)).toEqual([{ kind: "robbed", seat: 0, role: "doppelganger" }]);
    expect(game.vote(2, 2, 0)).toMatchObject({ roles: ["robber", "tanner", "tanner"], winners: [2] });
  });

  it("is a plain member of the Village if she copied nothing", () => {
    expect(table("doppelganger werewolf seer | werewolf villager villager").vote(1, 0, 1).winners).toEqual([0, 2]);
  });
});

it("the replay tells each step once, with the cards as it leaves them", () => {
  const game = table("werewolf werewolf drunk | seer villager tanner");
  game.choose(2, { kind: "drink", card: 2 });
  expect(replayOf(game.vote(1, 2, 0))).toMatchObject([
    { kind: "woke", role: "werewolf", seat: 0, learned: [{ kind: "partner", seat: 1 }] },
    { kind: "absent", role: "seer" },
    {
      role: "drunk",
      swaps: [[2, 5]],
      after: ["werewolf", "werewolf", "tanner"],
      center: ["seer", "villager", "drunk"],
    },
  ]);
});

it("the forms of a role's night are read from its module", () => {
  expect(shapesOf("seer")).toEqual([["saw"], ["center", "center"], ["skipped"]]);
  expect(shapesOf("werewolf")).toEqual([["partner"], ["center"], ["skipped"]]);
  expect(shapesOf("robber")).toEqual([["robbed", "now"], ["skipped"]]);
  expect(shapesOf("hunter")).toEqual([[]]);
});
