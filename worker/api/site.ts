import { Hono } from "hono";
import * as v from "valibot";
import type { Allowance } from "../../shared/drops.ts";
import type { Site } from "../../shared/protocol.ts";
import { refuse } from "../../shared/refusals.ts";
import { TokenSchema } from "../../shared/schemas.ts";
import { PROTOCOL } from "../../shared/wire.ts";
import { siteDrops } from "../drops/drops.ts";
import type { Env } from "../env.ts";
import { hasModel } from "../language-model/client.ts";
import { log } from "../log.ts";
import { shardOf } from "../match/report-id.ts";
import { canSave, diagnose, findObject } from "./data-folder.ts";
import { callerOf, isWithin } from "./rate-limits.ts";

/** The routes that belong to no match. */
export const site = new Hono<{ Bindings: Env }>()
  .get("/health", async (c) =>
    (await canSave(c.env))
      ? c.json({ ok: true, protocol: PROTOCOL })
      : c.json({ ok: false, protocol: PROTOCOL, ...refuse("cannot-save") }, 503),
  )

  .get("/site", (c) => c.json({ origin: c.env.PUBLIC_ORIGIN || null } satisfies Site))

  .get("/drops", async (c) => {
    const purse = hasModel(c.env) ? await siteDrops(c.env).purse(callerOf(c)) : null;
    return c.json({ purse } satisfies Allowance);
  })

  .get("/reports/:id", async (c) => {
    if (!(await isWithin(c, c.env.REPORT_READS))) return c.json(refuse("too-many-reports"), 429);
    const id = c.req.param("id");
    if (!v.is(TokenSchema, id)) return c.json(refuse("no-report"), 404);
    try {
      const archive = await findObject(c.env.ARCHIVES, c.env.ARCHIVES_FOLDER, shardOf(id));
      const json = await archive?.report(id);
      return json ? c.body(json, 200, { "Content-Type": "application/json" }) : c.json(refuse("no-report"), 404);
    } catch (error) {
      const fault = await diagnose(error, c.env);
      if (!fault) throw error;
      log("archive-failed", { fault, archive: `${c.env.ARCHIVES.idFromName(shardOf(id))}` });
      return fault === "damaged" ? c.json(refuse("damaged-report"), 500) : c.json(refuse(fault), 503);
    }
  });
