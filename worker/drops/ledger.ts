/** One game's right to call the model. */
export type Ticket = {
  id: string;
  /** Empty for a game that was paid for yesterday. */
  visitor: string;
  price: number;
  calls: number;
  answers: number;
  /** Its calls are reserved until then. Zero once the game is over. */
  heldUntil: number;
};

const TABLE = `CREATE TABLE IF NOT EXISTS tickets (
  id TEXT PRIMARY KEY, visitor TEXT NOT NULL, price INTEGER NOT NULL,
  calls INTEGER NOT NULL, answers INTEGER NOT NULL, heldUntil INTEGER NOT NULL
) WITHOUT ROWID`;

/** Today's tickets. Balances are worked out from them, so a refund needs no write that could be lost or repeated. */
export class Ledger {
  readonly #sql: SqlStorage;

  constructor(sql: SqlStorage) {
    this.#sql = sql;
    sql.exec(TABLE);
  }

  find(id: string): Ticket | undefined {
    return this.#sql.exec<Ticket>("SELECT * FROM tickets WHERE id = ?", id).toArray()[0];
  }

  write({ id, visitor, price, calls, answers, heldUntil }: Ticket): void {
    this.#sql.exec("REPLACE INTO tickets VALUES (?, ?, ?, ?, ?, ?)", id, visitor, price, calls, answers, heldUntil);
  }

  /** A visitor pays for every game that is still held, and for every game in which the model answered. */
  spentBy(visitor: string, now: number): number {
    return this.#sum("price", "visitor = ? AND (answers > 0 OR heldUntil > ?)", visitor, now);
  }

  /** The site pays for every call that is reserved or was made, answered or not. */
  spentBySite(now: number): number {
    return this.#sum("IIF(heldUntil > ?, price, calls)", "TRUE", now);
  }

  /** Forgets yesterday. What running games have left counts against the new day's cap, and against no visitor. */
  carryOver(now: number): void {
    this.#sql.exec("DELETE FROM tickets WHERE heldUntil <= ?", now);
    this.#sql.exec("UPDATE tickets SET visitor = '', price = price - calls, calls = 0");
  }

  #sum(amount: string, condition: string, ...values: (string | number)[]): number {
    const query = `SELECT TOTAL(${amount}) AS total FROM tickets WHERE ${condition}`;
    return this.#sql.exec<{ total: number }>(query, ...values).one().total;
  }
}
