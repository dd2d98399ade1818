import { createSignal, onCleanup } from "solid-js";

/** The ballots turn over first. */
const OPENING_MS = 1500;
const SWAP_MS = 1300;

export interface Replay {
  /** How many of the night's swaps have been shown. */
  done(): number;
  again(): void;
}

/** Steps through the night's swaps. For those who ask for less motion it starts at the end. */
export function createReplay(swaps: number): Replay {
  const [done, setDone] = createSignal(swaps);
  let timer: ReturnType<typeof setTimeout> | undefined;

  function show(count: number): void {
    clearTimeout(timer);
    setDone(count);
    if (count < swaps) timer = setTimeout(() => show(count + 1), count === 0 ? OPENING_MS : SWAP_MS);
  }

  if (!matchMedia("(prefers-reduced-motion: reduce)").matches) show(0);
  onCleanup(() => clearTimeout(timer));
  return { done, again: () => show(0) };
}
