import type { Command, GameAction, SettingsChange } from "../../shared/commands.ts";
import type { Audience } from "../../shared/minutes.ts";
import { pick, type Streams, token } from "../../shared/random.ts";
import { PROTOCOL } from "../../shared/wire.ts";
import { createMatch } from "../../worker/match/create.ts";
import { glanceAt } from "../../worker/match/door-view.ts";
import { keyOf } from "../../worker/match/lookups.ts";
import type { Entry, Job, Match } from "../../worker/match/state.ts";
import { type MatchEvent, nextDeadline, step } from "../../worker/match/step.ts";
import { broadcast, type PendingResponse } from "../../worker/room/broadcast.ts";
import type { Connection } from "../../worker/room/connection.ts";
import { Device } from "../device.ts";
import { legalMoves } from "../legal-moves.ts";
import { seeded, seededStreams } from "../seeded.ts";

export const SECOND = 1000;
const NAMES = ["Ann", "Ben", "Cy", "Di", "Eve", "Flo", "Gus"];

/** A device in a scene. Its commands answer with the code of their refusal, or null. */
export class Guest extends Device {
  readonly key = keyOf(this.secret);
  #scene: Scene;
  #socket: Connection | null = null;
  #sent = 0;

  constructor(scene: Scene, secret: string) {
    super(secret);
    this.#scene = scene;
  }

  get connected() {
    return this.#socket !== null;
  }

  connect() {
    const socket = {
      key: null as string | null,
      sight: null,
      identify: (key: string, protocol: number) => Object.assign(socket, { key, protocol }),
      send: (message: unknown) => this.receive(JSON.stringify(message)),
    };
    this.#socket = socket as unknown as Connection;
    this.#scene.sockets.add(this.#socket);
    const { key } = this;
    const { seen } = this.replica;
    this.#scene.handle({ kind: "hello", key }, { to: this.#socket, kind: "welcome", key, protocol: PROTOCOL, seen });
    return this;
  }

  /** Opens another match with the same secret, as after a split. */
  moveTo(scene: Scene) {
    this.#scene = scene;
    return this.connect();
  }

  drop() {
    this.#scene.sockets.delete(this.#socket!);
    this.#socket = null;
    this.#scene.handle({ kind: "wake" });
  }

  send(
    command: Command,
    { id = `${this.secret.slice(0, 4)}${++this.#sent}`, turn = this.replica.room?.turn ?? null } = {},
  ) {
    const event = { kind: "act", key: this.key, act: { type: "act", id, turn, command } } as const;
    return this.#scene.handle(event, { to: this.#socket!, kind: "answer", id });
  }

  /** What `GET /api/matches/:code` answers to this device's secret. */
  glance() {
    return glanceAt(this.#scene.match, this.key);
  }

  play(action: GameAction, options?: { id?: string; turn?: string | null }) {
    return this.send(this.move(action), options);
  }
}

interface Setup {
  people?: number;
  settings?: SettingsChange;
  seed?: string | number;
  random?: Streams;
}

/** A match and its devices with no server between them: the room's own step and broadcast, on a clock that only we move. */
export class Scene {
  match: Match;
  now = 1_000_000;
  readonly people: Guest[] = [];
  readonly sockets = new Set<Connection>();
  readonly minutes: Entry[] = [];
  readonly jobs: Job[] = [];
  readonly #random: Streams;
  readonly #secrets = seeded("secrets");

  constructor({ people = 3, settings = {}, seed = 1, random = seededStreams(seed) }: Setup = {}) {
    this.#random = random;
    const host = new Guest(this, this.token());
    const request = { secret: host.secret, profile: { name: "Ann" }, settings, start: false };
    this.match = createMatch(request, "CODE", this.now, random) as Match;
    this.people.push(host.connect());
    while (this.people.length < people) this.join(NAMES[this.people.length] ?? `Guest ${this.people.length}`);
  }

  get host() {
    return this.people.find((person) => person.replica.room?.you === this.match.host)!;
  }

  token() {
    return token(this.#secrets);
  }

  /** A new device at the door. */
  visitor() {
    return new Guest(this, this.token()).connect();
  }

  join(name: string) {
    const guest = this.visitor();
    guest.send({ type: "join", profile: { name } });
    this.people.push(guest);
    return guest;
  }

  start() {
    const refused = this.host.send({ type: "start" });
    if (refused) throw new Error(`Start was refused: ${refused}`);
    return this;
  }

  handle(event: MatchEvent, pending?: PendingResponse) {
    const { match: before, now } = this;
    const connected = new Set([...this.sockets].flatMap(({ key }) => key ?? []));
    const stepped = step(before, event, { now, random: this.#random, presence: { connected, lastHeard: new Map() } });
    this.match = stepped.match;
    this.minutes.push(...stepped.entries);
    this.jobs.push(...stepped.jobs);
    const lines = (game: number, audience: Audience, after: number) =>
      this.minutes.flatMap(({ game: of, line }) =>
        of === game && line.audience === audience && line.n > after ? line : [],
      );
    broadcast(this.sockets, { before, stepped, now, pending, read: lines });
    return stepped.refusal?.refused ?? null;
  }

  /** Lets time pass, ringing the alarm at each deadline. */
  pass(ms: number) {
    const until = this.now + ms;
    for (let due = nextDeadline(this.match); due !== null && due <= until; due = nextDeadline(this.match)) {
      this.now = Math.max(this.now + 1, due);
      this.handle({ kind: "wake" });
    }
    this.now = Math.max(this.now, until);
    return this;
  }

  /** Everyone who is connected plays at random until the condition holds. */
  playUntil(done: () => unknown, players = this.people) {
    const random = seeded(this.now);
    for (let beat = 0; beat < 5000; beat++) {
      for (const person of players) {
        if (done()) return this;
        const moves = person.connected && person.replica.game ? legalMoves(person.replica.game, "Hm.") : [];
        if (moves.length > 0) person.play(pick(random, moves).action);
      }
      if (done()) return this;
      this.pass(Math.min(5 * SECOND, (nextDeadline(this.match) ?? Number.POSITIVE_INFINITY) - this.now));
    }
    throw new Error("The scene never got there");
  }

  playTo(phase: string, players = this.people) {
    return this.playUntil(() => players.find((person) => person.connected)!.phase === phase, players);
  }
}
