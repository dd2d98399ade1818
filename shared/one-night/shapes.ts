import type { NightFact } from "../claims/facts.ts";
import { at } from "../seats.ts";
import { choicesFor, placesOf } from "./choices.ts";
import { factsOf, learnedFrom } from "./learned.ts";
import { cardOf, type OneNightRole } from "./roles/index.ts";
import type { Night } from "./roles/role.ts";
import type { Verb } from "./trace.ts";

/** The kinds of fact that one night gives a seat, in order, besides the card that it was dealt. */
export type Shape = NightFact["kind"][];

/** Any table will do, so long as there are two other seats. */
const PLAYERS = 3;
const ME = 0;

/** Runs a role with each fork taken as `path` says, and says how many ways the first fork beyond the path has. */
function walk(role: OneNightRole, path: readonly number[]): { verbs: Verb[]; ways: number } {
  const verbs: Verb[] = [];
  let [forks, ways] = [0, 0];
  const fork = (count: number): number => {
    if (forks === path.length) ways = count;
    return path[forks++] ?? 0;
  };
  const night: Night = {
    choose(question) {
      const choices = choicesFor(question, ME, PLAYERS);
      const choice = at(choices, fork(choices.length));
      if (choice.kind === "nothing") verbs.push({ verb: "skip" });
      return placesOf(choice, PLAYERS);
    },
    meet() {
      const seats = fork(2) ? [] : [1];
      verbs.push({ verb: "meet", seats, fellows: null });
      return seats.length;
    },
    look: (place) => void verbs.push({ verb: "look", place, card: role }),
    swap: (one, other) => void verbs.push({ verb: "swap", places: [one, other] }),
    become: (place) => void verbs.push({ verb: "become", place, card: role }),
  };
  const { wakesAs, act } = cardOf(role);
  wakesAs?.act?.(night, ME);
  act?.(night, ME);
  return { verbs, ways };
}

/**
 * Every form that a role's night can take, found by running its module: a Seer's are saw, center twice, and skipped.
 * After "copied", a night goes on in the copied role's shapes.
 */
export function shapesOf(role: OneNightRole, path: readonly number[] = []): Shape[] {
  const { verbs, ways } = walk(role, path);
  if (ways === 0) return [learnedFrom(verbs, ME, PLAYERS).flatMap((news) => factsOf(news).map(({ kind }) => kind))];
  const shapes = Array.from({ length: ways }, (_, way) => shapesOf(role, [...path, way])).flat();
  return [...new Map(shapes.map((shape) => [shape.join(), shape])).values()];
}
