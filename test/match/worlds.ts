import { createHash } from "node:crypto";
import { vi } from "vitest";
import type { Command, SettingsChange } from "../../shared/commands.ts";
import { below, pick, type Random } from "../../shared/random.ts";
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
 * same right to know, that viewer's frames and glances must be the same bytes, and a frame carries its time.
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

/** The glance that a device would get now, and then a line for each frame since it was last asked. */
const toldTo = (device: Guest) => [JSON.stringify(device.glance()), ...device.frames.splice(0)].join("\n");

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
        const frames = toldTo(device);
        const before = firstSeen.get(knowledge[viewer]);
        if (before === undefined) firstSeen.set(knowledge[viewer], frames);
        else if (scene.match.game!.over) return;
        else if (before !== frames) leaks.push({ viewer, one: before, other: frames });
        else if (frames.includes("\n"))
          compared[seat === null ? "outside" : device.classic.living?.includes(seat) === false ? "dead" : "living"]++;
      });
    }
  }
  vi.restoreAllMocks();
  return { leaks, compared };
}

const ALIASES = ["Wyn", "Xan", "Yul"];

/** One of the things that the dead and hidden watchers can do, none of which may show. */
function actCovertly(device: Guest, random: Random, deadSeats: number[]) {
  if (!device.connected) return random() < 0.5 && device.connect();
  const profile = { name: pick(random, ALIASES) };
  const commands: Command[] = [
    { type: "exit" },
    device.replica.room ? { type: "comeBack" } : { type: "join", profile },
    { type: "rename", profile },
    { type: "withdrawClaim" },
    { type: "narrate", speaking: true },
    ...deadSeats.slice(0, 1).map((member) => ({ type: "claim", member }) as const),
  ];
  return random() < 0.2 ? device.drop() : device.send(pick(random, commands));
}

/** What a living player tries, from their own seat and from a second browser, to find out about them. */
function pry(player: Guest, door: Guest, watcher: Guest, random: Random, lastId: number) {
  const profile = { name: pick(random, ALIASES) };
  if (player.connected && random() < 0.3) player.send({ type: "rename", profile });
  if (player.connected) player.send({ type: "remove", member: lastId + 1 + below(random, 6) });
  watcher.send({ type: "rename", profile: { name: pick(random, ALIASES) } });
  door.send({ type: "claim", member: 1 + below(random, lastId) });
}

/**
 * The same test for another kind of secret. Here every world is the same game of Classic, and they differ only in what
 * the dead and the hidden watchers do, so everyone else must be told the same from the deal to the end.
 */
export function compareCovertWorlds({ seed, people, settings, worlds, beatMs, beats }: Script) {
  scriptTheVillagers("classic");
  const firstSeen = new Map<string, string>();
  const leaks: { viewer: number; one: string; other: string }[] = [];
  const compared = { beforeAnyDeath: 0, withDead: 0 };

  for (let world = 0; world < worlds; world++) {
    const covert = seeded(`${seed}/covert/${world}`);
    const scene = new Scene({ people, settings, seed }).start();
    const players = [...scene.people];
    const [screen, door, watcher] = [scene.visitor(), scene.visitor(), scene.join("Watcher")];
    screen.send({ type: "showTable" });
    const lurkers = [scene.visitor(), scene.visitor(), scene.visitor()];
    const isLiving = (_: Guest, seat: number) => screen.classic.living.includes(seat);

    for (let beat = 0; beat < beats; beat++) {
      const [living, dead] = [players.filter(isLiving), players.filter((...each) => !isLiving(...each))];
      const deadSeats = dead.map(({ room }) => room.you!);
      for (const device of [...dead, ...lurkers]) actCovertly(device, covert, deadSeats);
      const open = seeded(`${seed}/${beat}`);
      pry(pick(open, living), door, watcher, open, watcher.room.you!);
      living.forEach((person, n) => void takeBeat(person, `${seed}/${beat}/${n}`, open, []));
      scene.pass(beatMs);
      // With no living person there, the others are meant to step in.
      if (scene.match.game!.over || !players.filter(isLiving).some(({ connected }) => connected)) break;
      [screen, door, watcher, ...players].forEach((device, viewer) => {
        if (device.seat !== null && !isLiving(device, device.seat)) return;
        const told = toldTo(device);
        const before = firstSeen.get(`${beat}/${viewer}`) ?? told;
        firstSeen.set(`${beat}/${viewer}`, before);
        if (before !== told) leaks.push({ viewer, one: before, other: told });
      });
      if (world > 0) compared[dead.length > 0 ? "withDead" : "beforeAnyDeath"]++;
    }
  }
  vi.restoreAllMocks();
  return { leaks, compared };
}
