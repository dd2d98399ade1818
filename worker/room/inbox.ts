import * as v from "valibot";
import { LIMITS } from "../../shared/limits.ts";
import { type ClientMessage, ClientMessageSchema } from "../../shared/protocol.ts";
import { type Refusal, refuse } from "../../shared/refusals.ts";
import { OLDEST_PROTOCOL, PROTOCOL } from "../../shared/wire.ts";

/** A frame that could not be taken, with the id of its action if one can be made out. */
type Unreadable = Refusal & { id: string | null };

const UTF8_BYTES_PER_UNIT = 3;
/** How much of a frame is searched for an id without parsing it. */
const HEAD = 200;

const isTooLarge = (frame: string): boolean =>
  frame.length > LIMITS.frameBytes ||
  (frame.length * UTF8_BYTES_PER_UNIT > LIMITS.frameBytes &&
    new TextEncoder().encode(frame).length > LIMITS.frameBytes);

/** A refusal names its action, so that the browser stops sending it again. */
export const idIn = (frame: string | ArrayBuffer): string | null =>
  (typeof frame === "string" && /"id"\s*:\s*"([\w-]{1,16})"/.exec(frame.slice(0, HEAD))?.[1]) || null;

function parseJson(frame: string): unknown {
  try {
    return JSON.parse(frame);
  } catch {
    return undefined;
  }
}

/** The one place where a socket's input is parsed. Size is checked first, since a frame may be 32 MiB. */
export function readFrame(frame: string | ArrayBuffer): ClientMessage | Unreadable {
  if (typeof frame !== "string") return { ...refuse("malformed"), id: null };
  if (isTooLarge(frame)) return { ...refuse("too-large"), id: idIn(frame) };
  const parsed = v.safeParse(ClientMessageSchema, parseJson(frame), { abortEarly: true });
  if (!parsed.success) return { ...refuse("malformed"), id: idIn(frame) };
  const message = parsed.output;
  const isForeign = message.type === "hello" && (message.protocol < OLDEST_PROTOCOL || message.protocol > PROTOCOL);
  return isForeign ? { ...refuse("outdated"), id: null } : message;
}
