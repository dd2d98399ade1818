import { expect, it } from "vitest";
import type { Command, SettingsChange } from "../../shared/commands.ts";
import { pick, type Random } from "../../shared/random.ts";
import { die } from "../../worker/rules/classic/cycle.ts";
import type { ClassicState } from "../../worker/rules/classic/state.ts";
import { legalMoves } from "../legal-moves.ts";
import { seeded } from "../seeded.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

const MINUTE = 60 * SECOND;
const CLASSIC = { mode: "classic", level: "easy" } as const;

function lynch(scene: Scene, target: number) {
  for (const voter of scene.people)
    if (voter.classic.offer?.targets.includes(target)) voter.play({ type: "vote", target });
  expect(scene.people[0]!.classic.living).not.toContain(target);
}

it("a village that stood still goes on once every seat has been handed to an AI villager", () => {
  const scene = new Scene({ people: 2, settings: { ...CLASSIC, players: 15 } }).start().playTo("day");
  const watcher = scene.join("Wyn");
  for (const player of scene.people.slice(0, 2)) player.drop();
  expect(scene.pass(60 * MINUTE).host.classic.phase).toEqual({ kind: "still", why: "idle" });
  for (const { seat } of watcher.room.overdue) watcher.send({ type: "handOver", seat });
  expect(scene.pass(60 * MINUTE).host.phase).toBe("result");
});

it("a watcher can move on a game that waits only for the dead, after two minutes", () => {
  const scene = new Scene({ people: 9, settings: CLASSIC }).start().playTo("day");
  const players = [...scene.people];
  lynch(scene, 0);
  const watcher = scene.join("Wyn");
  for (const player of players) player.send({ type: "exit" });
  scene.playUntil(() => watcher.phase === "still", []);
  expect(watcher.send({ type: "moveOn" })).toBe("too-soon");
  scene.pass(2 * MINUTE);
  expect(watcher.send({ type: "moveOn" })).toBeNull();
  expect(scene.pass(60 * MINUTE).host.phase).toBe("result");
});

it("someone who died while an AI villager had their seat can skip to the result like the other dead", () => {
  const scene = new Scene({ people: 9, settings: { ...CLASSIC, players: 11 } }).start().playTo("day");
  const [, ben] = scene.people as [Guest, Guest];
  lynch(scene, 0);
  scene.playTo("day");
  ben.send({ type: "exit" });
  if (ben.classic.living.includes(1)) lynch(scene, 1);
  ben.send({ type: "comeBack" });
  for (const player of scene.people) if (player !== ben) player.send({ type: "exit" });
  expect(ben.play({ type: "skip" })).toBeNull();
  expect(scene.pass(MINUTE).host.phase).toBe("result");
});

function mishap(scene: Scene, person: Guest, random: Random) {
  const other = pick(random, scene.people);
  const commands: Command[] = [
    { type: "exit" },
    { type: "comeBack" },
    { type: "pause", paused: true },
    { type: "handOver", seat: other.seat ?? 0 },
    { type: "remove", member: other.replica.room?.you ?? 0 },
  ];
  if (!person.connected) person.connect();
  else if (random() < 0.4) person.drop();
  else person.send(pick(random, commands));
}

/** Everything that a view offers for getting a game along. */
function pressOn(person: Guest, random: Random) {
  const { room, game } = person.replica;
  if (!room || !game) return;
  const moves = legalMoves(game, "Hm.");
  const commands: Command[] = [
    { type: "comeBack" },
    { type: "pause", paused: false },
    { type: "moveOn" },
    ...room.overdue.map(({ seat }) => ({ type: "handOver", seat }) as const),
    ...(room.moderator === null ? [] : [{ type: "remove", member: room.moderator } as const]),
    ...(moves.length > 0 ? [person.move(pick(random, moves).action)] : []),
  ];
  for (const command of commands) if (room.can.includes(command.type)) person.send(command);
}

const UNTIMED = { noFirstNightKill: false, timedDays: false, blanks: [{ role: "hunter" }], huntingStyle: "mixed" };

it.each([
  ["One Night", { "one-night": { nightStepSeconds: 15, turnSeconds: null } }],
  ["Classic", { ...CLASSIC, classic: UNTIMED }],
  ["moderated Classic", { ...CLASSIC, classic: UNTIMED, moderator: "dealt" }],
] as [string, SettingsChange][])("whatever befalls a group, any one person who stays can finish %s", (_, settings) => {
  for (let seed = 0; seed < 10; seed++) {
    const random = seeded(seed);
    const scene = new Scene({ people: 3, settings, seed }).start();
    scene.join("Wyn");
    for (let beats = 30 * random(); beats > 0; beats--) {
      const person = pick(random, scene.people);
      if (random() < 0.4) mishap(scene, person, random);
      else if (person.connected) pressOn(person, random);
      scene.pass(30 * SECOND);
    }
    const members = scene.people.filter(({ key }) => scene.match.members.some(({ keys }) => keys.includes(key)));
    const last = pick(random, members);
    for (const person of scene.people) if (person.connected) person.drop();
    last.connect();
    for (let beats = 0; beats < 200 && last.phase !== "result"; beats++) {
      pressOn(last, random);
      scene.pass(40 * SECOND);
    }
    expect(last.phase, `seed ${seed}`).toBe("result");
  }
});

it("a dead player without a phone is not waited for once the moderator has left", () => {
  const scene = new Scene({ people: 2, settings: { ...CLASSIC, players: 15, moderator: "volunteer" } });
  const [ann, ben] = scene.people as [Guest, Guest];
  ann.send({ type: "addPhoneless", name: "Gran" });
  ann.send({ type: "volunteer", willing: true });
  scene.start();
  while (ann.phase !== "day") ann.play({ type: "next" });
  const game = scene.match.game!;
  game.state = die(game.state as ClassicState, 1, "lynch");
  ben.send({ type: "exit" });
  ann.send({ type: "exit" });
  const watcher = scene.join("Wyn");
  expect(watcher.room.seats[1]).toMatchObject({ name: "Gran", playedBy: "villager" });
  expect(scene.pass(120 * MINUTE).host.phase).toBe("result");
});

it.each(["one-night", "classic"] as const)(
  "a watcher can hand over the seat of someone who played %s alone and dropped while the night waited for them",
  (mode) => {
    const isWaiting = ({ match, host }: Scene) => host.phase === "night" && match.game!.clock!.ms === null;
    const scene = Array.from({ length: 20 }, (_, seed) =>
      new Scene({ people: 1, settings: { mode, level: "easy" }, seed })
        .start()
        .playTo("night")
        .pass(20 * SECOND),
    ).find(isWaiting)!;
    const watcher = scene.join("Wyn");
    scene.people[0]!.drop();
    scene.pass(MINUTE);
    expect(watcher.send({ type: "handOver", seat: 0 })).toBeNull();
    scene.pass(60 * MINUTE);
    expect(watcher.phase).toBe("result");
  },
);
