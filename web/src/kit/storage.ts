import { type GenericSchema, type InferOutput, safeParse } from "valibot";

const PREFIX = "moonhollow:";

/** Longest-lived first. Merely naming one throws where the browser blocks it, so each is reached inside `attempt`. */
const SHELVES = [(): Storage => localStorage, (): Storage => sessionStorage];

/** What no shelf would take: it lasts until the page is closed. */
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
  const copies = [memory.get(key), ...SHELVES.map((shelf) => attempt(() => shelf().getItem(PREFIX + key)))];
  const text = copies.find((copy) => typeof copy === "string");
  if (text === undefined) return undefined;
  const parsed = attempt(() => safeParse(schema, JSON.parse(text)));
  return parsed?.success ? parsed.output : undefined;
}

/** Keeps exactly one copy, so that an old value on a full shelf never hides the new one. */
export function write(key: string, value: unknown): void {
  const text = JSON.stringify(value);
  let shelved = false;
  for (const shelf of SHELVES) {
    const took: boolean = !shelved && put(shelf, key, text);
    if (!took) attempt(() => shelf().removeItem(PREFIX + key));
    shelved ||= took;
  }
  if (shelved) memory.delete(key);
  else memory.set(key, text);
}

function put(shelf: () => Storage, key: string, text: string): boolean {
  try {
    shelf().setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

export function forget(key: string): void {
  memory.delete(key);
  for (const shelf of SHELVES) attempt(() => shelf().removeItem(PREFIX + key));
}
