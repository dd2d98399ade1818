import { DurableObject } from "cloudflare:workers";
import { TIMEOUTS } from "../../shared/limits.ts";
import type { Report } from "../../shared/report.ts";
import { type Format, RECORD_FORMAT, REPORT_FORMAT, unpack, versionOf } from "../formats/index.ts";
import { GAMES } from "../games.ts";
import { ask, type ModelEnv } from "../language-model/ask.ts";
import { prosePrompt, readProse } from "../language-model/prose.ts";
import { SHARD_SPAN_MS } from "../match/report-id.ts";
import { type GameRecord, reportOn } from "../report/reporter.ts";

/** A piece of a document that may be longer than a row. */
interface Part {
  format: number;
  json: string;
}

/** A row holds at most 2 MB, and a UTF-16 unit takes at most three bytes. */
const UNITS_PER_ROW = 500_000;

function writeDocument(rows: SyncKvStorage, key: string, format: Format, json: string): void {
  for (let index = 0; index * UNITS_PER_ROW < json.length; index++) {
    const part: Part = {
      format: versionOf(format),
      json: json.slice(index * UNITS_PER_ROW, (index + 1) * UNITS_PER_ROW),
    };
    rows.put(`${key}/part-${String(index).padStart(4, "0")}`, part);
  }
}

/** Null if nothing was written. Looking writes nothing. */
function readDocument<Document>(rows: SyncKvStorage, key: string, format: Format): Document | null {
  const parts = [...rows.list<Part>({ prefix: `${key}/part-` })].map(([, part]) => part);
  const [first] = parts;
  return first ? unpack<Document>(format, first.format, parts.map(({ json }) => json).join("")) : null;
}

const reportKey = (id: string): string => `${id}/report`;
const proseKey = (id: string): string => `${id}/prose`;

/**
 * One shard of the archive: finished games, each under the id of its report. It never learns a match's code, so a link opens no room.
 * Games share it because making an object costs as much as several moves.
 */
export class Archive extends DurableObject<ModelEnv> {
  /** Takes a `GameRecord` as JSON. */
  async file(id: string, record: string): Promise<void> {
    const { storage } = this.ctx;
    if ((await storage.getAlarm()) === null) await storage.setAlarm(Date.now() + SHARD_SPAN_MS + TIMEOUTS.match);
    storage.transactionSync(() => writeDocument(storage.kv, id, RECORD_FORMAT, record));
  }

  /** The `Report` as JSON, or null if no such game is filed here. */
  report(id: string): string | null {
    const report = this.#read(id);
    return report && JSON.stringify({ ...report, prose: this.ctx.storage.kv.get<string | null>(proseKey(id)) ?? null });
  }

  /** Has the language model tell the game, at most once and on that game's ticket. */
  async writeProse(id: string, ticket: string): Promise<void> {
    const { kv } = this.ctx.storage;
    const report = kv.get(proseKey(id)) === undefined && this.#read(id);
    if (!report) return;
    kv.put(proseKey(id), null);
    const reply = await ask(this.env, ticket, prosePrompt(GAMES[report.game.mode].chronicler, report));
    if (reply) kv.put(proseKey(id), readProse(reply));
  }

  /** A report is worked out when it is first read, so no game waits for it, and kept, so no later code changes it. */
  #read(id: string): Report | null {
    const { storage } = this.ctx;
    const kept = readDocument<Report>(storage.kv, reportKey(id), REPORT_FORMAT);
    const record = !kept && readDocument<GameRecord>(storage.kv, id, RECORD_FORMAT);
    if (!record) return kept;
    const report = reportOn(GAMES[record.mode].report, record);
    storage.transactionSync(() => writeDocument(storage.kv, reportKey(id), REPORT_FORMAT, JSON.stringify(report)));
    return report;
  }

  override async alarm(): Promise<void> {
    await this.ctx.storage.deleteAll();
  }
}
