import { describe, expect, it } from "vitest";
import { CLASSIC_DEFAULTS } from "../../shared/classic/options.ts";
import { LIMITS, TIMEOUTS } from "../../shared/limits.ts";
import type { Job, Match } from "../../worker/match/state.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

const names = (people: { name: string }[]) => people.map(({ name }) => name);
const personsSeated = (scene: Scene) => names(scene.host.room.seats.filter(({ member }) => member !== null));

describe("joining", () => {
  it("names that differ only by case or spaces are made distinct, from each other and from AI villagers", () => {
    const scene = new Scene({ people: 1 });
    for (const name of ["ann", " A N N ", "Bram"]) scene.join(name);
    expect(names(scene.host.room.people)).toEqual(["Ann", "ann 2", "A N N 3", "Bram"]);
    const seats = scene.start().host.room.seats;
    expect(new Set(names(seats)).size).toBe(5);
    scene.host.send({ type: "rename", profile: { name: seats[4]!.name } });
    expect(scene.host.room.seats[0]!.name).toBe(`${seats[4]!.name} 2`);
  });

  it("a player who drops from a full room gets back in, and only newcomers are told that it is full", () => {
    const scene = new Scene({ people: LIMITS.peoplePerRoom });
    const [, ben] = scene.people;
    ben!.drop();
    const late = scene.visitor();
    expect([late.door.shut, late.send({ type: "join", profile: { name: "Late" } })]).toEqual(["full", "full"]);
    expect(ben!.connect().room.people).toHaveLength(LIMITS.peoplePerRoom);
  });

  it("someone who has been gone for half an hour gives way in a full room, and can join again when there is space", () => {
    const scene = new Scene({ people: LIMITS.peoplePerRoom });
    const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
    const late = scene.visitor();
    for (const person of [ann, cy]) person.drop();
    scene.pass(SECOND);
    ben.drop();
    scene.pass(TIMEOUTS.longGone - 2 * SECOND);
    expect(late.door.shut).toBe("full");
    scene.pass(SECOND);
    expect(late.door.shut).toBeNull();
    expect(late.send({ type: "join", profile: { name: "Late" } })).toBeNull();
    expect(names(late.room.people).slice(0, 3)).toEqual(["Ann", "Ben", "Di"]);
    ben.connect();
    expect(cy.connect().door).toMatchObject({ shut: "full", released: true });
  });

  it("a locked room keeps out newcomers and screens, but not its own", () => {
    const scene = new Scene();
    scene.host.send({ type: "lock", locked: true });
    const late = scene.visitor();
    expect([late.send({ type: "join", profile: { name: "Late" } }), late.send({ type: "showTable" })]).toEqual([
      "locked",
      "locked",
    ]);
    scene.people[1]!.drop();
    expect(scene.people[1]!.connect().room.you).not.toBeNull();
  });

  it("a table screen that was switched off gives its place to a new one", () => {
    const scene = new Scene();
    const screens = Array.from({ length: LIMITS.screensPerRoom + 1 }, () => scene.visitor());
    expect(screens.map((screen) => screen.send({ type: "showTable" })).slice(-2)).toEqual([null, "too-many-screens"]);
    screens[0]!.drop();
    expect(screens.at(-1)!.send({ type: "showTable" })).toBeNull();
  });

  it("a removed player is told, stays out, and leaves their seat to an AI villager", () => {
    const scene = new Scene().start();
    const ben = scene.people[1]!;
    scene.host.send({ type: "remove", member: ben.room.you! });
    expect(ben.replica).toMatchObject({ room: null, game: null, door: { shut: "removed" } });
    expect(ben.send({ type: "join", profile: { name: "Ben" } })).toBe("removed");
    expect(scene.host.room.seats[1]!.playedBy).toBe("villager");
  });
});

describe("starting", () => {
  it("Players follows the head count unless the host sets it", () => {
    const scene = new Scene({ people: 2 });
    expect(scene.host.room.players).toBe(5);
    for (const name of "CDEF") scene.join(name);
    expect(scene.host.room.players).toBe(6);
    expect(scene.host.send({ type: "configure", settings: { players: 8 } })).toBe("bad-player-count");
    scene.host.send({ type: "configure", settings: { players: 7 } });
    expect(scene.start().host.room.seats).toHaveLength(7);
  });

  it.each([
    ["keep", ["Ann", "Ben"]],
    ["drop", ["Ann"]],
  ] as const)(
    "the host must say what becomes of the disconnected (%s), and those who left are not dealt in",
    (away, seated) => {
      const scene = new Scene();
      scene.people[1]!.drop();
      scene.people[2]!.send({ type: "exit" });
      expect(scene.host.send({ type: "start" })).toBe("people-away");
      scene.host.send({ type: "start", away });
      expect(personsSeated(scene)).toEqual(seated);
    },
  );

  it("a deck that one side has already won is refused, with the reason", () => {
    const cultist = { role: "write-in", name: "Cultist", text: "", side: "wolves" } as const;
    const classic = { ...CLASSIC_DEFAULTS, blanks: [cultist, cultist] };
    const scene = new Scene({ settings: { mode: "classic", moderator: "dealt", classic } });
    expect(scene.host.send({ type: "start" })).toBe("deck-decided");
  });

  it("after two minutes of waiting for the host, anyone may start", () => {
    const scene = new Scene().pass(119 * SECOND);
    const ben = scene.people[1]!;
    expect([ben.send({ type: "start" }), ben.send({ type: "moveOn" })]).toEqual(["host-only", "too-soon"]);
    scene.pass(SECOND);
    expect([ben.send({ type: "moveOn" }), ben.phase]).toEqual([null, "cards"]);
  });
});

describe("more than seven people", () => {
  it("can take turns, and those who watched play next", () => {
    const scene = new Scene({ people: 9, settings: { level: "easy" } });
    expect(scene.host.send({ type: "start" })).toBe("too-many-people");
    scene.host.send({ type: "configure", settings: { takeTurns: true } });
    expect(scene.start().people[8]!.room.viewer).toEqual({ kind: "spectator" });
    scene.playTo("result").start();
    expect(personsSeated(scene)).toEqual(["Ann", "Ben", "Cy", "Di", "Eve", "Guest 7", "Guest 8"]);
  });

  it("who take turns each watch once before anyone watches twice", () => {
    const scene = new Scene({ people: 9, settings: { level: "easy", takeTurns: true } });
    for (let game = 0; game < 4; game++) scene.start().playUntil(() => scene.match.game!.over);
    expect(scene.host.room.people.map(({ games }) => games).sort()).toEqual([3, 3, 3, 3, 3, 3, 3, 3, 4]);
  });

  it.each([
    [9, { mode: "one-night" }],
    [12, { mode: "custom-night" }],
    [11, { mode: "classic", players: 7, moderator: "dealt" }],
    [11, { mode: "classic", players: 7, moderator: "volunteer" }],
  ] as const)("who take turns are told beforehand who will watch: %i people, %o", (people, settings) => {
    const scene = new Scene({ people, settings: { ...settings, takeTurns: true } });
    scene.match.members[1]!.lastPlayed = 1;
    scene.people.at(-1)!.send({ type: "volunteer", willing: true });
    const { wouldWatch } = scene.host.room;
    const watching = scene.start().people.filter(({ room }) => room.viewer.kind === "spectator");
    expect(wouldWatch).toContain(2);
    expect(watching.map(({ room }) => room.you)).toEqual(wouldWatch);
  });

  it("can switch to Classic, where the seats follow the head count again", () => {
    const scene = new Scene({ people: 9, settings: { players: 5 } });
    scene.host.send({ type: "configure", settings: { mode: "classic" } });
    expect(personsSeated(scene.start())).toHaveLength(9);
  });

  it("can split, and nobody is moved until the other match exists", () => {
    const scene = new Scene({ people: 9 });
    scene.host.send({ type: "split" });
    expect(scene.host.send({ type: "start" })).toBe("not-now");
    scene.handle({ kind: "answer", job: scene.jobs[0]!.id, answer: "code-taken" });
    expect(scene.host.room.people).toHaveLength(9);
    scene.handle({ kind: "answer", job: scene.jobs[1]!.id, answer: "done" });
    expect(scene.host.room.people).toHaveLength(5);
    expect(scene.people.filter((person) => person.replica.door?.movedTo)).toHaveLength(4);
  });
});

describe("after a split", () => {
  /** Nine people with a score, in a locked room from which a tenth was removed. `half` is the new match. */
  function split() {
    const scene = new Scene({ people: 10 });
    for (const member of scene.match.members) member.games = 2;
    const removed = scene.people.pop()!;
    for (const command of [{ type: "remove", member: 10 }, { type: "lock", locked: true }, { type: "split" }] as const)
      scene.host.send(command);
    const [{ id, task }] = scene.jobs as [Job & { task: { match: Match } }];
    scene.handle({ kind: "answer", job: id, answer: "done" });
    const half = new Scene({ people: 1 });
    half.match = task.match;
    const moved = scene.people.filter(({ replica }) => replica.door);
    const arrive = (guest: Guest) => guest.moveTo(half);
    return { half, moved, removed, arrive };
  }

  it("Exit keeps a moved player's score", () => {
    const { moved, arrive } = split();
    const mover = arrive(moved[1]!);
    mover.send({ type: "exit" });
    mover.send({ type: "comeBack" });
    expect(mover.room.people.find(({ id }) => id === mover.room.you)).toMatchObject({ games: 2 });
  });

  it("Resume is led from the old code to the new one", () => {
    const { half, moved } = split();
    expect(moved[0]!.glance()).toMatchObject({ member: true, movedTo: half.match.code });
  });

  it("the new half is locked too, and whoever was removed stays out until its host says otherwise", () => {
    const { half, moved, removed, arrive } = split();
    const outside = arrive(removed);
    expect([half.visitor().door.shut, outside.door.shut]).toEqual(["locked", "removed"]);
    arrive(moved[0]!).send({ type: "readmit", member: 10 });
    expect(outside.room.you).toBe(10);
  });
});

describe("after the result", () => {
  it("the lobby is told who is still reading it", () => {
    const scene = new Scene({ settings: { level: "easy" } }).start().playTo("result");
    const [ann, ben, cy] = scene.people as [Guest, Guest, Guest];
    ann.send({ type: "playAgain" });
    expect(ann.room.atResult).toEqual([ben.room.you, cy.room.you]);
    ben.send({ type: "playAgain" });
    cy.drop();
    expect(ann.room.atResult).toEqual([]);
  });

  it("Play again returns one person to the same lobby, and leaves the others at the result", () => {
    const scene = new Scene({ settings: { players: 6 } }).start().playTo("result");
    const [ann, ben] = scene.people;
    const winners = ann!.oneNight.phase.kind === "result" ? ann!.oneNight.phase : null;
    ann!.send({ type: "playAgain" });
    expect([ann!.room.stage, ann!.replica.game, ann!.replica.lines, ben!.phase]).toEqual(["lobby", null, [], "result"]);
    expect(ann!.room.settings.players).toBe(6);
    expect(ann!.room.people.map(({ wins, games }) => [wins, games])).toEqual(
      winners!.final.slice(0, 3).map((card) => [Number((card === "werewolf") === (winners!.winner === "wolves")), 1]),
    );
  });

  it("a late arrival watches public facts only, and is seated in the next game", () => {
    const scene = new Scene().start().playTo("vote");
    const late = scene.join("Late");
    expect(late.oneNight).toMatchObject({ own: null, offer: null });
    expect(late.replica.lines).toHaveLength(10);
    expect(late.send(late.move({ type: "vote", target: 1 }, 0))).toBe("not-your-seat");
    expect(personsSeated(scene.playTo("result").start())).toContain("Late");
    expect(late.replica.lines).toEqual([]);
  });

  it("the report is asked for again until it is filed, and only then linked", () => {
    const scene = new Scene().start().playTo("result");
    scene.pass(31 * SECOND);
    expect([scene.jobs.length, scene.host.room.report]).toEqual([3, null]);
    scene.handle({ kind: "answer", job: scene.jobs[0]!.id, answer: "done" });
    expect(scene.host.room.report).toMatch(/^[0-9a-f]{32}$/);
    expect(scene.pass(1000 * SECOND).jobs).toHaveLength(3);
  });
});
