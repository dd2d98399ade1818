import { once } from "node:events";
import { createServer, type IncomingHttpHeaders, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { text } from "node:stream/consumers";

/** Seeds under which seat 0, or seat 2, opens the day at a One Night table of five. */
export const HOST_OPENS = "ember";
export const VILLAGER_OPENS = "dusk";
export const KEY = "sk-test-3f9a";
export const FLOURISH = "Goodness gracious.";
export const PROSE = "The moon set on a wiser village.";

interface Call {
  kind: "word" | "hear" | "prose" | "warm-up";
  path: string;
  headers: IncomingHttpHeaders;
  raw: string;
  body: Record<string, unknown> & { messages: { role: string; content: string }[] };
  data: { line: string; statement: string; events: string[]; minutes: { speaker: string; said: string }[] };
  response: ServerResponse;
}

/** A behavior that does not end the response leaves the call hanging. */
export type Behavior = (call: Call) => unknown;

export const says =
  (content: string | object | null, finish_reason = "stop"): Behavior =>
  ({ response }) =>
    response.end(JSON.stringify({ choices: [{ index: 0, message: { role: "assistant", content }, finish_reason }] }));

export const fails =
  (status: number, body: unknown, headers = {}): Behavior =>
  ({ response }) =>
    response.writeHead(status, headers).end(typeof body === "string" ? body : JSON.stringify(body));

export const hangs: Behavior = () => {};

/** Keeps each line's facts, hears nothing new, and tells a short tale. */
export const obliges: Behavior = (call) =>
  says({ word: `${FLOURISH} ${call.data.line}`, hear: '{"facts":[]}', prose: PROSE, "warm-up": "OK" }[call.kind])(call);

/** An OpenAI-compatible endpoint on loopback, which does whatever `behave` says. */
export async function startModel() {
  const server = createServer(async (request, response) => {
    const raw = await text(request);
    const body = JSON.parse(raw);
    const data = JSON.parse(body.messages[1].content);
    const kind = "line" in data ? "word" : "statement" in data ? "hear" : "events" in data ? "prose" : "warm-up";
    const call = { kind, path: request.url!, headers: request.headers, raw, body, data, response } as const;
    (kind === "warm-up" ? model.warmUps : model.calls).push(call);
    (kind === "warm-up" ? model.load : model.behave)(call);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1/`;
  const model = {
    calls: [] as Call[],
    behave: obliges,
    /** Warm-ups are kept apart from the calls that games pay for, and answered by `load`. */
    warmUps: [] as Call[],
    load: obliges,
    vars: { MODEL_BASE_URL: url, MODEL_NAME: "parrot", MODEL_KEY: KEY },
    stop() {
      server.closeAllConnections();
      server.close();
    },
  };
  return model;
}
