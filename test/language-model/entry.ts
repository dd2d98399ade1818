import { Drops as SiteDrops } from "../../worker/drops/drops.ts";
import app from "../room/entry.ts";

const NOON = Date.UTC(2100, 0, 1, 12);

/** An account whose clock stands still until a test moves it, so that no real midnight falls within a test. */
export class Drops extends SiteDrops {
  protected override now() {
    return this.ctx.storage.kv.get<number>("now") ?? NOON;
  }

  advance(ms: number) {
    this.ctx.storage.kv.put("now", this.now() + ms);
  }

  inspect() {
    const { sql, kv } = this.ctx.storage;
    return JSON.stringify([sql.exec("SELECT * FROM tickets").toArray(), [...kv.list()]]);
  }
}

export * from "../room/entry.ts";
export default app;
