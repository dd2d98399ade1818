import { createSignal, untrack } from "solid-js";
import * as v from "valibot";
import { useMatch } from "./match.ts";

const MemorySchema = v.object({ game: v.number(), values: v.record(v.string(), v.unknown()) });

type Update<T> = T | ((last: T) => T);

/** A signal that outlasts a reload, for as long as this game does: a draft, an unconfirmed pick, the notebook. */
export function remembered<T>(
  key: string,
  schema: v.GenericSchema<unknown, T>,
  initial: NoInfer<T>,
): [() => T, (next: Update<T>) => void] {
  const { saved, room } = useMatch();
  const game = untrack(room).gameNumber;
  const slot = saved.slot("memory", MemorySchema, { game, values: {} });

  function values(): Record<string, unknown> {
    const memory = slot.read();
    return memory.game === game ? memory.values : {};
  }

  const kept = v.safeParse(schema, values()[key]);
  const [value, setValue] = createSignal<T>(kept.success ? kept.output : initial);

  function set(next: Update<T>): void {
    const updated = setValue((last) => (next instanceof Function ? next(last) : next));
    slot.write({ game, values: { ...values(), [key]: updated } });
  }

  return [value, set];
}
