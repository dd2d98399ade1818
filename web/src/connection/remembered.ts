import { createMemo, createSignal, untrack } from "solid-js";
import * as v from "valibot";
import { type Match, useMatch } from "./match.ts";
import type { Slot } from "./saved-match.ts";

/** `you` is whose it is, since a device can change seats. An earlier release did not store it. */
const MemorySchema = v.object({
  game: v.number(),
  you: v.optional(v.nullable(v.number())),
  values: v.record(v.string(), v.unknown()),
});

type Update<T> = T | ((last: T) => T);

const slotOf = ({ saved }: Match): Slot<v.InferOutput<typeof MemorySchema>> =>
  saved.slot("memory", MemorySchema, { game: 0, values: {} });

/** A signal that outlasts a reload, for as long as this game does: a draft, an unconfirmed pick, the notebook. */
export function remembered<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
): [() => T, (next: Update<T>) => void] {
  const match = useMatch();
  const { gameNumber: game, you } = untrack(match.room);
  const slot = slotOf(match);

  function values(): Record<string, unknown> {
    const memory = slot.read();
    return memory.game === game && (memory.you ?? you) === you ? memory.values : {};
  }

  const kept = v.safeParse(schema, values()[key]);
  const [value, setValue] = createSignal<T>(kept.success ? kept.output : initial);

  function set(next: Update<T>): void {
    const updated = setValue((last) => (next instanceof Function ? next(last) : next));
    slot.write({ game, you, values: { ...values(), [key]: updated } });
  }

  return [value, set];
}

/** All that is remembered, to go with a seat link. */
export const packMemory = (match: Match): string => JSON.stringify(slotOf(match).read());

/** Stores, once, what came with a seat link. The signal changes when it has, since screens read their memory only once. */
export function unpackMemory(match: Match): () => number {
  const taken = match.saved.slot("handoff", v.number(), 0);
  return createMemo((last) => {
    const { handoff } = match.room();
    if (!handoff || handoff.id === taken.read()) return last;
    const memory = v.safeParse(v.pipe(v.string(), v.parseJson(), MemorySchema), handoff.memory);
    if (memory.success) slotOf(match).write(memory.output);
    taken.write(handoff.id);
    return handoff.id;
  }, 0);
}
