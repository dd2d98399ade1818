import * as v from "valibot";
import { secureRandom, token } from "../../../shared/random.ts";
import { TokenSchema } from "../../../shared/schemas.ts";
import { forget, read, write } from "../kit/storage.ts";

const SLOTS = ["secret", "entered", "outbox", "memory", "seat-link", "handoff", "notices", "moved"] as const;

/** One browser can hold both a person and a table screen in a match, each with its own secret. */
const USES = ["person", "table"] as const;
export type Use = (typeof USES)[number];

export interface Slot<T> {
  read(): T;
  write(value: T): void;
}

/** All that this device keeps about one match. */
export interface SavedMatch {
  code: string;
  use: Use;
  secret: string;
  slot<T>(name: (typeof SLOTS)[number], schema: v.GenericSchema<unknown, T>, initial: NoInfer<T>): Slot<T>;
}

const MOST_MATCHES = 60;

const keyOf = (code: string, use: Use, slot: string): string => `${code}:${use}:${slot}`;

export const newSecret = (): string => token(secureRandom);

export const secretFor = (code: string, use: Use = "person"): string | undefined =>
  read(keyOf(code, use, "secret"), TokenSchema);

/** The codes of the matches that this device has opened, latest first. */
const openedMatches = (): string[] => read("matches", v.array(v.string())) ?? [];

/** The matches to offer in Resume: not those that a split has moved this device out of. */
export const knownMatches = (): string[] =>
  openedMatches().filter((code) => !read(keyOf(code, "person", "moved"), v.boolean()));

function forgetUse(code: string, use: Use): void {
  for (const slot of SLOTS) forget(keyOf(code, use, slot));
}

export function forgetMatch(code: string): void {
  for (const use of USES) forgetUse(code, use);
  write(
    "matches",
    openedMatches().filter((known) => known !== code),
  );
}

/** Where all storage is blocked, the tab's history entry is the one thing that outlasts a reload. */
export function pinToTab({ code, use, secret }: SavedMatch): void {
  history.replaceState({ ...history.state, place: { code, use, secret } }, "");
}

export function pinnedSecret(code: string, use: Use): string | undefined {
  const PinSchema = v.object({ code: v.literal(code), use: v.literal(use), secret: TokenSchema });
  const pin: unknown = history.state?.place;
  return v.is(PinSchema, pin) ? pin.secret : undefined;
}

/** The secret is stored before any server sees it, so a reload at any moment finds the same seat. */
export function saveMatch(code: string, use: Use, given?: string): SavedMatch {
  const secret = given ?? secretFor(code, use) ?? pinnedSecret(code, use) ?? newSecret();
  write(keyOf(code, use, "secret"), secret);
  forget(keyOf(code, use, "moved"));
  write("matches", [code, ...openedMatches().filter((known) => known !== code)]);
  for (const stale of openedMatches().slice(MOST_MATCHES)) forgetMatch(stale);
  return {
    code,
    use,
    secret,
    slot: (name, schema, initial) => ({
      read: () => read(keyOf(code, use, name), schema) ?? initial,
      write: (value) => write(keyOf(code, use, name), value),
    }),
  };
}

/** The old match keeps its secret, since that is how its link leads on to the new one. */
export function moveMatch({ code, use, secret }: Omit<SavedMatch, "slot">, to: string): void {
  forgetUse(code, use);
  write(keyOf(code, use, "secret"), secret);
  write(keyOf(code, use, "moved"), true);
  saveMatch(to, use, secret);
}

export const pathOf = (code: string, use: Use = "person"): string => (use === "table" ? `/${code}/table` : `/${code}`);
