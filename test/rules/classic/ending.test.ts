import { describe, expect, test } from "vitest";
import { classicRules as rules } from "../../../worker/rules/classic/index.ts";
import { scene } from "./scene.ts";

describe("the end", () => {
  test("with no Werewolves left the Village's survivors win, and its dead have fallen", () => {
    const game = scene("WWSVVVV").kill(6).lynch(0).kill(2).lynch(1);
    expect(game.watched().phase).toMatchObject({ winner: "village", winners: [3, 4, 5], fallen: [2, 6] });
    expect(rules.winners(game.state)).toEqual([3, 4, 5]);
    expect(rules.turn(game.state)).toBeNull();
  });

  test("parity by night kill ends the game at once", () => {
    const game = scene("WWSVVVV").kill(6).lynch(5).kill(4).until("seer").tick();
    expect(game.watched().phase).toMatchObject({ kind: "result", winner: "wolves", winners: [0, 1] });
  });

  test("parity by lynching ends the game at once", () => {
    const game = scene("WWSVVVV").lynch(6).kill(5).lynch(4);
    expect(game.watched().phase).toMatchObject({ kind: "result", winner: "wolves" });
  });

  test("at the end every card, night and channel is opened", () => {
    const game = scene("WWSVVVV").kill(6).until("seer").act(2, { type: "look", target: 0 }).lynch(0).lynch(1);
    expect(game.watched().cards).toEqual(game.state.cards);
    expect(game.watched().phase).toMatchObject({
      nights: [{ victim: 6, looks: [{ target: 0, wolf: true }] }, { victim: null }],
    });
    expect(rules.audiences(game.state, { kind: "spectator" })).toEqual(["all", "pack", "dead"]);
    expect(rules.isDead(game.state, 6)).toBe(false);
  });
});

describe("the Hunter", () => {
  test("killed at night, has 20 seconds to shoot before the day, with no advice from the dead", () => {
    const game = scene("WWSHVVVVV").kill(3).until("shot");
    expect(game.turn()).toMatchObject({ ms: 20_000, awaited: [3] });
    expect(game.hears(3)).toEqual(["all"]);
    game.act(3, { type: "shoot", target: 0 });
    expect(game.watched().deaths[1]).toMatchObject({ seat: 0, cause: "shot", by: 3 });
    expect([game.now(), game.hears(3)]).toEqual(["day", ["all", "dead"]]);
  });

  test("may hold fire, or be too slow", () => {
    expect(scene("WWSHVVV").lynch(3).act(3, { type: "shoot", target: null }).dead()).toEqual([3]);
    const slow = scene("WWSHVVV").lynch(3).tick();
    expect([slow.now(), slow.attempt(3, { type: "shoot", target: 0 })]).toEqual(["dusk", "silenced"]);
  });

  test("when a lynched Hunter's death would end the game, the shot comes first", () => {
    const game = scene("WWSHVVV").lynch(6).kill(5).lynch(3);
    expect(game.now()).toBe("shot");
    expect(game.act(3, { type: "shoot", target: 0 }).now()).toBe("dusk");
  });

  test("when the pack's kill would end the game, the shot comes first", () => {
    const game = scene("WWSHVVV").kill(6).lynch(0).kill(5).lynch(4).kill(3).until("shot");
    expect(game.act(3, { type: "shoot", target: 1 }).watched().phase).toMatchObject({
      winner: "village",
      winners: [2],
    });
  });

  test("a Hunter who is shot shoots too", () => {
    const game = scene("WWSHHVVVV").lynch(3).act(3, { type: "shoot", target: 4 });
    expect(game.act(4, { type: "shoot", target: 1 }).dead()).toEqual([3, 4, 1]);
  });
});
