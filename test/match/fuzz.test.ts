import fc from "fast-check";
import { expect, it } from "vitest";
import { pick } from "../../shared/random.ts";
import { applySync, EMPTY_REPLICA } from "../../shared/replica.ts";
import { freshSync, sightsOf } from "../../worker/match/sight.ts";
import { anyCommand } from "../fuzz.ts";
import { legalMoves } from "../legal-moves.ts";
import { seeded } from "../seeded.ts";
import { Scene, SECOND } from "./scene.ts";

it.each([{ mode: "one-night" }, { mode: "classic" }, { mode: "classic", moderator: "dealt" }] as const)(
  "any command from anyone at any moment is carried out or refused, and a refusal changes nothing: %o",
  (settings) => {
    const commands = fc.sample(anyCommand, { seed: 1, numRuns: 3000 });
    const plays = fc.sample(
      anyCommand.filter(({ type }) => type === "play"),
      { seed: 2, numRuns: 1000 },
    );
    const outcomes = new Set<string | null>();

    for (let seed = 0; seed < 20; seed++) {
      const scene = new Scene({ people: 4, settings: { ...settings, level: "easy" }, seed }).start();
      const devices = [...scene.people, scene.visitor(), scene.visitor()];
      const random = seeded(seed);
      for (let event = 0; event < 200; event++) {
        const device = pick(random, devices);
        const chance = random();
        if (!device.connected) device.connect();
        else if (chance < 0.03) device.drop();
        else if (chance < 0.2) scene.pass(20 * SECOND);
        else {
          const legal = chance < 0.5 && device.replica.game ? legalMoves(device.replica.game, "Hm.") : [];
          const wild = chance < 0.75 ? { ...pick(random, plays), seat: device.seat } : pick(random, commands);
          const before = scene.match;
          const refused = device.send(legal.length > 0 ? device.move(pick(random, legal).action) : wild);
          if (refused) expect(scene.match, refused).toEqual(before);
          outcomes.add(refused);
        }
        // Whatever it has been sent along the way, a device holds what a new hello would give it.
        if (device.connected && event % 10 === 0) {
          const { door, room, game } = device.replica;
          const fresh = applySync(
            EMPTY_REPLICA,
            freshSync(sightsOf(scene.match)(device.key), undefined, () => [], 0),
          );
          expect({ door, room, game }).toEqual({ door: fresh.door, room: fresh.room, game: fresh.game });
        }
      }
    }
    expect(outcomes.size).toBeGreaterThan(10);
  },
);
