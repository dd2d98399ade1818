import * as v from "valibot";
import { parseFlags } from "../../bin/flags.ts";
import { CLASSIC_DEFAULTS } from "../../shared/classic/options.ts";
import { LEVELS, type Level, PLAYERS } from "../../shared/modes.ts";
import { below, pick } from "../../shared/random.ts";
import { classicRules } from "../../worker/rules/classic/index.ts";
import { classicVillager } from "../../worker/villagers/classic/index.ts";
import { seeded, seededStreams } from "../seeded.ts";
import { printLine } from "./jsonl.ts";
import { playOut } from "./table.ts";

type ClassicVillager = typeof classicVillager;

const LATEST_BALLOT_MS = 20_000;

/** Our Village, against wolves who say nothing, and kill and vote at random, at a random moment once ballots begin. */
export function withRandomWolves(seed: string): ClassicVillager {
  const moments = seeded(`${seed}/moments`);
  return {
    ...classicVillager,
    cue: (mind) => {
      const { own, phase, offer, day } = mind.view;
      if (own?.card.role !== "werewolf" || phase.kind !== "day") return classicVillager.cue(mind);
      const due = offer?.chosen === null && phase.hour !== "morning";
      return due ? { key: `vote-${day}`, afterMs: 1 + below(moments, LATEST_BALLOT_MS) } : null;
    },
    decide: (mind, random) => {
      const { own, offer, picks } = mind.view;
      if (own?.card.role !== "werewolf" || !offer) return classicVillager.decide(mind, random);
      return [{ type: offer.type, target: picks[0]?.target ?? pick(random, offer.targets) }];
    },
  };
}

/** The share of games that the Village wins. */
export function villageWins(
  villagers: (seed: string) => ClassicVillager,
  players: number,
  level: Level,
  seeds: string[],
) {
  const won = seeds.filter((seed) => {
    const table = { rules: classicRules, options: CLASSIC_DEFAULTS, players, level };
    const { phase } = playOut({ ...table, villager: villagers(seed), random: seededStreams(seed) }).state;
    return phase.kind === "result" && phase.winner === "village";
  });
  return won.length / seeds.length;
}

const count = (least: number, most: number, message: string) =>
  v.pipe(v.string(), v.transform(Number), v.integer(message), v.minValue(least, message), v.maxValue(most, message));

const { min, max } = PLAYERS.classic;
const FlagsSchema = v.object({
  games: v.optional(count(1, 1_000_000, "--games takes a whole number from 1 to 1000000"), "2000"),
  seats: v.optional(v.array(count(min, max, `--seats takes a number from ${min} to ${max}`)), ["7", "9", "11", "15"]),
  level: v.optional(v.picklist(LEVELS, `--level takes one of ${LEVELS.join(", ")}`), "sharp"),
  seed: v.optional(v.string(), "classic"),
});

export function run(args: string[]) {
  const text = { type: "string" } as const;
  const values = parseFlags(args, { games: text, seats: { ...text, multiple: true }, level: text, seed: text });
  const { games, seats, level, seed } = v.parse(FlagsSchema, values);
  for (const players of seats) {
    const seeds = Array.from({ length: games }, (_, game) => `${seed}/${players}/${game}`);
    printLine({
      seats: players,
      games,
      level,
      villageAgainstRandomWolves: villageWins(withRandomWolves, players, level, seeds),
      villageAgainstOurWolves: villageWins(() => classicVillager, players, level, seeds),
    });
  }
}
