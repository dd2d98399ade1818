import { AUDIENCES, type Audience, type Line } from "../../shared/minutes.ts";
import { MATCH_FORMAT, unpack, versionOf } from "../formats/index.ts";
import type { Entry, Match } from "../match/state.ts";

const TABLES = [
  "CREATE TABLE snapshot (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, match TEXT NOT NULL)",
  "CREATE TABLE minutes (id INTEGER PRIMARY KEY, line TEXT NOT NULL)",
];

const LINES_PER_AUDIENCE = 1_000_000;
const AUDIENCES_PER_GAME = 100;

/** The integer key is the only index, so a line costs one row written and a range of them is one scan. */
const lineId = (game: number, audience: Audience, n: number): number =>
  (game * AUDIENCES_PER_GAME + AUDIENCES.indexOf(audience)) * LINES_PER_AUDIENCE + n;

/** A match's two tables. They are made with the match, so a mistyped code writes nothing. */
export class MatchStorage {
  match: Match | null = null;
  #json = "";
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    if (storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'snapshot'").toArray().length === 0) return;
    const row = storage.sql.exec<{ format: number; match: string }>("SELECT format, match FROM snapshot").one();
    this.match = unpack<Match>(MATCH_FORMAT, row.format, row.match);
    this.#json = row.match;
  }

  /** One transaction, or none if nothing changed. */
  commit(match: Match, entries: readonly Entry[]): void {
    const json = JSON.stringify(match);
    if (json === this.#json) return;
    const { sql } = this.#storage;
    this.#storage.transactionSync(() => {
      if (!this.match) for (const table of TABLES) sql.exec(table);
      sql.exec("REPLACE INTO snapshot VALUES (1, ?, ?)", versionOf(MATCH_FORMAT), json);
      for (const { game, line } of entries) {
        sql.exec("INSERT INTO minutes VALUES (?, ?)", lineId(game, line.audience, line.n), JSON.stringify(line));
      }
    });
    this.match = match;
    this.#json = json;
  }

  lines(game: number, audience: Audience, after: number): Line[] {
    const last = lineId(game, audience, LINES_PER_AUDIENCE - 1);
    return this.#storage.sql
      .exec<{ line: string }>("SELECT line FROM minutes WHERE id > ? AND id <= ?", lineId(game, audience, after), last)
      .toArray()
      .map(({ line }): Line => JSON.parse(line));
  }

  async erase(): Promise<void> {
    this.match = null;
    this.#json = "";
    await this.#storage.deleteAll();
  }
}
