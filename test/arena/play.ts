import * as v from "valibot";
import { parseFlags } from "../../bin/flags.ts";
import { LEVELS, PLAYERS } from "../../shared/modes.ts";
import { CENTER_CARDS } from "../../shared/one-night/choices.ts";
import { type DeckChoice, FIXED_PRESETS, faultOf } from "../../shared/one-night/deck.ts";
import { DISCUSSION_KINDS, ONE_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { ONE_NIGHT_ROLES } from "../../shared/one-night/roles/index.ts";
import { oneNightRules } from "../../worker/rules/one-night/index.ts";
import { oneNightVillager } from "../../worker/villagers/one-night/index.ts";
import { seededStreams } from "../seeded.ts";
import { Cards, fromOne, writeEnding, writeNight } from "./games.ts";
import { printLine } from "./jsonl.ts";
import { playOut } from "./table.ts";

function playGame(id: string, table: { options: object; players: number; level: string }): object {
  const random = seededStreams(id);
  const { state, lines, names } = playOut({ ...table, rules: oneNightRules, villager: oneNightVillager, random });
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

function oneOf<Value extends string>(flag: string, value: string, values: readonly Value[]): Value {
  if (!v.is(v.picklist(values), value)) throw new Error(`--${flag} takes ${values.join(", ")}`);
  return value;
}

/** A preset's name, "random" for another deck in each game, or cards with commas between them. */
function readDeck(text: string): DeckChoice {
  if (text === "random") return { preset: text, seed: 0 };
  if (v.is(v.picklist(FIXED_PRESETS), text)) return { preset: text };
  const cards = text.split(",").map((card) => card.trim());
  if (!v.is(Cards, cards)) {
    throw new Error(`--deck takes ${FIXED_PRESETS.join(", ")}, random, or a list of these cards: ${ONE_NIGHT_ROLES}`);
  }
  if (faultOf(cards)) throw new Error(`--deck cannot be played: ${faultOf(cards)}`);
  return { cards };
}

/** Prints whole games of One Night among AI villagers. The same seed gives the same games. */
export function run(args: string[]): void {
  const values = parseFlags(args, {
    players: { type: "string" },
    games: { type: "string", default: "1" },
    seed: { type: "string", default: "1" },
    deck: { type: "string" },
    discussion: { type: "string", default: "two-rounds" },
    level: { type: "string", default: "sharp" },
  });
  const deck = values.deck === undefined ? undefined : readDeck(values.deck);
  const seated = deck && "cards" in deck ? deck.cards.length - CENTER_CARDS : undefined;
  const { min, max } = PLAYERS[deck ? "custom-night" : "one-night"];
  const players = Number(values.players ?? seated ?? 5);
  const games = Number(values.games);
  if (!Number.isInteger(players) || players < min || players > max) throw new Error(`--players takes ${min} to ${max}`);
  if (seated !== undefined && seated !== players) throw new Error(`that deck is for ${seated} players`);
  if (!Number.isInteger(games) || games < 0) throw new Error("--games takes a whole number");
  const level = oneOf("level", values.level, LEVELS);
  const discussion = oneOf("discussion", values.discussion, DISCUSSION_KINDS);

  for (let game = 1; game <= games; game++) {
    const id = `${values.seed}-${players}-${game}`;
    const drawn = deck && "seed" in deck ? { ...deck, seed: Math.floor(seededStreams(id)("deck")() * 2 ** 30) } : deck;
    printLine(
      playGame(id, { options: { ...ONE_NIGHT_DEFAULTS, discussion, ...(drawn && { deck: drawn }) }, players, level }),
    );
  }
}
