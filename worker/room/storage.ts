import { AUDIENCES, type Audience, type Line } from "../../shared/minutes.ts";
import { MATCH_FORMAT, unpack, versionOf } from "../formats/index.ts";
import { log } from "../log.ts";
import { sightsOf } from "../match/sight.ts";
import type { Entry, Match } from "../match/state.ts";
import { nextDeadline } from "../match/step.ts";

const FAULTS = ["damaged", "cannot-save"] as const;

/** A failure of storage that players are told of, by the refusal of the same name. */
export type StorageFault = (typeof FAULTS)[number];

/** The fault is the whole message, since that is what an error keeps when it leaves its object. */
export const faultError = (fault: StorageFault): Error => new Error(fault);

export const storageFaultOf = (error: unknown): StorageFault | null =>
  FAULTS.find((fault) => error instanceof Error && error.message === fault) ?? null;

/** Stored text that cannot be read is damaged. The parser's own error is dropped, since it quotes the text. */
function decode<Value>(parse: () => Value): Value {
  try {
    return parse();
  } catch {
    throw faultError("damaged");
  }
}

/** Damage can leave well-formed JSON, so a match is tried out before it is trusted. */
function readMatch(format: number, json: string): Match {
  const match = unpack<Match>(MATCH_FORMAT, format, json);
  nextDeadline(match);
  sightsOf(match)(match.members[0]?.keys[0] ?? "");
  return match;
}

const TABLES = [
  "CREATE TABLE snapshot (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, match TEXT NOT NULL)",
  "CREATE TABLE minutes (id INTEGER PRIMARY KEY, line TEXT NOT NULL)",
];

const LINES_PER_AUDIENCE = 1_000_000;
const AUDIENCES_PER_GAME = 100;

/** The integer key is the only index, so a line costs one row written and a range of them is one scan. */
const lineId = (game: number, audience: Audience, n: number): number =>
  (game * AUDIENCES_PER_GAME + AUDIENCES.indexOf(audience)) * LINES_PER_AUDIENCE + n;

const lastId = (game: number, audience: Audience): number => lineId(game, audience, LINES_PER_AUDIENCE - 1);

/** A match's two tables. They are made with the match, so a mistyped code writes nothing. */
export class MatchStorage {
  match: Match | null = null;
  #json = "";
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    if (storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'snapshot'").toArray().length === 0) return;
    const [row] = storage.sql.exec<{ format: number; match: string }>("SELECT format, match FROM snapshot").toArray();
    if (!row) throw faultError("damaged");
    if (row.format > versionOf(MATCH_FORMAT)) throw new Error(`Stored by a later release, in format ${row.format}`);
    this.match = decode(() => readMatch(row.format, row.match));
    this.#json = row.match;
  }

  /** Takes a change that can be worked out again from what is stored. It is written with the next one. */
  remember(match: Match): void {
    this.match = match;
  }

  /** One transaction, or none if nothing changed. */
  commit(match: Match, entries: readonly Entry[]): void {
    const json = JSON.stringify(match);
    if (json === this.#json) {
      this.match = match;
      return;
    }
    const { sql } = this.#storage;
    const write = (): void => {
      if (!this.match) for (const table of TABLES) sql.exec(table);
      sql.exec("REPLACE INTO snapshot VALUES (1, ?, ?)", versionOf(MATCH_FORMAT), json);
      for (const { game, line } of entries) {
        sql.exec("INSERT INTO minutes VALUES (?, ?)", lineId(game, line.audience, line.n), JSON.stringify(line));
      }
    };
    try {
      // A single statement is atomic as it is, and a savepoint costs more than the row does.
      if (this.match && entries.length === 0) write();
      else this.#storage.transactionSync(write);
    } catch (error) {
      log("save-failed", {}, error);
      throw faultError("cannot-save");
    }
    this.match = match;
    this.#json = json;
  }

  lines(game: number, audience: Audience, after: number): Line[] {
    return this.#select("id > ? AND id <= ?", lineId(game, audience, after), lastId(game, audience));
  }

  /** A game's public lines, less the longest if they take more than `bytes` in all. Those are never loaded. */
  publicLinesWithin(game: number, bytes: number): Line[] {
    const sizes = this.#storage.sql.exec<{ id: number; size: number }>(
      "SELECT id, length(CAST(line AS BLOB)) AS size FROM minutes WHERE id > ? AND id <= ?",
      lineId(game, "all", 0),
      lastId(game, "all"),
    );
    const ids: number[] = [];
    let total = 0;
    for (const { id, size } of sizes.toArray().sort((one, other) => one.size - other.size)) {
      total += size;
      if (total <= bytes) ids.push(id);
    }
    return this.#select("id IN (SELECT value FROM json_each(?))", JSON.stringify(ids));
  }

  /** Reads through the current game's lines, and throws if SQLite cannot. */
  checkMinutes(): void {
    const game = this.match?.game?.number ?? 0;
    const query = "SELECT TOTAL(length(line)) FROM minutes WHERE id > ? AND id < ?";
    this.#storage.sql.exec(query, lineId(game, "all", 0), lineId(game + 1, "all", 0)).one();
  }

  async erase(): Promise<void> {
    this.match = null;
    this.#json = "";
    await this.#storage.deleteAll();
  }

  #select(condition: string, ...values: (number | string)[]): Line[] {
    const query = `SELECT line FROM minutes WHERE ${condition} ORDER BY id`;
    const rows = this.#storage.sql.exec<{ line: string }>(query, ...values).toArray();
    return decode(() => rows.map(({ line }): Line => JSON.parse(line)));
  }
}
