import { once } from "node:events";
import WebSocket from "ws";
import type { Command, GameAction, SettingsChange } from "../../shared/commands.ts";
import { LIMITS, TIMEOUTS } from "../../shared/limits.ts";
import type { ServerMessage } from "../../shared/protocol.ts";
import { pick, secureRandom, token } from "../../shared/random.ts";
import { PING, PONG, PROTOCOL } from "../../shared/wire.ts";
import { Device } from "../device.ts";
import { legalMoves } from "../legal-moves.ts";
import { seeded } from "../seeded.ts";
import type { TestServer } from "../server.ts";

type Server = Pick<TestServer, "url">;

export const socketUrl = ({ url }: Server, code: string) =>
  new URL(`/api/matches/${code}/socket`, url.replace("http", "ws"));

/** A device on a real socket. */
export class Client extends Device {
  readonly code: string;
  readonly messages: ServerMessage[] = [];
  socket!: WebSocket;
  readonly #server: Server;
  #sent = 0;
  #pongs = 0;
  readonly #waiters = new Set<() => void>();

  constructor(server: Server, code: string, secret = token(secureRandom)) {
    super(secret);
    this.#server = server;
    this.code = code;
  }

  /** Opens a socket without saying hello. */
  async open({ heartbeat = true } = {}) {
    const socket = new WebSocket(socketUrl(this.#server, this.code));
    this.socket = socket;
    this.#sent = 0;
    const pings = setInterval(
      () => heartbeat && socket.readyState === socket.OPEN && socket.send(PING),
      TIMEOUTS.heartbeat,
    ).unref();
    const wake = () => this.#waiters.forEach((waiter) => void waiter());
    socket.on("message", (data) => {
      if (`${data}` === PONG) this.#pongs++;
      else if (socket === this.socket) this.messages.push(this.receive(`${data}`));
      wake();
    });
    socket.on("error", () => socket.terminate());
    socket.on("close", () => {
      clearInterval(pings);
      wake();
    });
    await once(socket, "open");
    return this;
  }

  async connect(options?: { heartbeat?: boolean }) {
    await this.open(options);
    await this.exchange(
      JSON.stringify({ type: "hello", protocol: PROTOCOL, secret: this.secret, seen: this.replica.seen }),
    );
    return this;
  }

  /** Moves to a new socket before this one's allowance is spent, for tests that act faster than any person may. */
  async keepWithinRate() {
    if (this.#sent < LIMITS.messageBurst - 5) return;
    const spent = this.socket;
    await this.connect();
    spent.close();
  }

  async close() {
    this.socket.close();
    await this.closed();
  }

  closed() {
    return this.until(() => this.socket.readyState === WebSocket.CLOSED);
  }

  /** Fails if the socket closes first. */
  until<Value>(condition: () => Value) {
    return new Promise<NonNullable<Value>>((resolve, reject) => {
      const check = () => {
        const value = condition();
        if (!value && this.socket.readyState !== WebSocket.CLOSED) return;
        this.#waiters.delete(check);
        if (value) resolve(value);
        else reject(new SocketClosed());
      };
      this.#waiters.add(check);
      check();
    });
  }

  /** Sends any frame, and answers with the first message after it that passes the test. */
  exchange(frame: string | Buffer, isAnswer = (_: ServerMessage) => true) {
    const from = this.messages.length;
    this.socket.send(frame);
    this.#sent++;
    return this.until(() => this.messages.slice(from).find(isAnswer));
  }

  /** Frames come in order, so once a ping is answered, all that was sent before has arrived. Pings are not rationed. */
  flush() {
    const pongs = this.#pongs;
    this.socket.send(PING);
    return this.until(() => this.#pongs > pongs);
  }

  frameFor(command: Command) {
    const id = token(secureRandom).slice(0, 10);
    return { id, frame: JSON.stringify({ type: "act", id, turn: this.replica.room?.turn ?? null, command }) };
  }

  /** Answers with the code of the refusal, or null once acknowledged. */
  async deliver({ id, frame }: { id: string; frame: string }) {
    const answer = await this.exchange(
      frame,
      (message) => ("ack" in message ? message.ack : "id" in message && message.id) === id,
    );
    return answer.type === "refused" ? answer.refused : null;
  }

  send(command: Command) {
    return this.deliver(this.frameFor(command));
  }

  play(action: GameAction) {
    return this.send(this.move(action));
  }
}

export class SocketClosed extends Error {}

export const post = ({ url }: Server, body: unknown) =>
  fetch(new URL("/api/matches", url), { method: "POST", body: typeof body === "string" ? body : JSON.stringify(body) });

export const newMatch = (settings: SettingsChange = {}, start = false) => ({
  secret: token(secureRandom),
  profile: { name: "Ann" },
  settings,
  start,
});

/** A lobby with this many people in it, the host first. */
export async function gather(server: Server, people: number, settings: SettingsChange = {}) {
  const request = newMatch(settings);
  const { code } = await (await post(server, request)).json();
  const clients = [await new Client(server, code, request.secret).connect()];
  while (clients.length < people) {
    const guest = await new Client(server, code).connect();
    await guest.send({ type: "join", profile: { name: `Guest ${clients.length}` } });
    clients.push(guest);
  }
  return clients as [Client, Client, Client, ...Client[]];
}

/** Everyone plays at random until the first of them is in this phase, and the clock is moved when nobody has a move. */
export async function playTo(
  server: TestServer,
  clients: Client[],
  phase: string,
  wait = () => server.advance(clients[0]!.code, 5000),
) {
  const random = seeded(phase);
  const [first] = clients as [Client];
  for (let round = 0; round < 2000; round++) {
    let moved = false;
    for (const client of clients) {
      await client.keepWithinRate();
      if (first.phase === phase) return Promise.all(clients.map((each) => each.until(() => each.phase === phase)));
      const moves = legalMoves(client.replica.game!, "Hm.").filter(({ action }) => !("to" in action));
      if (moves.length > 0) moved = (await client.play(pick(random, moves).action)) === null || moved;
    }
    if (first.phase !== phase && (!moved || first.room.settings.mode === "classic")) {
      await wait();
      await first.flush();
    }
  }
  throw new Error(`The game never reached ${phase}`);
}

export async function inspect(server: TestServer, code: string) {
  const stored = JSON.parse(await (await server.object<{ inspect(): Promise<string> }>("ROOMS", code)).inspect());
  return stored as {
    snapshot?: [{ format: number; match: string }];
    minutes?: { id: number; line: string }[];
    alarmIn: number | null;
  };
}
