import { hear } from "../../shared/claims/hear.ts";
import { CLASSIC_ROLES } from "../../shared/classic/deck.ts";
import { CLASSIC_DEFAULTS } from "../../shared/classic/options.ts";
import type { Line } from "../../shared/minutes.ts";
import { ONE_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import type { Role } from "../../shared/roles.ts";
import type { Seat } from "../../shared/seats.ts";
import { classicReporter } from "../../worker/report/classic/index.ts";
import { oneNightReporter } from "../../worker/report/one-night/index.ts";
import { reportOn } from "../../worker/report/reporter.ts";
import { classicRules } from "../../worker/rules/classic/index.ts";
import { oneNightRules } from "../../worker/rules/one-night/index.ts";
import { classicVillager } from "../../worker/villagers/classic/index.ts";
import { oneNightVillager } from "../../worker/villagers/one-night/index.ts";
import { playOut } from "../arena/table.ts";
import { seededStreams } from "../seeded.ts";

export const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus", "Hana", "Ivo"];

export const playersNamed = (names: string[], portraits = [...names.keys()]) =>
  names.map((name, seat) => ({ name, portrait: portraits[seat], ai: true }));

export type Said = [seat: Seat, text: string, round?: number];

/** The Minutes, heard as the room would hear them. */
export const minutesOf = (said: Said[], players: number, roles: readonly Role[]): Line[] =>
  said.map(([seat, text, round = 1], index) => {
    const game = roles === CLASSIC_ROLES ? "classic" : "one-night";
    const facts = hear(text, { names: NAMES.slice(0, players), speaker: seat, roles, game });
    return { audience: "all", seat, round, text, n: index + 1, facts };
  });

function playedOut(kit, players: number, seed: string | number) {
  const { state, lines, reasons, names, personas } = playOut({
    ...kit,
    players,
    level: "normal",
    random: seededStreams(seed),
  });
  const view = kit.rules.view(state, { kind: "spectator" });
  return { state, mode: view.mode, view, lines, reasons, players: playersNamed(names, personas), aloud: false };
}

/** A game among AI villagers, and its report. */
export function oneNightGame(players: number, seed: string | number) {
  const kit = { rules: oneNightRules, villager: oneNightVillager, options: ONE_NIGHT_DEFAULTS };
  const ending = playedOut(kit, players, seed);
  return { ...ending, report: reportOn(oneNightReporter, ending) };
}

export function classicGame(players: number, seed: string | number, options = {}) {
  const kit = { rules: classicRules, villager: classicVillager, options: { ...CLASSIC_DEFAULTS, ...options } };
  const ending = playedOut(kit, players, seed);
  return { ...ending, report: reportOn(classicReporter, ending) };
}
