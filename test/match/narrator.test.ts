import { expect, it } from "vitest";
import type { SettingsChange } from "../../shared/commands.ts";
import { type Guest, Scene, SECOND } from "./scene.ts";

const narrate = (device: Guest, speaking: boolean) => device.send({ type: "narrate", speaking });

function tableScreen(scene: Scene) {
  const screen = scene.visitor();
  screen.send({ type: "showTable" });
  return screen;
}

function game(settings: SettingsChange, phase: string, people = 3) {
  const scene = new Scene({ people, settings });
  const screen = tableScreen(scene);
  scene.start().playTo(phase);
  const villagerLines = () => scene.minutes.filter(({ line }) => line.audience === "all" && line.remarks).length;
  return { scene, screen, villagerLines };
}

it.each(["classic", "one-night"] as const)("villagers wait while a table screen is speaking: %s", (mode) => {
  const { scene, screen, villagerLines } = game({ mode }, "day", 1);
  while (scene.host.room.seats[screen.replica.game.phase.speaker]?.member) scene.host.play({ type: "pass" });
  narrate(screen, true);
  scene.pass(12 * SECOND);
  expect(villagerLines()).toBe(0);
  narrate(screen, false);
  scene.pass(SECOND);
  expect(villagerLines()).toBe(1);
});

it("dusk lasts until it has been told, and a night step keeps its fixed length", () => {
  const { scene, screen } = game({ mode: "classic" }, "night");
  narrate(screen, true);
  expect(scene.pass(9 * SECOND).host.classic.phase).toMatchObject({ step: { role: "dusk" } });
  narrate(screen, false);
  narrate(screen, true);
  expect(scene.host.room.clock).toMatchObject({ endsAt: scene.now + 45 * SECOND });
});

it("a narrator that never stops cannot hold the game up", () => {
  const { scene, screen, villagerLines } = game({ mode: "classic" }, "dawn");
  for (let seconds = 0; seconds < 120; seconds += 5) {
    narrate(screen, true);
    scene.pass(5 * SECOND);
  }
  expect(villagerLines()).toBeGreaterThan(0);
});

it("in a typed game, neither the dead nor a screen that they open can signal by holding it", () => {
  const { scene, screen } = game({ mode: "classic" }, "day", 9);
  const [ann, ben, ...rest] = scene.people as [Guest, Guest, ...Guest[]];
  for (const voter of rest) if (voter.phase === "day") voter.play({ type: "vote", target: 0 });
  ben.frames.length = 0;
  for (const device of [ann, tableScreen(scene)]) narrate(device, true);
  expect(ben.frames).toEqual([]);
  narrate(screen, true);
  expect(ben.frames).toHaveLength(1);
});

it("aloud, phones are told whether a table screen is there", () => {
  const scene = new Scene({ settings: { talk: "aloud" } });
  expect(scene.host.room.tableScreen).toBe(false);
  const screen = tableScreen(scene);
  expect(scene.host.room.tableScreen).toBe(true);
  screen.drop();
  expect(scene.host.room.tableScreen).toBe(false);
});
