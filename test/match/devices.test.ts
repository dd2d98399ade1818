import { describe, expect, it } from "vitest";
import { LIMITS } from "../../shared/limits.ts";
import { MODES } from "../../shared/modes.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

function underWay() {
  const scene = new Scene({ settings: { "one-night": { nightStepSeconds: 15, turnSeconds: null } } })
    .start()
    .playTo("vote");
  const [ann, ben] = scene.people as [Guest, Guest];
  return { scene, ann, ben, phone: scene.visitor(), token: scene.token() };
}

/** Ben's browser has lost its storage, and he has asked for his seat from `phone`. */
function requested() {
  const table = underWay();
  table.ben.drop();
  table.phone.send({ type: "claim", member: table.ben.room.you! });
  const answer = (approve: boolean, by = table.ann) =>
    by.send({ type: "answerClaim", claim: table.ann.room.claims[0]!.id, approve });
  return { ...table, answer };
}

describe("a link to another device", () => {
  it("opens the same seat there, once, and both devices then work", () => {
    const { scene, ben, phone, token } = underWay();
    ben.send({ type: "linkDevice", token });
    expect(phone.send({ type: "redeem", token })).toBeNull();
    expect(scene.visitor().send({ type: "redeem", token })).toBe("link-spent");
    phone.play({ type: "vote", target: 0 });
    expect(ben.oneNight.own!.ballot).toBe(0);
    expect(phone.replica).toEqual(ben.replica);
  });

  it("lasts five minutes", () => {
    const { scene, ben, phone, token } = underWay();
    ben.send({ type: "linkDevice", token });
    scene.pass(300 * SECOND);
    expect(phone.send({ type: "redeem", token })).toBe("link-spent");
  });

  it("works on a device that is inside under another name, which is then gone", () => {
    const { scene, ann, ben, token } = underWay();
    const laptop = scene.join("Ben");
    ben.send({ type: "linkDevice", token });
    const redeem = () => laptop.send({ type: "redeem", token }, { id: "once" });
    expect([redeem(), redeem()]).toEqual([null, null]);
    expect(laptop.replica).toEqual(ben.replica);
    expect(ann.room.people.map(({ name }) => name)).toEqual(["Ann", "Ben", "Cy"]);
  });

  it("leaves the seat that such a device had to an AI villager, and it can be asked for", () => {
    const { scene, ann, ben, phone, token } = underWay();
    const cy = scene.people[2]!;
    ben.send({ type: "linkDevice", token });
    cy.send({ type: "redeem", token });
    expect([cy.seat, ann.room.seats[2]!.playedBy]).toEqual([1, "villager"]);
    expect(phone.door.claimable).toMatchObject([{ name: "Cy" }]);
  });

  it("takes the draft and notebook to that device alone, and the room then forgets them", () => {
    const { scene, ben, phone, token } = underWay();
    const stranger = scene.visitor();
    ben.send({ type: "linkDevice", token, memory: "I suspect Cy" });
    phone.send({ type: "redeem", token });
    phone.drop();
    expect(phone.connect().room.handoff).toMatchObject({ memory: "I suspect Cy" });
    expect([...scene.people, stranger].flatMap(({ frames }) => frames).join()).not.toContain("I suspect Cy");
    phone.play({ type: "vote", target: 0 });
    expect(JSON.stringify(scene.match)).not.toContain("I suspect Cy");
  });

  it("refuses a draft and notebook over the limit, and drops those of a link that was never used", () => {
    const { scene, ben, token } = underWay();
    const link = (memory: string) => ben.send({ type: "linkDevice", token, memory });
    const most = "é".repeat(LIMITS.handoffBytes / 2);
    expect([link(`${most}.`), link(most)]).toEqual(["handoff-too-large", null]);
    scene.pass(300 * SECOND).visitor();
    expect(JSON.stringify(scene.match)).not.toContain(most);
  });

  it("can be followed by signing the others out", () => {
    const { ben, phone, token } = underWay();
    ben.send({ type: "linkDevice", token });
    phone.send({ type: "redeem", token });
    const vote = ben.move({ type: "vote", target: 0 });
    phone.send({ type: "signOutOthers" });
    expect([ben.replica.game, ben.send(vote), phone.room.devices]).toEqual([null, "not-a-member", 1]);
  });
});

describe("a request for a seat", () => {
  it("is refused while its owner is connected, and lapses when they return", () => {
    const { ann, ben, phone } = requested();
    expect(phone.send({ type: "claim", member: ann.room.you! })).toBe("seat-in-use");
    ben.connect();
    expect([ann.room.claims, phone.door.claiming]).toEqual([[], null]);
  });

  it("needs 60 s away and another seated person, and the table is told", () => {
    const { scene, ann, ben, phone, answer } = requested();
    expect(answer(true)).toBe("too-soon");
    scene.pass(60 * SECOND);
    expect(answer(true, scene.join("Watcher"))).toBe("not-now");
    expect(phone.replica.game).toBeNull();
    answer(true);
    expect(phone.oneNight.own).toEqual(ben.oneNight.own);
    expect(ann.room.notices).toMatchObject([{ kind: "seat-claimed", name: "Ben" }]);
  });

  it("can be turned down", () => {
    const { phone, answer } = requested();
    answer(false);
    expect(phone.door.claiming).toBeNull();
  });

  it("that was withdrawn can no longer be approved", () => {
    const { scene, ann, phone } = requested();
    const approval = { type: "answerClaim", claim: ann.room.claims[0]!.id, approve: true } as const;
    scene.pass(60 * SECOND);
    phone.send({ type: "withdrawClaim" });
    expect([ann.room.claims, ann.send(approval), phone.door.claiming]).toEqual([[], "too-late", null]);
  });

  it.each(MODES)("is known to have nobody to approve it in a solo game of %s, watched or not", (mode) => {
    const scene = new Scene({ people: 1, settings: { mode } }).start();
    scene.people[0]!.drop();
    expect(scene.visitor().door.claimable).toMatchObject([{ name: "Ann", alone: true }]);
    expect(scene.join("Wyn").room.claimable).toMatchObject([{ name: "Ann", alone: true }]);
    expect(requested().phone.door.claimable[0]).not.toHaveProperty("alone");
  });

  it("is revoked by the old secret, whatever the new device has done since", () => {
    const { scene, ann, ben, phone, token, answer } = requested();
    scene.pass(60 * SECOND);
    answer(true);
    phone.send({ type: "signOutOthers" });
    phone.send({ type: "linkDevice", token });
    expect(ben.connect().seat).toBe(1);
    expect([phone.replica.game, phone.send({ type: "redeem", token })]).toEqual([null, "link-spent"]);
    expect(ann.room.notices.at(-1)).toMatchObject({ kind: "claim-revoked" });
  });

  it("stands for good once the game has ended", () => {
    const { scene, ann, ben, phone, answer } = requested();
    scene.pass(60 * SECOND);
    answer(true);
    scene.playTo("result", [ann, phone, scene.people[2]!]);
    expect([ben.connect().replica.room, phone.seat]).toEqual([null, 1]);
  });
});

it("a request does not tell who reconnected at night, and is answered at dawn", () => {
  const [back, stillAway] = [true, false].map((returns) => {
    const scene = new Scene().start();
    const [ann, ben] = scene.people as [Guest, Guest];
    const phone = scene.visitor();
    ben.drop();
    phone.send({ type: "claim", member: ben.room.you! });
    const claim = ann.room.claims[0]!.id;
    scene.pass(61 * SECOND);
    if (returns) ben.connect();
    ann.send({ type: "answerClaim", claim, approve: true });
    const night = [...ann.frames, ...phone.frames];
    expect(ann.phase).toBe("night");
    scene.playTo("day");
    return { night, atDawn: [ann.room.claims.length, phone.replica.door?.claiming] };
  });
  expect(back!.night).toEqual(stillAway!.night);
  expect([back!.atDawn, stillAway!.atDawn]).toEqual([
    [0, null],
    [1, 2],
  ]);
});

describe("someone who lost their browser at night and came in as a watcher", () => {
  function watching() {
    const scene = new Scene({ settings: { "one-night": { nightStepSeconds: 15, turnSeconds: null } } });
    const [ann, ben] = scene.start().playTo("night").people as [Guest, Guest];
    ben.drop();
    const phone = scene.join("Ben");
    expect(phone.room.claimable).toEqual([]);
    scene.playTo("day").pass(60 * SECOND);
    expect(phone.send({ type: "claim", member: ben.room.you! })).toBeNull();
    const approval = { type: "answerClaim", claim: ann.room.claims[0]!.id, approve: true } as const;
    return { scene, ann, ben, phone, approval };
  }

  it("gets their seat back by day, and the watcher is forgotten", () => {
    const { ann, ben, phone, approval } = watching();
    expect(phone.room).toMatchObject({ claimable: [{ name: "Ben" }], claiming: ben.room.you });
    ann.send(approval);
    expect([phone.seat, phone.oneNight.own!.dealt]).toEqual([1, ben.oneNight.own!.dealt]);
    expect(ann.room.people.map(({ name }) => name)).toEqual(["Ann", "Ben", "Cy"]);
    expect([phone.room.claimable, phone.send({ type: "claim", member: 1 })]).toEqual([[], "already-here"]);
  });

  it("can withdraw the request", () => {
    const { ann, phone, approval } = watching();
    phone.send({ type: "withdrawClaim" });
    expect([phone.room.claiming, ann.send(approval)]).toEqual([null, "too-late"]);
  });

  it("loses the request on being removed", () => {
    const { ann, phone, approval } = watching();
    ann.send({ type: "remove", member: phone.room.you! });
    expect(ann.send(approval)).toBe("too-late");
  });

  it("cannot approve it themselves after the game, and loses it on being dealt in", () => {
    const { scene, ann, phone, approval } = watching();
    ann.send({ type: "handOver", seat: 1 });
    scene.playTo("result");
    expect([ann.room.claims.length, phone.send(approval)]).toEqual([1, "too-late"]);
    ann.send({ type: "start", away: "keep" });
    expect(ann.send(approval)).toBe("too-late");
  });
});
