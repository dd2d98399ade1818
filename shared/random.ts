import { at } from "./seats.ts";

/** A source of uniform numbers in [0, 1), each carrying 32 random bits. */
export type Random = () => number;

/** Independent sources by name, so that a secret draw never shifts a public one. */
export type Streams = (name: string) => Random;

const RANGE = 2 ** 32;

/** A uniform integer in [0, bound). Draws from the uneven tail are thrown away, so there is no modulo bias. */
export function below(random: Random, bound: number): number {
  if (!(bound >= 1)) throw new RangeError(`Nothing to draw from: the bound is ${bound}`);
  const limit = RANGE - (RANGE % bound);
  for (;;) {
    const draw = Math.floor(random() * RANGE);
    if (draw < limit) return draw % bound;
  }
}

export const pick = <T>(random: Random, items: readonly T[]): T => at(items, below(random, items.length));

export function shuffle<T>(random: Random, items: readonly T[]): T[] {
  const rest = [...items];
  return items.flatMap(() => rest.splice(below(random, rest.length), 1));
}

/** The platform's cryptographic generator. Pure code never imports this: it is handed a source. */
// biome-ignore lint/style/noRestrictedGlobals: the one place where real randomness enters
export const secureRandom: Random = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / RANGE;

function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x21f0aaad);
  const twice = Math.imul(once ^ (once >>> 15), 0x735a2d97);
  return (twice ^ (twice >>> 15)) >>> 0;
}

/** A fast, repeatable source: a counter, stepped by the golden ratio and scrambled. Never for a deal or a secret. */
export function seeded(seed: string | number): Random {
  // Signed, so that V8 keeps it as a small integer and does not allocate for each draw.
  let counter = [...String(seed)].reduce((hash, letter) => scramble(hash + letter.charCodeAt(0)), 1) | 0;
  return () => {
    counter = (counter + 0x9e3779b9) | 0;
    return scramble(counter) / RANGE;
  };
}

const TOKEN_BYTES = 16;

/** 128 random bits as 32 hex digits: the form of every secret and one-time token. */
export const token = (random: Random): string =>
  Array.from({ length: TOKEN_BYTES }, () => below(random, 256).toString(16).padStart(2, "0")).join("");
