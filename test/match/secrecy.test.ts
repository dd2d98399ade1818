import { describe, expect, it, vi } from "vitest";
import { CLASSIC_DEFAULTS } from "../../shared/classic/options.ts";
import { CUSTOM_NIGHT_DEFAULTS, NIGHT_KINDS, type NightKind } from "../../shared/one-night/options.ts";
import { GAMES } from "../../worker/games.ts";
import * as door from "../../worker/match/door-view.ts";
import { memberById, present } from "../../worker/match/lookups.ts";
import * as profiles from "../../worker/match/profiles.ts";
import * as requests from "../../worker/match/seat-requests.ts";
import type { OneNightState } from "../../worker/rules/one-night/state.ts";
import { Scene, SECOND } from "./scene.ts";
import { compareCovertWorlds, compareWorlds, type Script } from "./worlds.ts";

const oneNight = (people: number, players: number, worlds: number): Script => ({
  seed: `one-night ${people} of ${players}`,
  people,
  settings: { players, level: "easy" },
  worlds,
  beatMs: 11 * SECOND,
  beats: 100,
});

const customNight = (people: number, players: number, night: NightKind, worlds: number, seed: number): Script => ({
  ...oneNight(people, players, worlds),
  settings: {
    mode: "custom-night",
    players,
    level: "easy",
    "custom-night": { ...CUSTOM_NIGHT_DEFAULTS, night, discussionMinutes: 3, deck: { preset: "random", seed } },
  },
  beats: 24,
});

const classic = (people: number, worlds: number, options = {}): Script => ({
  seed: `classic ${people}`,
  people,
  settings: { mode: "classic", players: 8, level: "easy", classic: { ...CLASSIC_DEFAULTS, ...options } },
  worlds,
  beatMs: 17 * SECOND,
  beats: 70,
});

function covert(people: number, worlds: number): Script {
  const script = classic(people, worlds, { noFirstNightKill: false });
  return { ...script, settings: { ...script.settings, players: 11 } };
}

describe("a viewer's frames and glances are the same bytes at the same times, whatever they may not know", () => {
  it.each([
    [5, 5, 200],
    [7, 7, 100],
    [3, 6, 200],
    [2, 7, 300],
  ])("in One Night with %i people at %i seats", (people, players, worlds) => {
    const { leaks, compared } = compareWorlds(oneNight(people, players, worlds));
    expect(leaks.slice(0, 1)).toEqual([]);
    expect(Math.min(compared.living, compared.outside)).toBeGreaterThan(1000);
  });

  it.each(NIGHT_KINDS)("in Custom Night on random decks, played %s", (night) => {
    const runs = [3, 4, 5, 6, 8, 10].map((players) =>
      compareWorlds(customNight(Math.min(players, 4), players, night, 40, players + night.length)),
    );
    expect(runs.flatMap(({ leaks }) => leaks).slice(0, 1)).toEqual([]);
    for (const { compared } of runs) expect(Math.min(compared.living, compared.outside)).toBeGreaterThan(50);
  });

  it("in One Night alone", () => {
    const { leaks, compared } = compareWorlds(oneNight(1, 7, 1200));
    expect(leaks.slice(0, 1)).toEqual([]);
    expect(compared.living).toBeGreaterThan(1000);
  });

  it.each([
    ["people only", classic(8, 50)],
    ["people and AI villagers", classic(4, 50)],
    [
      "a Doctor, a Hunter and a first-night kill",
      classic(8, 50, { noFirstNightKill: false, blanks: [{ role: "doctor" }, { role: "hunter" }] }),
    ],
  ])("in Classic with %s, for the living, the dead and those outside", (_, script) => {
    const { leaks, compared } = compareWorlds(script);
    expect(leaks.slice(0, 1)).toEqual([]);
    expect(Math.min(compared.living, compared.outside)).toBeGreaterThan(200);
    expect(compared.dead).toBeGreaterThan(0);
  });
});

it.each([11, 6])(
  "what the dead and hidden watchers do reaches no player, screen, watcher or door: %i people",
  (people) => {
    const { leaks, compared } = compareCovertWorlds(covert(people, 6));
    expect(leaks.slice(0, 1)).toEqual([]);
    expect(Math.min(compared.beforeAnyDeath, compared.withDead)).toBeGreaterThan(30);
  },
);

describe("the secrecy test fails on a leak planted", () => {
  const { rules } = GAMES["one-night"];

  it("in a field", () => {
    const { view } = rules;
    vi.spyOn(rules, "view").mockImplementation((state, viewer) => {
      const { dealt, center } = state as OneNightState;
      return Object.assign(view(state, viewer), { deck: [...dealt, ...center] });
    });
    expect(compareWorlds(oneNight(5, 5, 10)).leaks).not.toEqual([]);
  });

  it("in a sequence number", () => {
    // One counter for all audiences: the pack's talk shows as a gap in everyone's Minutes.
    const { handle } = Scene.prototype;
    vi.spyOn(Scene.prototype, "handle").mockImplementation(function (this: Scene, ...event) {
      const lines = this.match.game?.lines;
      if (lines) lines.all = Math.max(lines.all, this.minutes.length);
      return handle.apply(this, event);
    });
    expect(compareWorlds(classic(8, 10)).leaks).not.toEqual([]);
  });

  it("in a deadline", () => {
    const { turn } = rules;
    vi.spyOn(rules, "turn").mockImplementation((state) => {
      const honest = turn(state);
      const absent = (state as OneNightState).center.some((role) => role === honest?.id);
      return honest && absent ? { ...honest, ms: honest.ms! - 1 } : honest;
    });
    expect(compareWorlds(oneNight(5, 5, 10)).leaks).not.toEqual([]);
  });

  it("in the door's head count", () => {
    const { doorView } = door;
    vi.spyOn(door, "doorView").mockImplementation((match, key) => {
      const left = match.members.filter(({ left, lastPlayed }) => left && lastPlayed > 0);
      const honest = doorView(match, key);
      return { ...honest, headCount: honest.headCount - left.length };
    });
    expect(compareCovertWorlds(covert(11, 2)).leaks).not.toEqual([]);
  });

  it("in the seats that can be asked for", () => {
    const { requestableSeats } = requests;
    vi.spyOn(requests, "requestableSeats").mockImplementation((match) =>
      requestableSeats(match).filter(({ member, dead }) => !dead || memberById(match, member)!.awaySince !== null),
    );
    expect(compareCovertWorlds(covert(11, 2)).leaks).not.toEqual([]);
  });

  it("in the names of a glance", () => {
    const { glanceAt } = door;
    vi.spyOn(door, "glanceAt").mockImplementation((match, key) => {
      const honest = glanceAt(match, key);
      return { ...honest, people: honest.people.filter((name) => present(match).some((other) => other.name === name)) };
    });
    expect(compareCovertWorlds(covert(11, 2)).leaks).not.toEqual([]);
  });

  it("in the date of a glance", () => {
    const { glanceAt } = door;
    vi.spyOn(door, "glanceAt").mockImplementation((match, key) => ({ ...glanceAt(match, key), date: match.lastActed }));
    expect(compareWorlds(oneNight(5, 5, 10)).leaks).not.toEqual([]);
  });

  it("in the number that a name gets", () => {
    const { changeProfile } = profiles;
    vi.spyOn(profiles, "changeProfile").mockImplementation((match, member, { name }) => {
      const isTaken = match.members.some((other) => other !== member && other.name === name);
      return changeProfile(match, member, { name: isTaken ? `${name} 2` : name });
    });
    expect(compareCovertWorlds(covert(11, 2)).leaks).not.toEqual([]);
  });

  it("in the secret length of a day", () => {
    const { turn } = GAMES.classic.rules;
    vi.spyOn(GAMES.classic.rules, "turn").mockImplementation((state) => {
      const honest = turn(state);
      return honest && { ...honest, shownTo: "all" };
    });
    expect(compareWorlds(classic(8, 10)).leaks).not.toEqual([]);
  });
});

it.each(["one-night", "classic"] as const)(
  "whoever watches one person play %s is sent nothing from dusk to dawn",
  (mode) => {
    for (let seed = 0; seed < 20; seed++) {
      const scene = new Scene({ people: 1, settings: { mode }, seed }).start();
      const watcher = scene.join("Watcher");
      scene.playTo("night");
      expect(watcher.replica.game!.phase).toEqual({ kind: "night", step: null });
      watcher.frames.length = 0;
      scene.playUntil(() => watcher.phase !== "night");
      expect(watcher.frames).toHaveLength(1);
    }
  },
);
