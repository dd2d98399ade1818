import { runScript, type Script } from "../../web/src/village/quick-claim.ts";

/** The question or the statement that these chips lead to. Of two chips with one label, the later is tapped. */
export function after(script: Script, ...labels: string[]) {
  const taps: number[] = [];
  for (const label of labels) {
    const index = runScript(script, taps).chips.findLastIndex((chip) => chip.label === label);
    if (index < 0) throw new Error(`No chip reads ${label}`);
    taps.push(index);
  }
  return runScript(script, taps);
}

/** Every statement that a script can compose, with the labels tapped on the way. */
export function* statementsOf(script: Script, taps: number[] = [], labels: string[] = []) {
  const next = runScript(script, taps);
  if (Array.isArray(next)) yield { sentences: next, labels };
  else
    for (const [tap, { label }] of next.chips.entries())
      yield* statementsOf(script, [...taps, tap], [...labels, label]);
}

export const textOf = (sentences) => sentences.map(({ text }) => text).join(" ");
export const factsIn = (sentences) => sentences.flatMap(({ fact }) => fact ?? []);
