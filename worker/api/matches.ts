import { Hono } from "hono";
import { bodyLimit } from "hono/body-limit";
import * as v from "valibot";
import { isCode, newCode } from "../../shared/code.ts";
import { LIMITS } from "../../shared/limits.ts";
import { NewMatchSchema } from "../../shared/protocol.ts";
import { secureRandom } from "../../shared/random.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import { TokenSchema } from "../../shared/schemas.ts";
import type { Env } from "../env.ts";
import { hasModel } from "../language-model/client.ts";
import { log } from "../log.ts";
import { createMatch } from "../match/create.ts";
import { close, NETWORK_HEADER } from "../room/connection.ts";
import type { Room } from "../room/room.ts";
import { faultError, type StorageFault } from "../room/storage.ts";
import { canSave, diagnose, findObject } from "./data-folder.ts";
import { type ApiContext, callerOf, countWrongCode, isSuspect, isWithin } from "./rate-limits.ts";

/** Drawing a taken code this many times running means that something else is wrong. */
const CODE_TRIES = 8;

const STATUS = { "no-match": 404, "too-many-codes": 429, damaged: 500, "cannot-save": 503 } as const;

const smallBody = bodyLimit({ maxSize: LIMITS.frameBytes, onError: (c) => c.json(refuse("too-large"), 413) });

/** What the room with the code in the path answers, or why there is no answer. `ask` gives null for a wrong code. */
async function askRoom<Answer extends object>(
  c: ApiContext,
  ask: (room: DurableObjectStub<Room>) => Promise<Answer | null>,
): Promise<Answer | StorageFault | "no-match" | "too-many-codes"> {
  const code = c.req.param("code")?.toUpperCase() ?? "";
  try {
    const room = isCode(code) ? await findObject(c.env.ROOMS, c.env.ROOMS_FOLDER, code) : null;
    return (room && (await ask(room))) ?? (await countWrongCode(c));
  } catch (error) {
    const fault = await diagnose(error, c.env);
    if (!fault) throw error;
    log("room-failed", { fault, room: `${c.env.ROOMS.idFromName(code)}` });
    return isSuspect(c) ? "too-many-codes" : fault;
  }
}

/**
 * Answers a socket's hello with a refusal. A browser cannot read why a handshake failed, so the handshake succeeds.
 * Waiting for the hello makes a wrong code look, to someone guessing, just like a room that will not let them in.
 */
function rejectSocket(refusal: Refusal): Response {
  const { 0: client, 1: server } = new WebSocketPair();
  server.accept();
  server.addEventListener("message", () => close(server, refusal), { once: true });
  return new Response(null, { status: 101, webSocket: client });
}

export const matches = new Hono<{ Bindings: Env }>()
  .post("/", smallBody, async (c) => {
    const request = v.safeParse(NewMatchSchema, await c.req.json().catch(() => undefined));
    if (!request.success) return c.json(refuse("malformed"), 400);
    if (!(await isWithin(c, c.env.NEW_MATCHES))) return c.json(refuse("too-many-matches"), 429);
    // A request that is going to be refused must not make an object.
    const trial = createMatch(request.output, "", Date.now(), () => secureRandom);
    if (isRefusal(trial)) return c.json(trial, 400);
    if (!(await canSave(c.env))) return c.json(refuse("cannot-save"), STATUS["cannot-save"]);

    for (let tries = 0; tries < CODE_TRIES; tries++) {
      const code = newCode(secureRandom);
      const opened = await c.env.ROOMS.getByName(code).open(code, request.output);
      if (isRefusal(opened)) return c.json(opened, 400);
      if (opened) return c.json({ code }, 201);
    }
    throw new Error("No free match code");
  })

  .get("/:code", async (c) => {
    const bearer = c.req.header("Authorization")?.replace(/^Bearer /, "");
    const answer = await askRoom(c, async (room) => {
      const glance = await room.glance(v.is(TokenSchema, bearer) ? bearer : null);
      return glance?.member || !isSuspect(c) ? glance : null;
    });
    return typeof answer === "string" ? c.json(refuse(answer), STATUS[answer]) : c.json(answer);
  })

  .get("/:code/socket", async (c) => {
    if (c.req.header("Upgrade")?.toLowerCase() !== "websocket") return c.json(refuse("malformed"), 426);
    const answer = await askRoom(c, async (room) => {
      if (!(await canSave(c.env))) throw faultError("cannot-save");
      const headers = { Upgrade: "websocket", ...(hasModel(c.env) && { [NETWORK_HEADER]: callerOf(c) }) };
      const response = await room.fetch(`https://room/${isSuspect(c) ? "?suspect" : ""}`, { headers });
      return response.webSocket ? response : null;
    });
    return typeof answer === "string" ? rejectSocket(refuse(answer)) : answer;
  });
