import { createHash } from "node:crypto";
import { vi } from "vitest";
import type { SettingsChange } from "../../shared/commands.ts";
import { below, pick } from "../../shared/random.ts";
import type { GameView } from "../../shared/views.ts";
import { GAMES } from "../../worker/games.ts";
import type { ClassicState } from "../../worker/rules/classic/state.ts";
import type { OneNightState } from "../../worker/rules/one-night/state.ts";
import * as claims from "../../worker/villagers/classic/claims.ts";
import { legalMoves } from "../legal-moves.ts";
import { seeded, seededStreams } from "../seeded.ts";
import { type Guest, Scene } from "./scene.ts";

/**
 * The secrecy test. One script of public actions is played in many worlds that differ in every secret: the deal, night
 * moves and their timing, private talk, ballots and hidden timers. Whenever two worlds have so far given a viewer the
 * same right to know, that viewer's frames must be the same bytes, and a frame carries its time.
 */
export interface Script {
  seed: string;
  people: number;
  settings: SettingsChange;
  worlds: number;
  /** Public actions happen this far apart, at most `beats` times. */
  beatMs: number;
  beats: number;
}

/** What the rules let a seat know, or with null anyone at all. It is read from the state, never from a view. */
function rightToKnow(scene: Scene, seat: number | null) {
  const game = scene.match.game!;
  if (game.over) return game.state;
  const said = (audience: string) =>
    scene.minutes.filter(({ line }) => line.audience === audience).map(({ line }) => line.text);
  if (game.mode !== "classic") {
    const { dealt, learned } = game.state as OneNightState;
    return seat === null ? [] : [dealt[seat], learned[seat]];
  }
  const { deaths, days, living, cards, learned, night } = game.state as ClassicState;
  const everyone = [deaths, days.length];
  if (seat === null) return everyone;
  const inPack = cards[seat]!.role === "werewolf" && living.includes(seat);
  return [
    everyone,
    cards[seat],
    learned[seat],
    inPack && [night.picks, said("pack")],
    !living.includes(seat) && said("dead"),
  ];
}

/**
 * AI villagers keep their own timing and night moves, vote in secret at random, and say and openly choose the same in every world. Coming out
 * with a card is such a choice.
 */
function scriptTheVillagers(mode: keyof typeof GAMES) {
  const { villager } = GAMES[mode];
  const decide = villager.decide;
  vi.spyOn(claims, "cardToClaim").mockReturnValue(null);
  vi.spyOn(villager, "decide").mockImplementation((mind, random) => {
    const moves = legalMoves(mind.view as GameView, "Hm.");
    const [open, ballots] = ["nothing", "target"].map((kind) => moves.filter(({ hidden }) => hidden === kind));
    if (ballots.length > 0) return [pick(random, ballots).action];
    if (open.length === 0) return decide(mind, random);
    return [...new Set([open[0]!.action, open.at(-1)!.action])];
  });
}

function takeBeat(person: Guest, publicSeed: string, secret: () => number, deeds: unknown[]) {
  const open = seeded(publicSeed);
  const [mishap, willing] = [open(), open()];
  if (!person.connected) return mishap < 0.3 && person.connect();
  if (mishap < 0.02) return person.drop();
  if (mishap < 0.04) return person.send({ type: "pause", paused: person.room.pause === "none" });
  if (mishap < 0.07) return person.send({ type: "handOver", seat: below(open, 5) });
  // A move that is never on offer, to see whether the refusal tells anything.
  if (mishap < 0.12)
    return person.play(
      person.replica.game!.mode === "classic" ? { type: "look", target: 99 } : { type: "vote", target: 99 },
    );

  const moves = legalMoves(person.replica.game!, `I trust seat ${1 + below(open, 5)}.`);
  const kind = (wanted: string) => moves.filter(({ hidden }) => hidden === wanted).map(({ action }) => action);
  const [first, ...rest] = kind("nothing");
  if (willing < 0.7 && first) person.play(pick(open, [first, ...rest.slice(-2)]));
  const veiled = willing < 0.5 ? kind("target") : [];
  const hidden = secret() < 0.8 ? kind("move") : [];
  for (const actions of [veiled, hidden].filter((some) => some.length > 0)) {
    // Few options, so that worlds often agree on what one viewer did while differing in everything else.
    const action = pick(secret, [actions[0]!, actions.at(-1)!, actions.at(-1)!]);
    deeds.push(action);
    person.play(action);
  }
  return undefined;
}

const digest = (...parts: unknown[]) => createHash("md5").update(JSON.stringify(parts)).digest("base64");

/** Returns the leaks found, and how many non-empty beats were compared for each kind of viewer. */
export function compareWorlds({ seed, people, settings, worlds, beatMs, beats }: Script) {
  scriptTheVillagers(settings.mode ?? "one-night");
  const firstSeen = new Map<string, string>();
  const leaks: { viewer: number; one: string; other: string }[] = [];
  const compared = { living: 0, dead: 0, outside: 0 };

  for (let world = 0; world < worlds; world++) {
    const [shared, own] = [seededStreams(seed), seededStreams(`${seed}/${world}`)];
    const scene = new Scene({ people, settings, random: (name) => (name === "public" ? shared : own)(name) }).start();
    const players = [...scene.people];
    const screen = scene.visitor();
    screen.send({ type: "showTable" });
    // A game of one waits for that person, so those who watch it can time its night. They have their own test.
    const viewers = people === 1 ? players : [...players, screen, scene.join("Watcher"), scene.visitor()];
    const knowledge = viewers.map((_, viewer) => `${viewer}`);

    for (let beat = 0; beat < beats && !scene.match.game!.over; beat++) {
      const deeds = viewers.map((): unknown[] => []);
      players.forEach((person, seat) => void takeBeat(person, `${seed}/${beat}/${seat}`, own("people"), deeds[seat]!));
      scene.pass(beatMs);
      viewers.forEach((device, viewer) => {
        const seat = viewer < people ? viewer : null;
        knowledge[viewer] = digest(knowledge[viewer], rightToKnow(scene, seat), deeds[viewer]);
        const frames = device.frames.splice(0).join("\n");
        const before = firstSeen.get(knowledge[viewer]);
        if (before === undefined) firstSeen.set(knowledge[viewer], frames);
        else if (scene.match.game!.over) return;
        else if (before !== frames) leaks.push({ viewer, one: before, other: frames });
        else if (frames)
          compared[seat === null ? "outside" : device.classic.living?.includes(seat) === false ? "dead" : "living"]++;
      });
    }
  }
  vi.restoreAllMocks();
  return { leaks, compared };
}
