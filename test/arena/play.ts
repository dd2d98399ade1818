import { parseFlags } from "../../bin/flags.ts";
import { PLAYERS } from "../../shared/modes.ts";
import { ONE_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { oneNightRules } from "../../worker/rules/one-night/index.ts";
import { oneNightVillager } from "../../worker/villagers/one-night/index.ts";
import { seededStreams } from "../seeded.ts";
import { fromOne, writeEnding, writeNight } from "./games.ts";
import { printLine } from "./jsonl.ts";
import { playOut } from "./table.ts";

function playGame(id: string, players: number): object {
  const { state, lines, names } = playOut({
    rules: oneNightRules,
    villager: oneNightVillager,
    options: ONE_NIGHT_DEFAULTS,
    players,
    level: "sharp",
    random: seededStreams(id),
  });
  const { phase } = oneNightRules.view(state, { kind: "spectator" });
  if (phase.kind !== "result") throw new Error(`game ${id} has no result`);
  const votes = phase.ballots.map(({ target }) => target);
  return {
    id,
    names,
    dealt: phase.dealt,
    centre: phase.center,
    night: writeNight(phase),
    said: lines.map(({ seat, text }) => ({ seat: seat + 1, text })),
    votes: fromOne(votes),
    expect: writeEnding(phase.final, phase.roles, votes),
  };
}

/** Prints whole games of One Night among Sharp villagers. The same seed gives the same games. */
export function run(args: string[]): void {
  const values = parseFlags(args, {
    players: { type: "string", default: "5" },
    games: { type: "string", default: "1" },
    seed: { type: "string", default: "1" },
  });
  const { min, max } = PLAYERS["one-night"];
  const players = Number(values.players);
  const games = Number(values.games);
  if (!Number.isInteger(players) || players < min || players > max) throw new Error(`--players takes ${min} to ${max}`);
  if (!Number.isInteger(games) || games < 0) throw new Error("--games takes a whole number");
  for (let game = 1; game <= games; game++) printLine(playGame(`${values.seed}-${players}-${game}`, players));
}
