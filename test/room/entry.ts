import type { Streams } from "../../shared/random.ts";
import { Archive } from "../../worker/archive/archive.ts";
import app from "../../worker/index.ts";
import { Room } from "../../worker/room/room.ts";
import { seededStreams } from "../seeded.ts";

/** A room for tests: its deals follow a seed, and its clock can be pushed forward. Both outlast a restart. */
class RehearsalRoom extends Room {
  #skipped = this.ctx.storage.kv.get<number>("skipped") ?? 0;
  #seed = this.ctx.storage.kv.get<string>("seed") ?? (this.env as { SEED?: string }).SEED;
  #streams: Streams | null = null;
  #stoppedAt = this.ctx.storage.kv.get<number>("stoppedAt");

  protected override now() {
    return (this.#stoppedAt ?? Date.now()) + this.#skipped;
  }

  /** From now on time passes only by `advance`, so a screen stays for as long as a test looks at it. */
  stopClock() {
    this.#stoppedAt = Date.now();
    this.ctx.storage.kv.put("stoppedAt", this.#stoppedAt);
  }

  protected override random(stream: string) {
    // Codes and report ids stay random, or two rooms with one seed would share them.
    if (this.#seed === undefined || stream === "tokens") return super.random(stream);
    this.#streams ??= seededStreams(this.#seed);
    return this.#streams(stream);
  }

  seed(text: string) {
    this.ctx.storage.kv.put("seed", text);
    this.#seed = text;
    this.#streams = null;
  }

  /** Lets this much time pass. The alarm rings when the room set it to, so a deadline that it missed stays missed. */
  async advance(ms: number) {
    const { storage } = this.ctx;
    for (let left = ms; left > 0; ) {
      const alarm = await storage.getAlarm();
      const ringsIn = alarm === null ? Number.POSITIVE_INFINITY : Math.max(1, alarm - Date.now());
      const leap = Math.min(left, ringsIn);
      left -= leap;
      this.#skipped += leap;
      storage.kv.put("skipped", this.#skipped);
      if (leap === ringsIn) await this.alarm();
      else if (alarm !== null) await this.moveAlarm(alarm - leap);
    }
  }

  /** Keeps the platform's alarm in step with the skipped time. The room itself never does this. */
  protected moveAlarm(time: number) {
    return this.ctx.storage.setAlarm(time);
  }

  /** Lays a saved match on disk in the tables of format 1, and turns the clock back to when it was saved. */
  restore(json: string) {
    const { snapshot, minutes } = JSON.parse(json);
    const { sql, kv } = this.ctx.storage;
    sql.exec(`CREATE TABLE snapshot (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, match TEXT NOT NULL);
      CREATE TABLE minutes (id INTEGER PRIMARY KEY, line TEXT NOT NULL);`);
    sql.exec("INSERT INTO snapshot VALUES (1, ?, ?)", snapshot[0].format, snapshot[0].match);
    for (const { id, line } of minutes) sql.exec("INSERT INTO minutes VALUES (?, ?)", id, line);
    kv.put("skipped", JSON.parse(snapshot[0].match).lastActed - Date.now());
  }

  /** Swells a restored game's public Minutes. The copies are numbered beyond any line that it will reach. */
  append(line: string, copies: number) {
    const { sql } = this.ctx.storage;
    const first = Number(sql.exec("SELECT MIN(id) AS id FROM minutes").one().id);
    for (let copy = 0; copy < copies; copy++)
      sql.exec("INSERT INTO minutes VALUES (?, ?)", first + 10_000 + copy, line);
  }

  /** What is on disk, for tests of what is and is not stored. */
  async inspect() {
    const { sql } = this.ctx.storage;
    const tables = sql.exec("SELECT name FROM sqlite_master WHERE name IN ('snapshot', 'minutes')").toArray();
    const rows = tables.map(({ name }) => [name, sql.exec(`SELECT * FROM ${name}`).toArray()]);
    const alarm = await this.ctx.storage.getAlarm();
    return JSON.stringify({ ...Object.fromEntries(rows), alarmIn: alarm && alarm - Date.now() });
  }
}

class RehearsalArchive extends Archive {
  /** The rows of one game, and a way to lay saved ones on disk. */
  rows(id: string) {
    return JSON.stringify([...this.ctx.storage.kv.list({ prefix: id })]);
  }

  restore(json: string) {
    for (const [key, value] of JSON.parse(json)) this.ctx.storage.kv.put(key, value);
  }

  /** Rings the alarm now, and tells when it was set for. */
  async ring() {
    const time = await this.ctx.storage.getAlarm();
    await this.alarm();
    return time;
  }
}

export * from "../../worker/index.ts";
export { RehearsalArchive as Archive, RehearsalRoom as Room };

// A call through Miniflare's proxy blocks the test's thread, and on a busy machine can lose its answer.
export default app.post("/rehearsal/:code/:method", async (c) => {
  await c.env.ROOMS.getByName(c.req.param("code"))[c.req.param("method")](...(await c.req.json()));
  return c.body(null, 204);
});
