import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";
import { refuse } from "../shared/refusals.ts";
import { matches } from "./api/matches.ts";
import { site } from "./api/site.ts";
import type { Env } from "./env.ts";
import { log } from "./log.ts";
import { storageFaultOf } from "./room/storage.ts";

export { Archive } from "./archive/archive.ts";
export { Drops } from "./drops/drops.ts";
export { Room } from "./room/room.ts";

const headers = secureHeaders({ contentSecurityPolicy: { defaultSrc: ["'none'"], frameAncestors: ["'none'"] } });

export default new Hono<{ Bindings: Env }>()
  .basePath("/api")
  // The headers of a 101 response cannot be changed.
  .use(async (c, next) => {
    if (c.req.header("Upgrade") && c.req.path.endsWith("/socket")) return next();
    c.header("Cache-Control", "no-store");
    return headers(c, next);
  })
  .route("/", site)
  .route("/matches", matches)
  .notFound((c) => c.json(refuse("no-route"), 404))
  .onError((error, c) => {
    log("request-failed", { method: c.req.method }, error);
    return storageFaultOf(error) === "cannot-save"
      ? c.json(refuse("cannot-save"), 503)
      : c.json(refuse("server-error"), 500);
  });
