import { type Random, type Streams, seeded } from "../shared/random.ts";

export { seeded };

/** One repeatable source for each name. Drawing from one never moves another. */
export function seededStreams(seed: string | number): Streams {
  const streams = new Map<string, Random>();
  return (name) => {
    if (!streams.has(name)) streams.set(name, seeded(`${seed}/${name}`));
    return streams.get(name) as Random;
  };
}
