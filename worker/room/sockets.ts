import { LIMITS, TIMEOUTS } from "../../shared/limits.ts";
import { refuse } from "../../shared/refusals.ts";
import { PING, PONG } from "../../shared/wire.ts";
import type { Presence } from "../match/presence.ts";
import type { Key } from "../match/state.ts";
import { type Attachment, Connection } from "./connection.ts";

/** The room's open sockets, across hibernation. */
export class Sockets {
  readonly #ctx: DurableObjectState;
  readonly #connections = new Map<WebSocket, Connection>();

  constructor(ctx: DurableObjectState) {
    this.#ctx = ctx;
    ctx.setWebSocketAutoResponse(new WebSocketRequestResponsePair(PING, PONG));
    for (const socket of ctx.getWebSockets()) {
      if (socket.readyState === WebSocket.OPEN) this.#track(socket);
    }
  }

  get all(): Iterable<Connection> {
    return this.#connections.values();
  }

  find(socket: WebSocket): Connection | undefined {
    return this.#connections.get(socket);
  }

  accept(socket: WebSocket, caller: Pick<Attachment, "suspect" | "network">): void {
    this.#ctx.acceptWebSocket(socket);
    socket.serializeAttachment({ version: 1, key: null, since: Date.now(), ...caller } satisfies Attachment);
    this.#track(socket);
  }

  /**
   * Keeps to the limit by closing a socket without a place, or failing that the oldest of the device with the most.
   * Nobody can be kept from their seat by someone who fills the room with sockets.
   */
  trim(isAdmitted: (key: Key) => boolean): void {
    if (this.#connections.size <= LIMITS.socketsPerRoom) return;
    const connections = [...this.all];
    const siblings = (connection: Connection): number => connections.filter(({ key }) => key === connection.key).length;
    const newest = connections.at(-1);
    const spare =
      connections.find((connection) => connection !== newest && !(connection.key && isAdmitted(connection.key))) ??
      connections.reduce((most, connection) => (siblings(connection) > siblings(most) ? connection : most));
    spare.close(refuse("too-many-sockets"));
  }

  /** Who is there. Pings never wake the room, so it is here that a socket is found to have fallen silent. */
  presence(now: number): Presence {
    const connected = new Set<Key>();
    const lastHeard = new Map<Key, number>();
    const clock = Date.now();
    for (const connection of this.all) {
      let silence = clock - connection.heardAt;
      if (silence >= TIMEOUTS.silence) {
        const pinged = this.#ctx.getWebSocketAutoResponseTimestamp(connection.socket)?.getTime() ?? 0;
        connection.heardAt = Math.max(connection.heardAt, pinged);
        silence = clock - connection.heardAt;
      }
      if (silence >= TIMEOUTS.silence) connection.close();
      if (connection.key === null) continue;
      if (silence < TIMEOUTS.silence) connected.add(connection.key);
      else lastHeard.set(connection.key, now - silence);
    }
    return { connected, lastHeard };
  }

  #track(socket: WebSocket): void {
    this.#connections.set(socket, new Connection(socket, () => this.#connections.delete(socket)));
  }
}
