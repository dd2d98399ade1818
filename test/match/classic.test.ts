import { describe, expect, it } from "vitest";
import { CLASSIC_DEFAULTS } from "../../shared/classic/options.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

/** Nine people, who have just lynched Ann, the room's creator. Night is falling. */
function lynching() {
  const scene = new Scene({ people: 9, settings: { mode: "classic" } }).start().playTo("day");
  const [ann, ben, ...rest] = scene.people as [Guest, Guest, ...Guest[]];
  for (const voter of rest) if (voter.phase === "day") voter.play({ type: "vote", target: 0 });
  expect(ben.classic.living).not.toContain(0);
  return { scene, ann, ben };
}

/** The morning after. */
function afterALynching() {
  const { scene, ann } = lynching();
  scene.playTo("day");
  return { scene, ann, living: scene.people.find((person) => person.classic.living.includes(person.seat!))! };
}

describe("the dead", () => {
  it("reach the living by no route, even after leaving and coming back", () => {
    const { ann, living } = afterALynching();
    living.frames.length = 0;
    ann.send({ type: "exit" });
    ann.drop();
    ann.connect().send({ type: "comeBack" });
    const refusals = [
      ann.play({ type: "speak", to: "all", text: "It is Ben!" }),
      ann.play({ type: "vote", target: living.seat }),
      ann.send({ type: "rename", profile: { name: "It is Ben" } }),
      ann.send({ type: "pause", paused: true }),
    ];
    expect(refusals).not.toContain(null);
    expect(ann.play({ type: "speak", to: "dead", text: "It is Ben!" })).toBeNull();
    expect(ann.send({ type: "inviteTheDead", code: "AAAAAAA" })).toBeNull();
    expect([ann.room.furtherVillage, living.frames]).toEqual(["AAAAAAA", []]);
  });

  it("lose the host's role the moment they die, though night falls", () => {
    const { scene, ann, ben } = lynching();
    expect([ben.phase, scene.host === ben]).toEqual(["night", true]);
    expect(ann.send({ type: "lock", locked: true })).toBe("host-only");
  });

  it("who host while the living are away cannot remove them", () => {
    const { scene, ann, living } = afterALynching();
    for (const person of scene.people) if (person !== ann) person.drop();
    expect(scene.pass(30 * SECOND).match.host).toBe(ann.room.you);
    expect(ann.send({ type: "remove", member: living.room.you! })).toBe("not-now");
    expect(living.connect().room.can).toContain("remove");
  });

  it("answer a claim on a living seat only when nobody living is there", () => {
    const { scene, ann, living } = afterALynching();
    const phone = scene.visitor();
    living.drop();
    phone.send({ type: "claim", member: living.room.you! });
    expect(ann.room.claims).toEqual([]);
    for (const person of scene.people) if (person !== ann && person.connected) person.drop();
    scene.pass(60 * SECOND);
    expect(ann.send({ type: "answerClaim", claim: ann.room.claims[0]?.id ?? 0, approve: true })).toBeNull();
    expect(phone.seat).toBe(living.seat);
  });

  it("get a lost seat back from the other dead, and the living hear nothing of it", () => {
    const { scene, ann, living } = afterALynching();
    const fellow = scene.people.find(({ seat }) => seat !== 0 && !ann.classic.living.includes(seat!))!;
    const phone = scene.visitor();
    living.frames.length = 0;
    ann.drop();
    expect(phone.send({ type: "claim", member: ann.room.you! })).toBeNull();
    const approval = { type: "answerClaim", claim: fellow.room.claims[0]!.id, approve: true } as const;
    expect(fellow.send(approval)).toBe("too-soon");
    expect(living.frames).toEqual([]);
    scene.pass(60 * SECOND);
    expect(living.send(approval)).toBe("too-late");
    living.frames.length = 0;
    expect([fellow.send(approval), phone.seat]).toEqual([null, 0]);
    expect([ann.connect().seat, phone.seat, living.frames]).toEqual([0, null, []]);
  });

  it("can be asked for at the door whether or not they are connected, but are vouched for only when away", () => {
    const { scene, ann } = afterALynching();
    const fellow = scene.people.find(({ seat }) => seat !== 0 && !ann.classic.living.includes(seat!))!;
    const phone = scene.visitor();
    expect(phone.door.claimable).toContainEqual(expect.objectContaining({ name: "Ann", dead: true, from: 0 }));
    phone.send({ type: "claim", member: ann.room.you! });
    expect([phone.door.claiming, fellow.room.claims]).toEqual([ann.room.you, []]);
    ann.drop();
    expect(fellow.room.claims).toMatchObject([{ member: ann.room.you, from: scene.now + 60 * SECOND }]);
  });

  it("are not told that an AI villager will play their seat", () => {
    const { ann, living } = afterALynching();
    expect([ann.room.onExit, living.room.onExit]).toEqual(["game-goes-on", "villager-plays"]);
  });

  it("get the host's role back when the game is over", () => {
    const { scene, ann } = afterALynching();
    expect(scene.host).not.toBe(ann);
    expect(scene.playTo("result").host).toBe(ann);
  });
});

it("the night's one wait for someone disconnected is spent on a step in which a role acts, never on dusk", () => {
  const scene = new Scene({ settings: { mode: "classic" } }).start().playTo("night");
  const [ann, ben] = scene.people as [Guest, Guest];
  ben.drop();
  expect(scene.pass(4 * SECOND).host.classic.phase).toMatchObject({ step: { role: "werewolf" } });
  scene.pass(45 * SECOND);
  expect([ann.classic.phase, ann.room.clock]).toMatchObject([{ step: { role: "werewolf" } }, { extended: true }]);
});

it("someone who was slow with their card is no longer overdue once they speak or vote", () => {
  const scene = new Scene({ settings: { mode: "classic" } }).start().pass(135 * SECOND);
  const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
  expect(ann.room.overdue.map(({ seat }) => seat)).toEqual([1, 2]);
  ben.play({ type: "speak", to: "all", text: "Here I am." });
  cy.play({ type: "vote", target: 0 });
  expect([ann.room.overdue, ann.send({ type: "handOver", seat: 1 })]).toEqual([[], "seat-in-use"]);
});

it("a spectator's name does not reach the table until the end", () => {
  const { scene, living } = afterALynching();
  const watcher = scene.join("Ben is a wolf");
  watcher.drop();
  scene.visitor().frames.forEach((frame) => void expect(frame).not.toContain("is a wolf"));
  expect(living.frames.join()).not.toContain("is a wolf");
  expect(watcher.room.people.at(-1)!.name).toBe("Ben is a wolf");
  scene.playTo("result");
  expect(living.room.people.at(-1)!.name).toBe("Ben is a wolf");
});

it("a spectator's name can be taken meanwhile, and it is the spectator who gets the number at the end", () => {
  const { scene, living } = afterALynching();
  const watchers = [scene.join("Wyn"), scene.join("wyn")];
  living.send({ type: "rename", profile: { name: "Wyn" } });
  const names = () => [living, ...watchers].map(({ room }) => room.people.find(({ id }) => id === room.you)!.name);
  expect(names()).toEqual(["Wyn", "Wyn", "wyn"]);
  scene.playTo("result");
  expect(names()).toEqual(["Wyn", "Wyn 2", "wyn 3"]);
});

describe("a moderator", () => {
  function moderated() {
    const scene = new Scene({ settings: { mode: "classic", moderator: "volunteer" } });
    const [ann, ben] = scene.people as [Guest, Guest];
    ann.send({ type: "addPhoneless", name: "Gran" });
    expect(ann.send({ type: "start" })).toBe("no-volunteer");
    ben.send({ type: "volunteer", willing: true });
    scene.start();
    const next = () => ben.play({ type: "next" });
    return { scene, ann, ben, next };
  }

  it("takes no seat, sees all cards, and alone is given the day's deadline", () => {
    const { ann, ben, next } = moderated();
    expect(ben.room.seats.slice(0, 3).map(({ name }) => name)).toEqual(["Ann", "Cy", "Gran"]);
    expect([ben.classic.cards?.length, ann.classic.cards]).toEqual([7, null]);
    while (ben.phase !== "day") expect(next()).toBeNull();
    expect([600_000, 900_000]).toContain(ben.room.clock!.ms);
    expect(ann.frames.join()).not.toContain("endsAt");
  });

  it("acts for a player without a phone, who never counts as disconnected", () => {
    const { scene, ann, ben, next } = moderated();
    while (ben.phase !== "day") next();
    expect(ann.send(ann.move({ type: "vote", target: 1 }, 2))).toBe("not-your-seat");
    expect(ben.send(ben.move({ type: "vote", target: 1 }, 2))).toBeNull();
    expect(ann.classic.ballots).toContainEqual({ seat: 2, target: 1 });
    expect(scene.pass(SECOND).host.room.away).toEqual([]);
  });

  it("whose phone dies at night can ask for their place from another", () => {
    const { scene, ben, next } = moderated();
    while (ben.phase !== "night") next();
    ben.drop();
    expect(scene.visitor().send({ type: "claim", member: ben.room.you! })).toBeNull();
  });

  it("is replaced by the app on Exit, and sees no cards on returning", () => {
    const { scene, ann, ben } = moderated();
    ben.send({ type: "exit" });
    expect(ann.room).toMatchObject({ moderator: null, seats: { 2: { playedBy: "villager" } } });
    ben.send({ type: "comeBack" });
    expect(ben.classic.cards).toBeNull();
    expect(scene.playTo("result").host.phase).toBe("result");
  });

  it("who leaves after everyone has seen their card is not waited for", () => {
    const { scene, ann, ben } = moderated();
    for (const player of [ann, scene.people[2]!]) player.play({ type: "enter" });
    ben.send(ben.move({ type: "enter" }, 2));
    ben.send({ type: "exit" });
    expect(ann.phase).toBe("night");
  });

  it("can be dealt, and is needed for a player without a phone", () => {
    const scene = new Scene({ settings: { mode: "classic" } });
    scene.host.send({ type: "addPhoneless", name: "Gran" });
    expect(scene.host.send({ type: "start" })).toBe("needs-moderator");
    scene.host.send({ type: "configure", settings: { moderator: "dealt" } });
    expect(scene.start().people.filter(({ room }) => room.viewer.kind === "moderator")).toHaveLength(1);
  });
});

it("an untimed day that is spoken aloud cannot be cut short by one player after two silent-looking minutes", () => {
  const classic = { ...CLASSIC_DEFAULTS, timedDays: false };
  const scene = new Scene({ people: 7, settings: { mode: "classic", talk: "aloud", classic } }).start().playTo("day");
  const ben = scene.people[1]!;
  scene.pass(14 * 60 * SECOND);
  expect(ben.send({ type: "moveOn" })).toBe("too-soon");
  scene.pass(60 * SECOND);
  expect(ben.send({ type: "moveOn" })).toBeNull();
});
