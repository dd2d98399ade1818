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

/** Rows are what a match costs, so its newest lines are stored in the snapshot's row until there is a batch of them. */
type Snapshot = Match & { recentLines?: Entry[] };

const BATCH = { lines: 8, characters: 4000 };

const isBatch = (entries: readonly Entry[]): boolean =>
  entries.length >= BATCH.lines || entries.reduce((sum, { line }) => sum + line.text.length, 0) >= BATCH.characters;

/** Damage can leave well-formed JSON, so a match is tried out before it is trusted. */
function readSnapshot(format: number, json: string): [Match, Entry[]] {
  const { recentLines = [], ...match } = unpack<Snapshot>(MATCH_FORMAT, format, json);
  nextDeadline(match);
  sightsOf(match)(match.members[0]?.keys[0] ?? "");
  rowsOf(recentLines);
  return [match, recentLines];
}

const TABLES = [
  "CREATE TABLE snapshot (id INTEGER PRIMARY KEY, format INTEGER NOT NULL, match TEXT NOT NULL)",
  "CREATE TABLE minutes (id INTEGER PRIMARY KEY, line TEXT NOT NULL)",
];

const LINES_PER_AUDIENCE = 1_000_000;
const AUDIENCES_PER_GAME = 100;

/** The integer key is the only index, so a row is billed once and a range of them is one scan. */
const lineId = (game: number, audience: Audience, n: number): number =>
  (game * AUDIENCES_PER_GAME + AUDIENCES.indexOf(audience)) * LINES_PER_AUDIENCE + n;

const lastId = (game: number, audience: Audience): number => lineId(game, audience, LINES_PER_AUDIENCE - 1);

/** One row of `minutes` for each game and audience: its lines as JSON, one to a line of text, under the last one's id. */
function rowsOf(entries: readonly Entry[]): Iterable<[id: number, text: string]> {
  const rows = new Map<number, [number, string]>();
  for (const { game, line } of entries) {
    const key = lastId(game, line.audience);
    const earlier = rows.get(key)?.[1].concat("\n") ?? "";
    rows.set(key, [lineId(game, line.audience, line.n), earlier + JSON.stringify(line)]);
  }
  return rows.values();
}

/** A match's two tables. They are made with the match, so a mistyped code writes nothing. */
export class MatchStorage {
  match: Match | null = null;
  #recentLines: Entry[] = [];
  #json = "";
  readonly #storage: DurableObjectStorage;

  constructor(storage: DurableObjectStorage) {
    this.#storage = storage;
    if (storage.sql.exec("SELECT 1 FROM sqlite_master WHERE name = 'snapshot'").toArray().length === 0) return;
    const [row] = storage.sql.exec<{ format: number; match: string }>("SELECT format, match FROM snapshot").toArray();
    if (!row) throw faultError("damaged");
    if (row.format > versionOf(MATCH_FORMAT)) throw new Error(`Stored by a later release, in format ${row.format}`);
    [this.match, this.#recentLines] = decode(() => readSnapshot(row.format, row.match));
    this.#json = row.match;
  }

  /** Takes a change that can be worked out again from what is stored. It is written with the next one. */
  remember(match: Match): void {
    this.match = match;
  }

  /** One transaction, or none if nothing changed. */
  commit(match: Match, entries: readonly Entry[]): void {
    const batch = entries.length > 0 && isBatch(this.#recentLines) ? this.#recentLines : [];
    const recentLines = [...this.#recentLines.slice(batch.length), ...entries];
    const json = JSON.stringify({ ...match, recentLines } satisfies Snapshot);
    if (json !== this.#json) this.#write(json, batch);
    this.match = match;
    this.#recentLines = recentLines;
    this.#json = json;
  }

  lines(game: number, audience: Audience, after: number): Line[] {
    const recent = this.#recent(game, audience);
    const isEnough = recent[0] !== undefined && recent[0].n <= after + 1;
    const older = isEnough
      ? []
      : this.#select("id > ? AND id <= ?", lineId(game, audience, after), lastId(game, audience));
    return [...older, ...recent].filter(({ n }) => n > after);
  }

  /** A game's public lines, less the longest rows if they take more than `bytes` in all. Those are never loaded. */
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
    return [
      ...this.#select("id IN (SELECT value FROM json_each(?))", JSON.stringify(ids)),
      ...this.#recent(game, "all"),
    ];
  }

  /** Reads through the current game's lines, and throws if SQLite cannot. */
  checkMinutes(): void {
    const game = this.match?.game?.number ?? 0;
    const query = "SELECT TOTAL(length(line)) FROM minutes WHERE id > ? AND id < ?";
    this.#storage.sql.exec(query, lineId(game, "all", 0), lineId(game + 1, "all", 0)).one();
  }

  async erase(): Promise<void> {
    this.match = null;
    this.#recentLines = [];
    this.#json = "";
    await this.#storage.deleteAll();
  }

  #write(json: string, batch: readonly Entry[]): void {
    const { sql } = this.#storage;
    const write = (): void => {
      if (!this.match) for (const table of TABLES) sql.exec(table);
      sql.exec("REPLACE INTO snapshot VALUES (1, ?, ?)", versionOf(MATCH_FORMAT), json);
      for (const row of rowsOf(batch)) sql.exec("INSERT INTO minutes VALUES (?, ?)", ...row);
    };
    try {
      // A single statement is atomic as it is, and a savepoint costs more than the row does.
      if (this.match && batch.length === 0) write();
      else this.#storage.transactionSync(write);
    } catch (error) {
      log("save-failed", {}, error);
      throw faultError("cannot-save");
    }
  }

  #recent(game: number, audience: Audience): Line[] {
    return this.#recentLines
      .filter((entry) => entry.game === game && entry.line.audience === audience)
      .map(({ line }) => line);
  }

  #select(condition: string, ...values: (number | string)[]): Line[] {
    const query = `SELECT line FROM minutes WHERE ${condition} ORDER BY id`;
    const rows = this.#storage.sql.exec<{ line: string }>(query, ...values).toArray();
    return decode(() => rows.flatMap(({ line }) => line.split("\n")).map((json): Line => JSON.parse(json)));
  }
}
