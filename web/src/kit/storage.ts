import { type GenericSchema, type InferOutput, safeParse } from "valibot";

const PREFIX = "moonhollow:";

/** Longest-lived first. Merely naming one throws where the browser blocks it, so each is reached inside `attempt`. */
const STORES = [(): Storage => localStorage, (): Storage => sessionStorage];

/** What no store would take: it lasts until the page is closed. */
const memory = new Map<string, string>();

function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}

/** The stored value, or undefined if it is missing or no longer fits the schema. */
export function read<Schema extends GenericSchema>(key: string, schema: Schema): InferOutput<Schema> | undefined {
  const copies = [memory.get(key), ...STORES.map((store) => attempt(() => store().getItem(PREFIX + key)))];
  const text = copies.find((copy) => typeof copy === "string");
  if (text === undefined) return undefined;
  const parsed = attempt(() => safeParse(schema, JSON.parse(text)));
  return parsed?.success ? parsed.output : undefined;
}

/** Keeps exactly one copy, so that an old value on a full store never hides the new one. */
export function write(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  let stored = false;
  for (const store of STORES) {
    const took: boolean = !stored && put(store, key, text);
    if (!took) attempt(() => store().removeItem(PREFIX + key));
    stored ||= took;
  }
  if (stored) memory.delete(key);
  else memory.set(key, text);
}

function put(store: () => Storage, key: string, text: string): boolean {
  try {
    store().setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  memory.delete(key);
  for (const store of STORES) attempt(() => store().removeItem(PREFIX + key));
}
