import { describe, expect, it } from "vitest";
import { MODES } from "../../shared/modes.ts";
import { nextDeadline } from "../../worker/match/step.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

const UNTIMED = { "one-night": { nightStepSeconds: 15, turnSeconds: null } } as const;
const hosts = (scene: Scene) =>
  scene.people.filter((person) => person.connected && person.replica.room?.can.includes("lock"));
const step = (person: Guest) => (person.oneNight.phase as { step?: string }).step;
const isSpeaking = (person: Guest) => person.oneNight.offer?.type === "speak";

/** Three people, at the start of Ben's turn to speak. */
function bensTurn(settings = {}) {
  const scene = new Scene({ settings }).start();
  const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
  scene.playUntil(() => isSpeaking(ben));
  return { scene, ann, ben, cy, turn: ann.room.turn };
}

describe("the host", () => {
  it("passes on after 30 s away and returns with the creator, so exactly one person has the controls", () => {
    const scene = new Scene();
    const [ann, ben] = scene.people;
    ann!.drop();
    expect(hosts(scene.pass(29 * SECOND))).toEqual([]);
    expect(hosts(scene.pass(SECOND))).toEqual([ben]);
    ann!.connect();
    expect(hosts(scene)).toEqual([ann]);
    expect(ben!.send({ type: "start" })).toBe("host-only");
  });

  it.each(MODES)("whose phone sleeps in mid-round of %s holds nobody up, and catches up on waking", (mode) => {
    const scene = new Scene({ settings: { mode, players: 7, level: "easy" } }).start();
    const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
    scene.playUntil(() => ann.replica.lines.some(({ audience }) => audience === "all"));
    const [{ turn }, seat] = [ann.room, ann.seat];
    ann.drop();
    expect(hosts(scene.pass(30 * SECOND))).toEqual([ben]);
    scene.playUntil(() => ben.room.turn !== turn);
    const said = ({ replica }: Guest) => replica.lines.filter(({ audience }) => audience === "all");
    expect(said(ann).length).toBeLessThan(said(cy).length);
    ann.connect();
    expect([ann.seat, ann.room.turn, said(ann)]).toEqual([seat, cy.room.turn, said(cy)]);
    expect(hosts(scene.playTo("result"))).toEqual([ann]);
  });

  it("passes on at once on Exit, and returns when the creator comes back", () => {
    const scene = new Scene().start().playTo("night");
    const [ann, ben] = scene.people;
    ann!.send({ type: "exit" });
    expect(hosts(scene)).toEqual([ben]);
    ann!.send({ type: "comeBack" });
    expect(hosts(scene.playTo("day"))).toEqual([ann]);
  });

  it("can hand a seat that has been away 60 s to an AI villager, until its owner returns", () => {
    const { scene, ann, ben } = bensTurn(UNTIMED);
    expect(ann.send({ type: "handOver", seat: 2 })).toBe("seat-in-use");
    ben.drop();
    scene.pass(59 * SECOND);
    expect(ann.send({ type: "handOver", seat: 1 })).toBe("too-soon");
    scene.pass(SECOND);
    ann.send({ type: "handOver", seat: 1 });
    scene.pass(4 * SECOND);
    expect(ann.replica.lines.at(-1)).toMatchObject({ seat: 1, text: expect.stringMatching(/\w/) });
    expect(ben.connect().room.seats[1]!.playedBy).toBe("person");
  });

  it("can do the same for a seat that is connected but overdue", () => {
    const { scene, ann, ben } = bensTurn(UNTIMED);
    expect(ann.room.overdue).toEqual([{ seat: 1, from: scene.now + 60 * SECOND }]);
    scene.pass(60 * SECOND);
    ann.send({ type: "handOver", seat: 1 });
    expect(ben.play({ type: "pass" })).toBe("not-your-seat");
    ben.send({ type: "comeBack" });
    expect(ben.play({ type: "pass" })).toBeNull();
  });
});

describe("someone disconnected", () => {
  it("gets 45 s more to speak, once a game", () => {
    const { scene, ann, ben, turn } = bensTurn();
    ben.drop();
    scene.pass(104 * SECOND);
    expect(ann.room).toMatchObject({ turn, clock: { extended: true } });
    scene.pass(SECOND);
    expect(ann.replica.lines.at(-1)).toMatchObject({ seat: 1, text: "", away: true });
    scene.playTo("vote").pass(60 * SECOND);
    expect(ann.phase).toBe("result");
  });

  it("has their ballot cast by a stand-in, and tagged so", () => {
    const scene = new Scene().start().playTo("vote");
    scene.people[1]!.drop();
    const { phase } = scene.playTo("result").host.oneNight;
    expect(phase.kind === "result" && phase.ballots.map(({ standIn }) => standIn)).toEqual([
      false,
      true,
      false,
      false,
      false,
    ]);
  });

  it("holds up a night step for 45 s, once a night, and is not named until dawn", () => {
    const scene = new Scene().start().playTo("night");
    const [ann, ben] = scene.people as [Guest, Guest];
    ben.frames.length = 0;
    ann.drop();
    expect(ben.frames).toEqual([]);
    scene.pass(59 * SECOND);
    expect([step(ben), ben.room.away, ben.room.host]).toEqual(["werewolf", [], ann.room.you]);
    expect(step(scene.pass(SECOND).people[1]!)).toBe("seer");
    expect(step(scene.pass(15 * SECOND).people[1]!)).toBe("robber");
    scene.pass(30 * SECOND);
    expect(ben.room).toMatchObject({ away: [{ member: ann.room.you }], host: ben.room.you });
  });

  it("cannot be found out at night by a host who tries to hand seats over", () => {
    const scene = new Scene({ settings: { "one-night": { nightStepSeconds: 30, turnSeconds: 60 } } });
    const [ann, ben] = scene.start().playTo("night").people as [Guest, Guest];
    const tries = () => [1, 2].map((seat) => ann.send({ type: "handOver", seat }));
    ben.drop();
    expect(tries()).toEqual(["seat-in-use", "seat-in-use"]);
    scene.pass(60 * SECOND);
    expect(tries()).toEqual(["seat-in-use", "seat-in-use"]);
  });

  it("who returns during that wait gets one step to act, not the whole wait", () => {
    const scene = new Scene().start().playTo("night");
    const ben = scene.people[1]!;
    ben.drop();
    scene.pass(20 * SECOND);
    expect(ben.connect().room.clock!.endsAt).toBe(scene.now + 15 * SECOND);
  });

  it("is still online and can act while a second tab is open", () => {
    const { scene, ann, ben } = bensTurn();
    const first = [...scene.sockets].find(({ key }) => key === ben.key)!;
    ben.connect();
    scene.sockets.delete(first);
    scene.handle({ kind: "wake" });
    expect([ann.room.away, ben.play({ type: "pass" })]).toEqual([[], null]);
  });
});

it("someone who is connected and lets their turn run out has passed", () => {
  const { scene, ann } = bensTurn();
  scene.pass(60 * SECOND);
  expect(ann.replica.lines.at(-1)).toMatchObject({ seat: 1, text: "" });
  expect(ann.replica.lines.at(-1)).not.toHaveProperty("away");
});

it("a roll call from a guest or from the door is acknowledged, and leaves nothing to store or to wake for", () => {
  const scene = new Scene();
  const [ann, ben] = scene.people as [Guest, Guest];
  const callers = [ben, scene.visitor()];
  const before = scene.pass(60 * SECOND).match;
  ann.frames.length = 0;
  expect(callers.map((caller) => caller.send({ type: "rollCall" }))).toEqual([null, null]);
  expect([scene.match, ann.frames, nextDeadline(scene.match)]).toEqual([before, [], null]);
});

it("a match with nobody connected stands still, and gives whoever returns a full turn", () => {
  const { scene, ben, turn } = bensTurn();
  scene.pass(50 * SECOND);
  for (const person of scene.people) person.drop();
  expect(nextDeadline(scene.match)).toBeNull();
  scene.pass(5000 * SECOND);
  expect(ben.connect().room).toMatchObject({ turn, clock: { endsAt: scene.now + 60 * SECOND } });
});

it.each(["one-night", "classic"] as const)("morning comes in %s though every person idles", (mode) => {
  const scene = new Scene({ people: 7, settings: { mode } }).start().pass(135 * SECOND);
  expect(scene.host.phase).toBe("day");
});

it("after two minutes of an untimed turn, any other player may move the game on", () => {
  const { scene, ben, cy, turn } = bensTurn(UNTIMED);
  expect(cy.send({ type: "moveOn" })).toBe("too-soon");
  scene.pass(120 * SECOND);
  expect([ben.send({ type: "moveOn" }), cy.send({ type: "moveOn" })]).toEqual(["not-now", null]);
  expect(cy.room.turn).not.toBe(turn);
});

it("nobody can move the game on past their own ballot", () => {
  const scene = new Scene({ settings: UNTIMED }).start();
  const ben = scene.people[1]!;
  scene.playTo("vote").pass(120 * SECOND);
  expect([ben.room.moveOnAt, ben.send({ type: "moveOn" })]).toEqual([null, "not-now"]);
  ben.play({ type: "vote", target: 0 });
  expect([ben.send({ type: "moveOn" }), ben.phase]).toEqual([null, "result"]);
});

describe("a pause", () => {
  it("stops the clock and the moves, and gives back the time that was left", () => {
    const { scene, ann, ben } = bensTurn();
    scene.pass(20 * SECOND);
    ann.send({ type: "pause", paused: true });
    scene.pass(100 * SECOND);
    expect(ben.play({ type: "pass" })).toBe("paused");
    ann.send({ type: "pause", paused: false });
    expect(ben.room.clock!.endsAt).toBe(scene.now + 40 * SECOND);
  });

  it("asked for at night takes effect at dawn, and any player may end it after two minutes", () => {
    const scene = new Scene().start().playTo("night");
    const [ann, ben] = scene.people as [Guest, Guest];
    ann.send({ type: "pause", paused: true });
    expect(ben.room.pause).toBe("at-dawn");
    scene.pass(180 * SECOND);
    expect([ben.phase, ben.room.pause, ben.replica.lines]).toEqual(["day", "paused", []]);
    expect([ben.send({ type: "moveOn" }), ben.room.pause]).toEqual([null, "none"]);
  });
});

describe("an action", () => {
  it("sent twice is applied once, and acknowledged both times", () => {
    const { ann, ben, turn } = bensTurn();
    const speak = () => ben.play({ type: "speak", text: "Once only." }, { id: "same", turn });
    expect([speak(), speak()]).toEqual([null, null]);
    expect(ann.replica.lines.filter(({ text }) => text === "Once only.")).toHaveLength(1);
  });

  it("that lands just after its turn is refused, even if the alarm is late", () => {
    const { scene, ben, turn } = bensTurn();
    scene.now += 60 * SECOND;
    expect(ben.play({ type: "speak", text: "Wait!" }, { turn })).toBe("too-late");
    scene.playUntil(() => isSpeaking(ben));
    expect(ben.play({ type: "speak", text: "Wait!" }, { turn })).toBe("too-late");
  });

  it("that holds good in any turn is still refused in the next game", () => {
    const scene = new Scene().start();
    const ben = scene.people[1]!;
    const { turn } = ben.room;
    scene.playTo("result").start();
    const opening = ben.room.turn;
    scene.playTo("day");
    expect(ben.play({ type: "gotIt", count: 0 }, { turn })).toBe("too-late");
    expect(ben.play({ type: "gotIt", count: 0 }, { turn: opening })).toBeNull();
  });

  it("that is refused changes nothing and is told to nobody else", () => {
    const { scene, ann, ben, cy } = bensTurn();
    const before = scene.match;
    ann.frames.length = 0;
    expect([
      cy.play({ type: "pass" }),
      cy.send(cy.move({ type: "pass" }, 1)),
      ben.play({ type: "speak", text: " \u200b " }),
      ben.play({ type: "speak", text: "x".repeat(501) }),
      ben.send({ type: "rename", profile: { name: "x".repeat(21) } }),
    ]).toEqual(["not-your-turn", "not-your-seat", "statement-empty", "statement-too-long", "name-too-long"]);
    expect([scene.match, ann.frames]).toEqual([before, []]);
  });
});
