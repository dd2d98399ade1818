import { LIMITS } from "../../shared/limits.ts";
import type { ServerMessage } from "../../shared/protocol.ts";
import type { Refusal } from "../../shared/refusals.ts";
import { OLDEST_PROTOCOL } from "../../shared/wire.ts";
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
  /** It comes from an address that has been guessing codes, and is let in only with a secret that is known here. */
  suspect: boolean;
  /** Whose drops a game would cost. It is known only on a site with a model, and goes when the socket does. */
  address: string | null;
}

export const ADDRESS_HEADER = "Visitor-Address";

const NORMAL_CLOSURE = 1000;

/** Closes a socket, or answers its Close, after saying why if there is a reason to give. */
export function close(socket: WebSocket, refusal?: Refusal): void {
  try {
    if (refusal) socket.send(JSON.stringify({ type: "closed", ...refusal } satisfies ServerMessage));
    socket.close(NORMAL_CLOSURE);
  } catch {
    // It is closed already.
  }
}

/** One socket, with what is only worth remembering while the room is awake. */
export class Connection {
  readonly socket: WebSocket;
  #attachment: Attachment;
  /** What it was last sent. After hibernation this is worked out again from the stored match. */
  sight: Sight | null = null;
  heardAt: number;
  #admittedAt = 0;
  #allowance: number = LIMITS.messageBurst;

  constructor(socket: WebSocket) {
    this.socket = socket;
    this.#attachment = socket.deserializeAttachment();
    this.heardAt = this.#attachment.since;
  }

  get key(): Key | null {
    return this.#attachment.key;
  }

  get suspect(): boolean {
    return this.#attachment.suspect;
  }

  get address(): string | null {
    return this.#attachment.address;
  }

  get protocol(): number {
    return this.#attachment.protocol ?? OLDEST_PROTOCOL;
  }

  identify(key: Key, protocol: number): void {
    this.#attachment = { ...this.#attachment, key, protocol, since: Date.now() };
    this.socket.serializeAttachment(this.#attachment);
  }

  /** Counts one message against a token bucket. A socket that runs a whole burst into debt is flooding. */
  admit(): "ok" | "too-fast" | "flooding" {
    const now = Date.now();
    const earned = ((now - this.#admittedAt) * LIMITS.messagesPerSecond) / 1000;
    this.#admittedAt = now;
    this.heardAt = now;
    this.#allowance = Math.min(LIMITS.messageBurst, this.#allowance + Math.max(0, earned)) - 1;
    if (this.#allowance >= 0) return "ok";
    return this.#allowance > -LIMITS.messageBurst ? "too-fast" : "flooding";
  }

  /** A socket can break at any moment. Its browser will say hello again and be caught up. */
  send(message: ServerMessage): void {
    try {
      this.socket.send(JSON.stringify(message));
    } catch {
      close(this.socket);
    }
  }
}
