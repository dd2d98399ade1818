import app, { Room as RehearsalRoom } from "./entry.ts";

/** A room on a platform that goes wrong. */
export class Room extends RehearsalRoom {
  /** The alarm never rings. It is lost when its time comes, as after its last retry, and the room is not told. */
  override alarm() {
    return this.ctx.storage.deleteAlarm();
  }

  execute(sql: string, ...values: unknown[]) {
    this.ctx.storage.sql.exec(sql, ...values);
  }
}

export * from "./entry.ts";

let diskIsFull = false;
app.put("/rehearsal/disk/:state", (c) => {
  diskIsFull = c.req.param("state") === "full";
  return c.body(null, 204);
});

/** A request can name the address that it comes from, and the rooms' folder can refuse writes as a full disk does. */
export default {
  fetch(request: Request, env: { ROOMS_FOLDER: Fetcher }, ctx: ExecutionContext) {
    const headers = new Headers(request.headers);
    const address = headers.get("Test-Address");
    if (address) headers.set("CF-Connecting-IP", address);
    const fetch = (url: string, init: RequestInit) =>
      diskIsFull && init.method === "PUT" ? Promise.reject(new Error("ENOSPC")) : env.ROOMS_FOLDER.fetch(url, init);
    return app.fetch(new Request(request, { headers }), { ...env, ROOMS_FOLDER: { fetch } }, ctx);
  },
};
