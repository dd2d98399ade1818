import { describe, expect, it } from "vitest";
import { MODES } from "../../shared/modes.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

const remove = (host: Guest, target: Guest) => host.send({ type: "remove", member: target.room.you! });

describe("a host who is watching One Night", () => {
  function watching() {
    const scene = new Scene({ people: 8, settings: { takeTurns: true } });
    scene.match.members[0]!.games = 1;
    const [ann, ben, cy] = scene.start().people as [Guest, Guest, Guest];
    expect(ann.room).toMatchObject({ viewer: { kind: "spectator" }, host: ann.room.you });
    return { ann, ben, cy };
  }

  it("can remove a player who is there", () => {
    const { ann, ben } = watching();
    expect([remove(ann, ben), ben.door?.shut]).toEqual([null, "removed"]);
  });

  it("cannot remove one who is away, and is not offered to", () => {
    const { ann, ben, cy } = watching();
    ben.drop();
    expect(remove(ann, ben)).toBe("not-now");
    expect(ann.room.removable).not.toContain(ben.room.you);
    expect(ann.room.removable).toContain(cy.room.you);
    expect(cy.room.removable).toEqual([]);
  });
});

describe("the room's creator, removed by a stand-in host,", () => {
  it("is not dealt in, but can come back and host again", () => {
    const scene = new Scene();
    const [ann, ben] = scene.people as [Guest, Guest];
    ann.drop();
    scene.pass(30 * SECOND);
    expect([remove(ben, ann), ben.send({ type: "start" })]).toEqual([null, null]);
    expect(ann.connect().send({ type: "comeBack" })).toBeNull();
    expect(scene.host).toBe(ann);
  });

  it("leaves their seat to an AI villager only until they take it back", () => {
    const scene = new Scene().start();
    const [ann, ben] = scene.people as [Guest, Guest];
    ann.drop();
    scene.pass(30 * SECOND);
    remove(ben, ann);
    expect(ben.room.seats[0]!.playedBy).toBe("villager");
    expect(ben.room.removable).not.toContain(ann.room.you);
    ann.connect().send({ type: "comeBack" });
    expect(ben.room.seats[0]!.playedBy).toBe("person");
  });
});

describe("someone whom the host lets back in", () => {
  const readmit = (host: Guest) => host.send({ type: "readmit", member: host.room.removed[0]!.member });

  it.each(MODES)("has their seat, card and score again in %s, though the room is locked", (mode) => {
    const scene = new Scene({ settings: { mode, level: "easy" } });
    scene.match.members[1]!.games = 3;
    const [ann, ben, cy] = scene.start().people as [Guest, Guest, Guest];
    const [game, people] = [ben.replica.game, ann.room.people];
    remove(ann, ben);
    ann.send({ type: "lock", locked: true });
    expect([cy.room.removed, cy.send({ type: "readmit", member: 2 })]).toEqual([[], "host-only"]);
    expect(readmit(ann)).toBeNull();
    expect([ben.replica.game!.own, ben.room.seats[1]!.playedBy]).toEqual([game!.own, "person"]);
    expect(ann.room.people).toEqual(expect.arrayContaining(people));
    expect([ann.room.removed, cy.room.laterNotices]).toMatchObject([[], [{ kind: "readmitted", name: "Ben" }]]);
  });

  it("gets a number if their name was taken, and waits if the room has filled", () => {
    const scene = new Scene({ people: 36 });
    const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
    remove(ann, ben);
    scene.join("Ben");
    expect(readmit(ann)).toBe("full");
    cy.send({ type: "exit" });
    readmit(ann);
    expect(ben.room.people.at(-1)).toMatchObject({ id: ben.room.you, name: "Ben 2" });
  });
});
