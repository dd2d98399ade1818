import { DurableObject } from "cloudflare:workers";
import type { Act, Glance, Hello, NewMatch } from "../../shared/protocol.ts";
import { type Random, secureRandom } from "../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { log } from "../log.ts";
import { createMatch } from "../match/create.ts";
import { glanceAt } from "../match/door-view.ts";
import { isAdmitted, keyOf } from "../match/lookups.ts";
import { warmParser } from "../match/moves.ts";
import { onlyPlanned } from "../match/plans.ts";
import type { Job, Match } from "../match/state.ts";
import { expiryOf, isIdle, type MatchEvent, nextDeadline, step } from "../match/step.ts";
import { Alarm } from "./alarm.ts";
import { broadcast, type PendingResponse } from "./broadcast.ts";
import { type Connection, close, NETWORK_HEADER } from "./connection.ts";
import { type RoomEnv, runTask, type TaskContext, warmModel } from "./jobs.ts";
import { Sockets } from "./sockets.ts";
import { MatchStorage, storageFaultOf } from "./storage.ts";

/** One match: its storage, its sockets and its alarm. The meaning of each event is decided in match/. */
export class Room extends DurableObject<RoomEnv> {
  readonly #storage = new MatchStorage(this.ctx.storage);
  readonly #sockets = new Sockets(this.ctx);
  readonly #alarm = new Alarm(this.ctx.storage, () => this.now());
  readonly #context: TaskContext = { env: this.env, storage: this.#storage, sockets: this.#sockets };
  #isParserWarm = false;

  constructor(ctx: DurableObjectState, env: RoomEnv) {
    super(ctx, env);
    void ctx.blockConcurrencyWhile(() => this.#alarm.load());
  }

  protected now(): number {
    return Date.now();
  }

  protected random(_stream: string): Random {
    return secureRandom;
  }

  /** False if the code is taken. */
  open(code: string, request: NewMatch): boolean | Refusal {
    const match = createMatch(request, code, this.now(), (stream) => this.random(stream));
    return isRefusal(match) ? match : this.#create(match);
  }

  /** Takes in half of a village that was split. False if the code is taken. */
  adopt(json: string): boolean {
    return this.#create(JSON.parse(json));
  }

  glance(secret: string | null): Glance | null {
    const match = this.#liveMatch();
    return match && glanceAt(match, secret && keyOf(secret));
  }

  /** Takes a socket, or answers 404 if there is no match here. */
  override fetch(request: Request): Response {
    const match = this.#liveMatch();
    if (!match) return new Response(null, { status: 404 });
    // A corrupt page resets the room, and after the handshake nobody could be told why. Only a host's disk has them.
    if (this.env.ROOMS_FOLDER) this.#storage.checkMinutes();
    const { 0: client, 1: server } = new WebSocketPair();
    const suspect = new URL(request.url).searchParams.has("suspect");
    this.#sockets.accept(server, { suspect, network: request.headers.get(NETWORK_HEADER) });
    this.#sockets.trim((key) => isAdmitted(match, key));
    return new Response(null, { status: 101, webSocket: client });
  }

  override async webSocketMessage(socket: WebSocket, frame: string | ArrayBuffer): Promise<void> {
    const connection = this.#sockets.find(socket);
    if (!connection) return;
    const message = connection.receive(frame);
    if (message === "flooding") return this.webSocketClose(socket);
    if (isRefusal(message)) {
      if (message.refused === "outdated") connection.close(refuse("outdated"));
      else connection.send({ type: "refused", ...message });
      return;
    }

    const before = this.#storage.match;
    try {
      await (message.type === "hello" ? this.#hello(connection, message) : this.#act(connection, message));
    } catch (error) {
      // Left unanswered, the page would wait for ever and blame its connection.
      const fault = storageFaultOf(error);
      log("event-failed", { room: `${this.ctx.id}` }, error);
      if (fault || message.type === "hello" || this.#storage.match !== before)
        connection.close(refuse(fault ?? "server-error"));
      else connection.send({ type: "refused", id: message.id, ...refuse("server-error") });
    }
  }

  override async webSocketClose(socket: WebSocket): Promise<void> {
    const connection = this.#sockets.find(socket);
    if (connection) connection.close();
    else close(socket);
    await this.#handle({ kind: "wake" });
  }

  override webSocketError(socket: WebSocket): Promise<void> {
    return this.webSocketClose(socket);
  }

  override async alarm(): Promise<void> {
    this.#alarm.forget();
    await this.#handle({ kind: "wake" });
    // The alarm rings in the night of every game, before anyone can speak, and no action is waiting on it.
    if (!this.#isParserWarm && this.#storage.match?.game?.over === false) {
      this.#isParserWarm = true;
      warmParser(this.#storage.match.game);
    }
  }

  /** For a request that is no event. It makes up for an alarm that has stopped, as every event does. */
  #liveMatch(): Match | null {
    const { match } = this.#storage;
    if (match) this.#setAlarm(match);
    return match && this.now() < expiryOf(match) ? match : null;
  }

  #create(match: Match): boolean {
    if (this.#storage.match) return this.#storage.match.idempotencyKey === match.idempotencyKey;
    this.#storage.commit(match, []);
    this.#setAlarm(match);
    log("match-founded", { mode: match.settings.mode });
    return true;
  }

  async #hello(connection: Connection, { secret, protocol, seen }: Hello): Promise<void> {
    const key = keyOf(secret);
    if (connection.key !== null && connection.key !== key) {
      connection.send({ type: "refused", id: null, ...refuse("already-here") });
    } else if (connection.suspect && this.#storage.match && !isAdmitted(this.#storage.match, key)) {
      connection.close(refuse("too-many-codes"));
    } else await this.#handle({ kind: "hello", key }, { to: connection, kind: "welcome", key, protocol, seen });
  }

  async #act(connection: Connection, act: Act): Promise<void> {
    if (connection.key === null) connection.send({ type: "refused", id: act.id, ...refuse("hello-first") });
    else await this.#handle({ kind: "act", key: connection.key, act }, { to: connection, kind: "answer", id: act.id });
  }

  /** Step, commit, send, then run jobs. Nothing is awaited in between, so no other event can come between them. */
  async #handle(event: MatchEvent, pending?: PendingResponse): Promise<void> {
    const before = this.#storage.match;
    const now = this.now();
    if (!before || now >= expiryOf(before)) return this.#expire();

    const presence = this.#sockets.presence(now);
    const stepped = step(before, event, { now, presence, random: (stream) => this.random(stream) });
    if (isIdle(before, event, now) && onlyPlanned(before, stepped.match)) this.#storage.remember(stepped.match);
    else this.#storage.commit(stepped.match, stepped.entries);
    this.#setAlarm(stepped.match);
    const read = this.#storage.lines.bind(this.#storage);
    const outdated = broadcast(this.#sockets.all, { before, stepped, now, pending, read });
    for (const connection of outdated) connection.close(refuse("outdated"));
    for (const job of stepped.jobs) this.ctx.waitUntil(this.#run(job));
    const warming = warmModel(before, stepped.match, event, this.#context);
    if (warming) this.ctx.waitUntil(warming.catch((error: unknown) => log("warm-up-failed", {}, error)));
  }

  #setAlarm(match: Match): void {
    this.#alarm.schedule(nextDeadline(match), expiryOf(match));
  }

  /** A job that fails stays in the match, which will ask for it again. */
  async #run({ id, task }: Job): Promise<void> {
    try {
      const answer = await runTask(task, this.#context);
      await this.#handle(
        typeof answer === "string" ? { kind: "answer", job: id, answer } : { kind: "reply", job: id, reply: answer },
      );
    } catch (error) {
      log("job-failed", { task: task.kind }, error);
    }
  }

  async #expire(): Promise<void> {
    for (const connection of this.#sockets.all) connection.close(refuse("no-match"));
    if (!this.#storage.match) return;
    this.#alarm.forget();
    await this.#storage.erase();
    log("match-expired");
  }
}
