import * as v from "valibot";
import { LIMITS } from "../../shared/limits.ts";
import { type ClientMessage, ClientMessageSchema, type ServerMessage } from "../../shared/protocol.ts";
import { below, secureRandom } from "../../shared/random.ts";
import { type Refusal, refuse } from "../../shared/refusals.ts";
import { OLDEST_PROTOCOL, PROTOCOL } from "../../shared/wire.ts";
import type { Sight } from "../match/sight.ts";
import type { Key } from "../match/state.ts";

/** What a socket carries through hibernation. A deploy closes every socket, but the version guards against it all the same. */
export interface Attachment {
  version: 1;
  /** Null until it has said hello. */
  key: Key | null;
  /** The protocol that its page speaks, from its hello. */
  protocol?: number;
  /** When it opened or said hello, on the platform's clock. */
  since: number;
  /** It comes from a network that has been guessing codes, and is let in only with a secret that is known here. */
  suspect: boolean;
  /** Whose drops a game would cost. It is known only on a site with a model, and goes when the socket does. */
  network: string | null;
}

export const NETWORK_HEADER = "Visitor-Network";

const NORMAL_CLOSURE = 1000;
const OVER_QUOTA = "This socket has been sent all that one may be. Open another.";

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
const idIn = (frame: string | ArrayBuffer): string | null =>
  (typeof frame === "string" && /"id"\s*:\s*"([\w-]{1,16})"/.exec(frame.slice(0, HEAD))?.[1]) || null;

const FrameSchema = v.pipe(v.string(), v.parseJson(), ClientMessageSchema);

/** The one place where a socket's input is parsed. Size is checked first, since a frame may be 32 MiB. */
function readFrame(frame: string | ArrayBuffer): ClientMessage | Unreadable {
  if (typeof frame !== "string") return { ...refuse("malformed"), id: null };
  if (isTooLarge(frame)) return { ...refuse("too-large"), id: idIn(frame) };
  const parsed = v.safeParse(FrameSchema, frame, { abortEarly: true });
  if (!parsed.success) return { ...refuse("malformed"), id: idIn(frame) };
  const message = parsed.output;
  const isForeign = message.type === "hello" && (message.protocol < OLDEST_PROTOCOL || message.protocol > PROTOCOL);
  return isForeign ? { ...refuse("outdated"), id: null } : message;
}

/** Closes a socket, or answers its Close, after saying why if there is a reason to give. */
export function close(socket: WebSocket, refusal?: Refusal, reason?: string): void {
  try {
    if (refusal) socket.send(JSON.stringify({ type: "closed", ...refusal } satisfies ServerMessage));
    socket.close(NORMAL_CLOSURE, reason);
  } catch {
    // It is closed already.
  }
}

/** One socket and its limits, with what is only worth remembering while the room is awake. */
export class Connection {
  readonly socket: WebSocket;
  /** What it was last sent. After hibernation this is worked out again from the stored match. */
  sight: Sight | null = null;
  heardAt: number;
  #attachment: Attachment;
  readonly #onClose: () => void;
  #receivedAt = 0;
  #tokens: number = LIMITS.messageBurst;
  /** What it may still be sent. A room does not hibernate while a frame is undelivered, so this need not be stored. */
  #quota: { lines: number; other: number } | null = null;
  #repeatsHello = false;

  constructor(socket: WebSocket, onClose: () => void) {
    this.socket = socket;
    this.#onClose = onClose;
    this.#attachment = socket.deserializeAttachment();
    this.heardAt = this.#attachment.since;
  }

  get key(): Key | null {
    return this.#attachment.key;
  }

  get suspect(): boolean {
    return this.#attachment.suspect;
  }

  get network(): string | null {
    return this.#attachment.network;
  }

  get protocol(): number {
    return this.#attachment.protocol ?? OLDEST_PROTOCOL;
  }

  identify(key: Key, protocol: number): void {
    this.#repeatsHello = this.key !== null;
    this.#attachment = { ...this.#attachment, key, protocol, since: Date.now() };
    this.socket.serializeAttachment(this.#attachment);
  }

  /** Counts a frame against a token bucket, and reads it. A socket that runs a whole burst into debt is flooding. */
  receive(frame: string | ArrayBuffer): ClientMessage | Unreadable | "flooding" {
    const now = Date.now();
    const earned = ((now - this.#receivedAt) * LIMITS.messagesPerSecond) / 1000;
    this.#receivedAt = now;
    this.heardAt = now;
    this.#tokens = Math.min(LIMITS.messageBurst, this.#tokens + Math.max(0, earned)) - 1;
    if (this.#tokens >= 0) return readFrame(frame);
    return this.#tokens > -LIMITS.messageBurst ? { ...refuse("too-fast"), id: idIn(frame) } : "flooding";
  }

  /** A socket can break or run out of quota at any moment. Its browser will say hello again and be caught up. */
  send(message: ServerMessage): void {
    const frame = JSON.stringify(message);
    try {
      if (this.#spend(frame.length, message.type === "sync" && message.lines !== undefined)) this.socket.send(frame);
      else this.close(undefined, OVER_QUOTA);
    } catch {
      this.close();
    }
  }

  close(refusal?: Refusal, reason?: string): void {
    this.#onClose();
    close(this.socket, refusal, reason);
  }

  /**
   * The platform holds every frame until it is read, and does not say how many are waiting. All that can be bounded is
   * what is sent in all. The first frame is not counted, so that a new socket always catches up.
   */
  #spend(size: number, hasLines: boolean): boolean {
    const kind = hasLines && !this.#repeatsHello ? "lines" : "other";
    this.#repeatsHello = false;
    if (this.#quota) {
      this.#quota[kind] -= size;
      return this.#quota[kind] >= 0;
    }
    // A wolf is sent more than a villager, so the order in which sockets run out must be left to chance.
    const extra = below(secureRandom, LIMITS.otherTextPerSocket);
    this.#quota = { lines: LIMITS.linesTextPerSocket + extra, other: LIMITS.otherTextPerSocket + extra };
    return true;
  }
}
