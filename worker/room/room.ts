import { DurableObject } from "cloudflare:workers";
import type { Act, Glance, Hello, NewMatch } from "../../shared/protocol.ts";
import { type Random, secureRandom } from "../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { log } from "../log.ts";
import { expiryOf, nextDeadline } from "../match/deadlines.ts";
import { glanceAt } from "../match/door-view.ts";
import { foundMatch } from "../match/found.ts";
import { keyOf } from "../match/keys.ts";
import { hasPlace } from "../match/places.ts";
import type { Errand, Match } from "../match/state.ts";
import { type MatchEvent, step } from "../match/step.ts";
import { Alarm } from "./alarm.ts";
import { broadcast, type Owed } from "./broadcast.ts";
import { ADDRESS_HEADER, type Connection, close } from "./connection.ts";
import { type Neighbors, runTask } from "./errands.ts";
import { idIn, readFrame } from "./inbox.ts";
import { MatchStorage } from "./storage.ts";
import { Switchboard } from "./switchboard.ts";

/** One match: its storage, its sockets and its alarm. What any event means is for match/ to say. */
export class Room extends DurableObject<Neighbors> {
  readonly #stored = new MatchStorage(this.ctx.storage);
  readonly #sockets = new Switchboard(this.ctx);
  readonly #alarm = new Alarm(this.ctx.storage, () => this.now());

  constructor(ctx: DurableObjectState, env: Neighbors) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.recall());
  }

  protected now(): number {
    return Date.now();
  }

  protected random(_stream: string): Random {
    return secureRandom;
  }

  /** False if the code is taken. */
  open(code: string, request: NewMatch): boolean | Refusal {
    const match = foundMatch(request, code, this.now(), (stream) => this.random(stream));
    return isRefusal(match) ? match : this.#found(match);
  }

  /** Takes in half of a village that was split. False if the code is taken. */
  adopt(json: string): boolean {
    return this.#found(JSON.parse(json));
  }

  glance(secret: string | null): Glance | null {
    return this.#stored.match && glanceAt(this.#stored.match, secret && keyOf(secret));
  }

  /** Takes a socket, or answers 404 if no match was ever made here. */
  override fetch(request: Request): Response {
    const { match } = this.#stored;
    if (!match) return new Response(null, { status: 404 });
    const { 0: client, 1: server } = new WebSocketPair();
    const suspect = new URL(request.url).searchParams.has("suspect");
    this.#sockets.accept(server, { suspect, address: request.headers.get(ADDRESS_HEADER) });
    this.#sockets.trim((key) => hasPlace(match, key));
    return new Response(null, { status: 101, webSocket: client });
  }

  override async webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    const connection = this.#sockets.find(socket);
    if (!connection) return;
    const pace = connection.admit();
    if (pace === "flooding") {
      this.#sockets.hangUp(connection);
      return this.#handle({ kind: "wake" });
    }
    const message = pace === "ok" ? readFrame(frame) : { ...refuse("too-fast"), id: idIn(frame) };
    if (!isRefusal(message))
      return message.type === "hello" ? this.#greet(connection, message) : this.#act(connection, message);
    if (message.refused === "outdated") this.#sockets.hangUp(connection, refuse("outdated"));
    else connection.send({ type: "refused", ...message });
  }

  override async webSocketClose(socket: WebSocket): Promise<void> {
    const connection = this.#sockets.find(socket);
    if (connection) this.#sockets.hangUp(connection);
    else close(socket);
    await this.#handle({ kind: "wake" });
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  override alarm(): Promise<void> {
    this.#alarm.rang();
    return this.#handle({ kind: "wake" });
  }

  #found(match: Match): boolean {
    if (this.#stored.match) return this.#stored.match.birthmark === match.birthmark;
    this.#stored.commit(match, []);
    this.#arm(match);
    log("match-founded", { mode: match.settings.mode });
    return true;
  }

  async #greet(connection: Connection, { secret, protocol, seen }: Hello): Promise<void> {
    const key = keyOf(secret);
    if (connection.key !== null && connection.key !== key) {
      connection.send({ type: "refused", id: null, ...refuse("already-here") });
    } else if (connection.suspect && this.#stored.match && !hasPlace(this.#stored.match, key)) {
      this.#sockets.hangUp(connection, refuse("too-many-codes"));
    } else await this.#handle({ kind: "hello", key }, { to: connection, kind: "welcome", key, protocol, seen });
  }

  async #act(connection: Connection, act: Act): Promise<void> {
    if (connection.key === null) connection.send({ type: "refused", id: act.id, ...refuse("hello-first") });
    else await this.#handle({ kind: "act", key: connection.key, act }, { to: connection, kind: "answer", id: act.id });
  }

  /** Step, commit, send, then run errands. Nothing is awaited in between, so no other event can come between them. */
  async #handle(event: MatchEvent, reply?: Owed): Promise<void> {
    const before = this.#stored.match;
    const now = this.now();
    if (!before || now >= expiryOf(before)) return this.#expire();

    const presence = this.#sockets.presence(now);
    const stepped = step(before, event, { now, presence, random: (stream) => this.random(stream) });
    this.#stored.commit(stepped.match, stepped.entries);
    this.#arm(stepped.match);
    const outdated = broadcast(this.#sockets.all, { before, stepped, now, reply, storage: this.#stored });
    for (const connection of outdated) this.#sockets.hangUp(connection, refuse("outdated"));
    for (const errand of stepped.errands) this.ctx.waitUntil(this.#run(errand));
  }

  #arm(match: Match): void {
    this.#alarm.cover(nextDeadline(match), expiryOf(match));
  }

  /** An errand that fails stays in the match, which will ask for it again. */
  async #run({ id, task }: Errand): Promise<void> {
    try {
      const answer = await runTask(task, this.env, { storage: this.#stored, connections: this.#sockets.all });
      await this.#handle(
        typeof answer === "string"
          ? { kind: "answer", errand: id, answer }
          : { kind: "reply", errand: id, reply: answer },
      );
    } catch (error) {
      log("errand-failed", { task: task.kind }, error);
    }
  }

  async #expire(): Promise<void> {
    for (const connection of this.#sockets.all) this.#sockets.hangUp(connection, refuse("no-match"));
    if (!this.#stored.match) return;
    this.#alarm.rang();
    await this.#stored.erase();
    log("match-expired");
  }
}
