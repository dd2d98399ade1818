import { once } from "node:events";
import { createServer, type IncomingMessage, type ServerResponse, STATUS_CODES } from "node:http";
import type { Socket } from "node:net";
import { Readable } from "node:stream";
import { getStreamAsBuffer } from "get-stream";
import { createProxyServer } from "httpxy";
import { LIMITS } from "../../shared/limits.ts";
import { refuse } from "../../shared/refusals.ts";
import { errorCode, Problem } from "../problem.ts";

/** Miniflare acts on MF-* headers and the Worker trusts CF-* ones. The last two do not apply to a buffered body. */
const DROPPED_HEADERS = /^(mf-|cf-|expect$|transfer-encoding$)/;
const MOST_QUEUED = 32;
/** How long a socket may take nothing that it is sent. The runtime holds it all until the connection goes. */
const STALL_MS = 30_000;

export interface Front {
  port: number;
  /** Where /api/ goes, and where every other path does. Until this is set, each request gets 503. */
  targets?: { api: string; site: string };
  close(): Promise<void>;
}

// No pool: reusing a connection races with the runtime closing it, and a POST cannot be tried again.
const proxy = createProxyServer({ agent: false })
  .on("proxyRes", (answer, _request, response) => {
    delete answer.headers.connection;
    if (isStackTrace(answer)) response.writeHead(500).end();
  })
  .on("proxyReqWs", (inner, _request, socket) => {
    inner.on("response", (answer) => isStackTrace(answer) && refuseSocket(socket, 500));
    inner.on("upgrade", (_answer, runtime) => {
      let stall: NodeJS.Timeout | undefined;
      runtime.on("pause", () => {
        stall = setTimeout(() => socket.destroy(), STALL_MS).unref();
      });
      runtime.on("resume", () => clearTimeout(stall)).on("close", () => clearTimeout(stall));
    });
    socket.on("finish", () => socket.destroy()).on("close", () => inner.socket?.destroy());
  });

/** The only listener that other devices can reach. It keeps Miniflare's own endpoints and headers from them. */
export async function openFront(address: string, port: number): Promise<Front> {
  const connections = new Map<Socket, Set<ServerResponse>>();
  const server = createServer({ keepAliveTimeout: 60_000, keepAlive: true, keepAliveInitialDelay: 60_000 })
    .on("connection", (socket) => {
      connections.set(socket, new Set());
      socket.on("close", () => connections.delete(socket));
    })
    .on("request", (request, response) => {
      if (response.socket) return forwardRequest(request, response, front);
      // A pipelined request waits its turn. Otherwise every answer to a client that never reads would be buffered.
      const queue = connections.get(request.socket)?.add(response);
      if (!queue || queue.size > MOST_QUEUED) return request.socket.destroy();
      return response.once("socket", () => queue.delete(response) && forwardRequest(request, response, front));
    })
    .on("upgrade", (request, _socket, head) => forwardSocket(request, head, front));

  await once(server.listen(port, address), "listening").catch((error: unknown) => {
    if (errorCode(error) === "EADDRINUSE") throw new Problem(`Port ${port} is in use. Pick another with --port.`);
    if (errorCode(error) === "EACCES") throw new Problem(`Port ${port} is not open to you. Pick another with --port.`);
    throw error;
  });
  const bound = server.address();
  const front: Front = {
    port: bound instanceof Object ? bound.port : port,
    async close(): Promise<void> {
      for (const socket of connections.keys()) socket.destroy();
      await once(server.close(), "close");
    },
  };
  return front;
}

async function forwardRequest(request: IncomingMessage, response: ServerResponse, front: Front): Promise<void> {
  const body = await readBody(request, response);
  if (!body) return;
  const target = admit(request, front);
  if (typeof target === "number") return void response.writeHead(target).end();
  if (body.length > 0) request.headers["content-length"] = `${body.length}`;
  const outgoing = { target, buffer: Readable.from(body) };
  await proxy.web(request, response, outgoing).catch(() => response.headersSent || response.writeHead(502).end());
}

function forwardSocket(request: IncomingMessage, head: Buffer, front: Front): void {
  const { socket } = request;
  socket.on("error", () => socket.destroy());
  const target = admit(request, front);
  // The proxy would hang up on an offer of HTTP/2, which the Worker answers as a plain request.
  request.headers.upgrade = "websocket";
  if (typeof target === "number") refuseSocket(socket, target);
  else proxy.ws(request, socket, { target }, head).catch(() => socket.destroy());
}

/** Makes a request safe to pass on and gives its target, or gives the status that refuses it. */
function admit(request: IncomingMessage, { targets }: Front): string | number {
  const { url = "", headers } = request;
  const whole = `http://${headers.host}${url}`;
  if (!/^[\w.:[\]-]+$/.test(headers.host ?? "") || !url.startsWith("/") || !URL.canParse(whole)) return 400;
  // Dot segments are resolved here, so that none can lead out of the target's path to /cdn-cgi/.
  const { pathname, search } = new URL(whole);
  request.url = pathname + search;
  for (const name of Object.keys(headers)) if (DROPPED_HEADERS.test(name)) delete headers[name];
  headers["cf-connecting-ip"] = request.socket.remoteAddress ?? "unknown";
  headers["mf-disable-pretty-error"] = "true";
  return targets?.[pathname.startsWith("/api/") ? "api" : "site"] ?? 503;
}

/** Gives the body, or answers 413. The runtime would hang up in mid-upload, and the sender see only a reset. */
async function readBody(request: IncomingMessage, response: ServerResponse): Promise<Buffer | undefined> {
  try {
    return await getStreamAsBuffer(request.iterator({ destroyOnReturn: false }), { maxBuffer: LIMITS.frameBytes });
  } catch {
    const refusal = Buffer.from(JSON.stringify(refuse("too-large")));
    response.writeHead(413, { "content-type": "application/json", "content-length": refusal.length }).write(refusal);
    request.on("close", () => response.end()).resume();
    return undefined;
  }
}

/** The Worker words its own failures as JSON. Any other 500 is Miniflare's, with paths of this machine in it. */
function isStackTrace({ statusCode, headers }: IncomingMessage): boolean {
  return statusCode === 500 && !headers["content-type"]?.includes("json");
}

function refuseSocket(socket: Socket, status: number): void {
  socket.end(`HTTP/1.1 ${status} ${STATUS_CODES[status]}\r\nconnection: close\r\n\r\n`, () => socket.destroy());
}
