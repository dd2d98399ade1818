import { describe, expect, test } from "vitest";
import { scene } from "./scene.ts";

describe("alone", () => {
  test("a step waits for the person's action and Got it, and others pass quickly", () => {
    const game = scene("WWSVVVV", { people: [2] }).until("werewolf");
    expect(game.turn().ms).toBe(1500);
    expect(game.until("seer").turn().ms).toBeNull();
    expect(game.act(2, { type: "look", target: 0 }).now()).toBe("seer");
    expect(game.act(2, { type: "gotIt", count: 1 }).now()).toBe("dawn");
  });

  test("a wolf's step ends once the pack agrees", () => {
    const game = scene("WWSVVVV", { people: [0] })
      .until("werewolf")
      .act(0, { type: "gotIt", count: 1 });
    game.act(1, { type: "kill", target: 3 }).act(0, { type: "kill", target: 4 });
    expect(game.now()).toBe("werewolf");
    expect(game.act(1, { type: "kill", target: 4 }).now()).toBe("seer");
  });

  test("watchers see neither the steps nor their clock", () => {
    const game = scene("WWSVVVV", { people: [2] }).until("seer");
    expect(game.view(2).phase).toEqual({ kind: "night", step: { role: "seer" } });
    expect(game.watched().phase).toEqual({ kind: "night", step: null });
    expect(game.turn()).toMatchObject({ shownTo: "players", awaited: [] });
  });

  test("watchers see the dusk that tells of a lynching, whose length is the same for any card", () => {
    for (const person of [0, 2, 3]) {
      const game = scene("WWSVVVVVV", { people: [person] }).lynch(8);
      expect(game.watched().phase).toEqual({ kind: "night", step: { role: "dusk" } });
      expect(game.turn().ms).toBe(4000);
      expect(game.tick().watched().phase).toEqual({ kind: "night", step: null });
    }
  });

  test("the morning lasts until Ready to vote", () => {
    const game = scene("WWSVVVV", { people: [3] }).until("day");
    expect([game.turn().timers, game.view(3).can]).toEqual([{}, ["ready"]]);
    expect(game.act(3, { type: "ready" }).view(3)).toMatchObject({ phase: { hour: "noon" }, can: [] });
  });

  test("a ballot counts as Ready to vote, and taking none does not", () => {
    const game = scene("WWSVVVV", { people: [3] }).until("day");
    expect(game.act(3, { type: "vote", target: null }).view(3).can).toEqual(["ready"]);
    expect(game.act(3, { type: "vote", target: 0 }).view(3)).toMatchObject({ phase: { hour: "noon" }, can: [] });
  });

  test("the wolves spare the person on their first kill only", () => {
    const game = scene("WWSVVVVVV", { people: [3], noFirstNightKill: true })
      .lynch(8)
      .until("werewolf");
    expect(game.attempt(0, { type: "kill", target: 3 })).toBe("illegal");
    expect(game.kill(7).lynch(6).until("werewolf").attempt(0, { type: "kill", target: 3 })).toBeNull();
  });
});

describe("with no person left alive", () => {
  const lynched = () => scene("WWSVVVVVV", { people: [3] }).lynch(3);

  test("the game waits for the dead to choose", () => {
    const game = lynched();
    expect(game.view(3)).toMatchObject({
      phase: { kind: "still", why: "no-person-alive" },
      can: ["watch", "skip"],
      cards: null,
    });
    expect(game.turn().ms).toBeNull();
  });

  test("watching shows the cards to whoever asked, and the game goes on without standing still again", () => {
    const game = lynched().act(3, { type: "watch" });
    expect(game.view(3)).toMatchObject({ cards: game.state.cards, can: ["skip"] });
    expect([game.watched().cards, game.view(4).cards]).toEqual([null, null]);
    expect(game.until("day").until("dawn").tick().now()).toBe("day");
  });

  test("skipping makes every step a moment long", () => {
    const game = lynched().act(3, { type: "skip" });
    expect(game.until("werewolf").turn().ms).toBe(20);
    expect(game.until("day").watched()).toMatchObject({ hurried: true, phase: { hour: "evening" } });
  });

  test("no card is shown while a person could come back to a living seat", () => {
    const game = scene("WWSVVVVVV", { people: [3, 4] })
      .recast({ people: [3] })
      .lynch(3);
    expect(game.view(3).can).toEqual(["resume", "skip"]);
    expect(game.attempt(3, { type: "watch" })).toBe("silenced");
    expect(game.recast({ people: [3, 4] }).now()).toBe("dusk");
  });

  test("someone who comes back to a living seat stops the hurry", () => {
    const game = scene("WWSVVVVVV", { people: [3, 4] })
      .recast({ people: [3] })
      .lynch(3)
      .act(3, { type: "skip" });
    expect(
      game
        .recast({ people: [3, 4] })
        .until("werewolf")
        .turn().ms,
    ).toBe(45_000);
  });

  test("a Hunter shoots before being offered the cards", () => {
    const game = scene("WWSHVVVVV", { people: [3] }).lynch(3);
    expect([game.view(3).can, game.turn().ms]).toEqual([[], null]);
    expect(game.act(3, { type: "shoot", target: 0 }).view(3).can).toEqual(["watch", "skip"]);
  });
});
