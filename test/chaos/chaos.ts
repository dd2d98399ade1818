import { setTimeout as sleep } from "node:timers/promises";
import type { SettingsChange } from "../../shared/commands.ts";
import {
  CUSTOM_NIGHT_DEFAULTS,
  DISCUSSION_KINDS,
  NIGHT_KINDS,
  ONE_NIGHT_DEFAULTS,
} from "../../shared/one-night/options.ts";
import { below, pick, type Random } from "../../shared/random.ts";
import { at } from "../../shared/seats.ts";
import { legalMoves } from "../legal-moves.ts";
import { newMatch, post } from "../room/client.ts";
import { seeded } from "../seeded.ts";
import { startServer, type TestServer } from "../server.ts";
import { auditFrames, auditMoves } from "./audit.ts";
import { ChaosPlayer, newTally } from "./player.ts";

const AT_ONCE = 12;
const MOST_ROUNDS = 1500;

/** For the test's own requests, which fail like any other while the server is being killed. */
async function eventually<Value>(attempt: () => Promise<Value>) {
  for (let tries = 0; ; tries++) {
    try {
      return await attempt();
    } catch (error) {
      if (tries === 600) throw error;
      await sleep(100);
    }
  }
}

async function gatherInChaos(server: TestServer, settings: SettingsChange, people: number, random: Random) {
  const request = newMatch(settings);
  const code: string = await eventually(async () => (await (await post(server, request)).json()).code.toString());
  const tally = newTally();
  const arrive = (secret?: string) => Object.assign(new ChaosPlayer(server, code, secret), { random, tally });
  const [host, watcher] = [arrive(request.secret), arrive()];
  const players = [host, ...Array.from({ length: people - 1 }, () => arrive())];
  const join = async (player: ChaosPlayer, name: string) => {
    const refused = await player.insist({ type: "join", profile: { name } });
    if (refused) throw new Error(`${name} was refused: ${refused}`);
  };
  for (const [seat, player] of players.entries()) if (seat > 0) await join(player, `Guest ${seat}`);
  await host.persist(async () => undefined);
  const refused = await host.insist({ type: "start", away: "keep" });
  if (refused) throw new Error(`Start was refused: ${refused}`);
  await join(watcher, "Watcher");
  return { code, players, watcher, tally };
}

/** Of every four matches one is Classic, one Standard Night, and two Custom Night on a random deck of any size. */
function settingsFor(number: number, random: Random): SettingsChange & { players: number } {
  if (number % 4 === 3) return { mode: "classic", players: 7 };
  // These go round, so that even a short run has each kind of night with each kind of discussion.
  const round = Math.floor(number / 4);
  const kinds = { night: at(NIGHT_KINDS, round % 2), discussion: at(DISCUSSION_KINDS, (number + (round >> 1)) % 2) };
  if (number % 4 === 0) return { players: 5 + below(random, 3), "one-night": { ...ONE_NIGHT_DEFAULTS, ...kinds } };
  const deck = { preset: "random", seed: below(random, 2 ** 30) } as const;
  return {
    mode: "custom-night",
    players: 3 + below(random, 8),
    "custom-night": { ...CUSTOM_NIGHT_DEFAULTS, ...kinds, deck },
  };
}

/** One match, in which everyone moves at once. */
async function playMatch(server: TestServer, seed: string, number: number) {
  const random = seeded(`${seed}/${number}`);
  const settings = settingsFor(number, random);
  const people = 1 + below(random, Math.min(5, settings.players));
  const { code, players, watcher, tally } = await gatherInChaos(server, settings, people, random);
  const isFreeTalk = (): boolean => settings.mode === "classic" || watcher.phase === "open";
  const everyone = [...players, watcher];

  let said = 0;
  async function takeMove(player: ChaosPlayer) {
    await player.persist(async () => undefined);
    const moves = player.replica.game ? legalMoves(player.replica.game, `Statement ${++said}.`) : [];
    // Free talk always offers something, and a table that never rests would never let its clock run.
    if (moves.length === 0 || (isFreeTalk() && random() < 0.5)) return false;
    const talk = moves.filter(({ action }) => "text" in action);
    await player.insist(player.move(pick(random, talk.length > 0 && random() < 0.4 ? talk : moves).action));
    return !isFreeTalk();
  }

  for (let round = 0; everyone.some(({ phase }) => phase !== "result"); round++) {
    if (round === MOST_ROUNDS) throw new Error(`Match ${number} is stuck in ${watcher.phase}`);
    const moved = await Promise.all(everyone.map(takeMove));
    if (!moved.includes(true)) await eventually(() => server.advance(code, isFreeTalk() ? 20_000 : 8000));
  }

  const reader = new ChaosPlayer(server, code, watcher.secret);
  await reader.persist(async () => undefined);
  for (const player of players) auditMoves(player, reader.replica.lines);
  const secrets = everyone.map(({ secret }) => secret);
  for (const viewer of everyone) auditFrames(viewer, secrets);
  for (const client of [...everyone, reader]) client.socket.terminate();
  return tally;
}

/**
 * Plays whole matches over real sockets while links drop, frames lag and double, and the server is killed. It throws
 * on a move lost or applied twice, a leaked frame, or a match that does not finish. The seed fixes the moves and faults
 * that are drawn; how they interleave is up to the machine.
 */
export async function runChaos({ matches, kills, seed }: { matches: number; kills: number; seed: string }) {
  const server = await startServer({ entry: "rehearsal", unlimited: true });
  const total = { matches: 0, kills: 0, ...newTally() };
  let begun = 0;
  let killing = Promise.resolve();

  async function table() {
    while (begun < matches) {
      const tally = await playMatch(server, seed, begun++);
      total.matches++;
      for (const [what, count] of Object.entries(tally)) total[what as keyof typeof tally] += count;
      // Kills are spread over the part of the run in which every table is busy.
      if (total.kills < Math.min(kills, (kills * total.matches) / Math.max(1, matches - AT_ONCE))) {
        total.kills++;
        killing = killing.then(() => sleep(200)).then(() => server.kill());
        await killing;
      }
    }
  }

  try {
    await Promise.all(Array.from({ length: AT_ONCE }, table));
    return { ...total, errors: server.logs.filter((line) => /Uncaught|request-failed/.test(line)) };
  } finally {
    begun = matches;
    await killing;
    await server.stop();
  }
}
