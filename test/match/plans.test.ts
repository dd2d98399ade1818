import { afterEach, describe, expect, it, vi } from "vitest";
import { countAt, majorityOf, targetOf } from "../../shared/classic/history.ts";
import type { SettingsChange } from "../../shared/commands.ts";
import { GAMES } from "../../worker/games.ts";
import { LEAD_MS, onlyPlanned } from "../../worker/match/plans.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

afterEach(() => vi.restoreAllMocks());

const GAMES_ALONE: [string, SettingsChange][] = [
  ["One Night", { mode: "one-night", players: 5, level: "easy" }],
  ["Classic", { mode: "classic", players: 7 }],
];

/** How much a device has been shown of what villagers do in the open. */
function deedsSeen({ replica: { game, lines } }: Guest) {
  const ballots = game?.mode === "classic" ? game.ballots : game?.phase.kind === "vote" && game.phase.pinned;
  return JSON.stringify([lines.filter(({ audience }) => audience === "all").length, ballots || []]);
}

describe.each(GAMES_ALONE)("in %s", (_, settings) => {
  it("no villager decides by day in an event that sends anything, even when the alarm is late", () => {
    const scene = new Scene({ people: 1, settings }).start().playTo("day");
    const decide = vi.spyOn(GAMES[settings.mode!].villager, "decide");
    const handle = scene.handle.bind(scene);
    const events = { deciding: 0, both: 0 };
    vi.spyOn(scene, "handle").mockImplementation((event, pending) => {
      const [frames, night] = [scene.host.frames.length, scene.host.phase === "night"];
      decide.mockClear();
      if (events.deciding % 3 === 0) scene.now += 2 * SECOND;
      const refused = handle(event, pending);
      if (decide.mock.calls.length === 0 || night) return refused;
      events.deciding++;
      if (scene.host.frames.length > frames) events.both++;
      return refused;
    });
    scene.playUntil(() => ["result", "still"].includes(scene.host.phase!));
    expect(events.deciding).toBeGreaterThan(8);
    expect(events.both).toBe(0);
  });

  it("alone, a tap brings the next line or ballot within a moment, and only that one", () => {
    const scene = new Scene({ people: 1, settings }).start().playTo("day");
    const ann = scene.host;
    if (settings.mode === "classic") ann.play({ type: "ready" });
    let taps = 0;
    for (; taps < 40 && ["day", "vote"].includes(ann.phase!); taps++) {
      const { game } = ann.replica;
      if (game?.mode === "one-night" && game.offer)
        ann.play(game.offer.type === "vote" ? { type: "vote", target: 1 } : { type: "pass" });
      if (game?.mode === "one-night" && ann.replica.game?.offer) continue;
      const [before, lines] = [deedsSeen(ann), ann.replica.lines.length];
      expect(ann.send({ type: "nextLine" })).toBeNull();
      scene.pass(LEAD_MS + 10);
      expect(deedsSeen(ann)).not.toBe(before);
      expect(ann.replica.lines.length - lines).toBeLessThanOrEqual(1);
    }
    expect(taps).toBeGreaterThan(5);
    expect(taps).toBeLessThan(40);
  });

  it("nobody can hurry a table of several, nor a game that they only watch", () => {
    const several = new Scene({ people: 2, settings }).start().playTo("day");
    const watcher = new Scene({ people: 1, settings }).start().playTo("day").join("Watcher");
    for (const guest of [...several.people, watcher]) {
      expect(guest.room.can).not.toContain("nextLine");
      expect(guest.send({ type: "nextLine" })).toBe("not-now");
    }
  });
});

it("a villager's line is sent with its remarks, and its ballot's reason goes to the archive alone", () => {
  const scene = new Scene({ people: 1, settings: { mode: "classic", players: 7 } }).start().playTo("result");
  const villagers = scene.host.replica.lines.filter(({ seat }) => seat !== 0);
  expect(villagers.filter(({ remarks }) => !remarks?.length)).toEqual([]);
  const { task } = scene.jobs.at(-1)!;
  const keys = task.kind === "archive" ? task.game.reasons?.map(({ remarks }) => remarks[0]!.key) : [];
  expect(keys).toContain("forWolves");
  expect(scene.host.frames.join()).not.toMatch(/forWolves|"reason/);
});

it("a plan need not be stored: a room that loses it plans again, and the line comes a moment later", () => {
  const scene = new Scene({ people: 1, settings: { mode: "classic", players: 7 } }).start().playTo("day");
  let stored = scene.match;
  while (scene.match.game!.plans.length === 0) {
    stored = scene.match;
    scene.pass(10);
  }
  expect(onlyPlanned(stored, scene.match)).toBe(true);
  const said = scene.minutes.length;
  Object.assign(scene, { now: scene.match.game!.timers[`plan:${scene.match.game!.plans[0]!.seat}`], match: stored });
  expect(scene.pass(2 * LEAD_MS).minutes).toHaveLength(said + 1);
  expect(onlyPlanned(stored, scene.match)).toBe(false);
});

it("a socket can supply neither remarks nor a reason", () => {
  const scene = new Scene({ people: 2, settings: { mode: "classic", players: 7 } }).start().playTo("day");
  const remarks = [{ key: "trust", who: 0, wording: 0 }];
  const reason = { seat: 3, round: 1, remarks };
  expect(scene.host.play({ type: "speak", to: "all", text: "Hello.", ...{ remarks } })).toBeNull();
  expect(scene.host.play({ type: "vote", target: 3, ...{ reason } })).toBeNull();
  expect(scene.minutes.at(-1)!.line).not.toHaveProperty("remarks");
  expect(scene.match.game!.reasons).toEqual([]);
});

/** A Classic day in which a villager has just planned these moves. */
function decided(moves: string) {
  const scene = new Scene({ people: 9, settings: { mode: "classic", players: 15 } }).start();
  const ann = scene.playTo("day").host;
  const plan = () => scene.match.game!.plans[0];
  scene.playUntil(() => `${plan()?.moves.map(({ type }) => type)}` === moves, []);
  const { seat, moves: actions } = plan()!;
  const { target } = actions.at(-1) as { target: number };
  const linesBefore = ann.replica.lines.length;

  /** People vote the same way until the target is this many ballots short, and then the villager's moment comes. */
  return (short: number) => {
    for (const person of scene.people) {
      const missing = majorityOf(ann.classic.living.length) - countAt(ann.classic.ballots, target);
      if (missing > short && person.seat !== target) person.play({ type: "vote", target });
    }
    scene.pass(scene.match.game!.timers[`plan:${seat}`]! - scene.now);
    const said = ann.replica.lines.length - linesBefore;
    return { said, phase: ann.phase, voted: targetOf(ann.classic.ballots, seat) === target };
  };
}

describe.each([
  ["with a statement", "speak,vote", 1],
  ["without a word", "vote", 0],
])("a ballot that a villager decided ahead of time, %s,", (_, moves, said) => {
  it("is cast though others have voted since", () => {
    expect(decided(moves)(2)).toEqual({ said, phase: "day", voted: true });
  });

  it("is held back if their ballots have made it the deciding one", () => {
    expect(decided(moves)(1)).toEqual({ said, phase: "day", voted: false });
  });
});
