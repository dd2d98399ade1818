import { describe, expect, it } from "vitest";
import { MODES } from "../../shared/modes.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

describe.each(MODES)("Exit from %s", (mode) => {
  const settings = { mode, level: "easy" } as const;

  it("alone, leaves the game waiting, with the seat and the turn still the player's", () => {
    const scene = new Scene({ people: 1, settings }).start();
    const ann = scene.host;
    const { game, room } = ann.replica;
    expect([room!.onExit, ann.send({ type: "exit" })]).toEqual(["game-waits", null]);
    ann.drop();
    scene.pass(600 * SECOND);
    expect(ann.glance()).toMatchObject({ yourTurn: true, people: ["Ann"] });
    expect([ann.connect().replica.game, ann.room.can]).toEqual([game, room!.can]);
  });

  it("in company, gives the seat to an AI villager, and it is not the owner's turn until they take it back", () => {
    const scene = new Scene({ people: 2, settings }).start();
    const [ann, ben] = scene.people as [Guest, Guest];
    scene.playUntil(() => ben.replica.game!.offer?.type === "vote" && ann.replica.game!.offer?.type === "vote");
    const { own, offer } = ben.replica.game!;
    expect([ben.room.onExit, ben.send({ type: "exit" }), ann.room.onExit]).toEqual([
      "villager-plays",
      null,
      "game-waits",
    ]);
    expect([ann.room.seats[1]!.playedBy, ben.replica.game!.offer, ben.glance().yourTurn]).toEqual([
      "villager",
      null,
      false,
    ]);
    ben.send({ type: "comeBack" });
    expect(ben.replica.game).toMatchObject({ own, offer });
  });

  it("keeps the game that an AI villager finishes out of the score, and out of the player's own result", () => {
    const scene = new Scene({ settings }).start();
    const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
    ben.send({ type: "exit" });
    scene.playTo("result", [ann, cy]);
    ben.send({ type: "comeBack" });
    expect(ann.room.people.map(({ games }) => games)).toEqual([1, 0, 1]);
    const { winner, winners } = ann.replica.game!.phase as { winner: string; winners: number[] };
    expect(ann.glance()).toMatchObject({ stage: "over", result: { winner, won: winners.includes(0) } });
    expect(ben.glance().result).toEqual({ winner, won: false });
  });

  it("leaves a way back into a locked room, from its lobby or from watching", () => {
    const scene = new Scene({ settings });
    const ben = scene.people[1]!;
    const join = { type: "join", profile: { name: "Ben" } } as const;
    scene.host.send({ type: "lock", locked: true });
    ben.send({ type: "exit" });
    expect(ben.door).toMatchObject({ shut: null, released: true });
    scene.start();
    expect([ben.send(join), ben.room.onExit, ben.send({ type: "exit" }), ben.send(join)]).toEqual([
      null,
      "game-goes-on",
      null,
      null,
    ]);
    expect(scene.visitor().send(join)).toBe("locked");
  });
});
