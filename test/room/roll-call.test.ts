import { createRoot } from "solid-js";
import { afterEach, beforeEach, expect, it, vi } from "vitest";
import { callTheRoll } from "../../web/src/connection/roll-call.ts";
import { type Guest, Scene, SECOND } from "../match/scene.ts";

beforeEach(() => {
  vi.useFakeTimers();
  vi.stubGlobal("document", { hidden: false });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

/** Runs a page's roll calls in a scene whose alarm never rings. It gives the seconds at which the page called. */
function watch(scene: Scene, guest: Guest, seconds: number, done = () => false) {
  const began = scene.now;
  const calls: number[] = [];
  createRoot((dispose) => {
    callTheRoll(
      () => guest.replica,
      () => scene.now,
      ({ command }) => {
        calls.push((scene.now - began) / SECOND);
        guest.send(command);
      },
    );
    while (scene.now < began + seconds * SECOND && !done()) {
      scene.now += 250;
      vi.advanceTimersByTime(250);
    }
    dispose();
  });
  return calls;
}

function started(people: number, settings = {}) {
  const scene = new Scene({ people, settings });
  scene.host.send({ type: "start" });
  return scene;
}

it("a page calls a second after its countdown has run out, and no sooner, so that the clocks alone end a game", () => {
  const scene = started(5);
  const ann = scene.host;
  const left = (ann.room.clock!.endsAt - scene.now) / SECOND;
  expect(watch(scene, ann, left + 2)).toEqual([left + 1]);
  expect(ann.phase).toBe("night");
  watch(scene, ann, 3600, () => ann.phase === "result");
  expect(ann.phase).toBe("result");
});

it("villagers talk on with no countdown shown, and a page that finds the room late calls sooner", () => {
  const scene = started(1, { mode: "classic", players: 7 });
  const ann = scene.host;
  const move = () => {
    const { can, offer, own } = ann.classic;
    if (can.includes("enter")) ann.play({ type: "enter" });
    else if (own?.unread) ann.play({ type: "gotIt", count: own.learned.length });
    else if (offer?.chosen === null && offer.type !== "vote") ann.play({ type: offer.type, target: offer.targets[0]! });
  };
  watch(scene, ann, 120, () => void move() ?? ann.phase === "day");
  expect([ann.phase, ann.room.clock]).toEqual(["day", null]);
  const calls = watch(scene, ann, 60, () => ann.replica.lines.length >= 5);
  expect(ann.replica.lines).toHaveLength(5);
  expect(calls[0]).toBe(5);
  expect(Math.min(...calls.slice(1).map((at, index) => at - calls[index]!))).toBeLessThan(2);
});

it("a page calls ever less often while a game waits for its player, and not at all when alone or hidden", () => {
  const solo = started(1);
  expect(watch(solo, solo.host, 85)).toEqual([5, 10, 20, 40, 60, 80]);
  const [alone, together] = [new Scene({ people: 1 }), new Scene({ people: 2 })];
  expect([watch(alone, alone.host, 45), watch(together, together.host, 45)]).toEqual([[], [20, 40]]);
  vi.stubGlobal("document", { hidden: true });
  expect(watch(solo, solo.host, 45)).toEqual([]);
});
