import { once } from "node:events";
import { readFileSync } from "node:fs";
import { get, request } from "node:http";
import { connect } from "node:net";
import { text } from "node:stream/consumers";
import { afterAll, beforeAll, describe, expect, it, onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { lanAddresses } from "../../bin/host/lan.ts";
import { LIMITS } from "../../shared/limits.ts";
import { startServer, type TestServer } from "../server.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ entry: { file: "test/hosting/echo-worker.ts" }, web: "built" });
});
afterAll(() => server.stop());

/** Unlike fetch, this sends the path and the headers exactly as given. */
async function ask(path: string, headers = {}) {
  const [response] = await once(get(server.url, { path, headers, agent: false }), "response");
  return { status: response.statusCode, headers: response.headers, body: await text(response) };
}

const rawSocket = () => connect(Number(new URL(server.url).port), "127.0.0.1");
const UPGRADE = { connection: "upgrade", upgrade: "websocket" };

describe("the front server", () => {
  it("tells the Worker the visitor's real address, and drops the headers that Miniflare obeys", async () => {
    const forged = { "CF-Connecting-IP": "203.0.113.9", "MF-Original-URL": "http://party.test/cdn-cgi/mf/scheduled" };
    const seen = JSON.parse((await ask("/api/echo?a=1", forged)).body);
    expect([seen.url, seen.headers["cf-connecting-ip"]]).toEqual([`${server.url}/api/echo?a=1`, "127.0.0.1"]);
  });

  it.each([
    "/cdn-cgi/platform-proxy",
    "/cdn-cgi/handler/scheduled",
    "/api/../cdn-cgi/platform-proxy",
    "/api/%2e%2E/cdn-cgi/platform-proxy",
    "/api/..\\cdn-cgi/platform-proxy",
    "/../cdn-cgi/platform-proxy",
    "/site/../cdn-cgi/platform-proxy",
  ])("has nothing at %s", async (path) => {
    expect(await ask(path)).toMatchObject({ status: 404, body: "" });
    expect(await ask(path, UPGRADE)).toMatchObject({ status: 404, body: "" });
  });

  it("refuses a request whose target or Host carries another address", async () => {
    expect((await ask("http://party.test/cdn-cgi/platform-proxy")).status).toBe(400);
    expect((await ask("/api/echo", { host: "party.test/cdn-cgi/platform-proxy?" })).status).toBe(400);
  });

  it("carries no second request behind an upgrade that the Worker did not accept", async () => {
    const socket = rawSocket();
    socket.write("GET /api/first HTTP/1.1\r\nHost: party.test\r\nConnection: upgrade\r\nUpgrade: websocket\r\n\r\n");
    socket.write("GET /api/second HTTP/1.1\r\nHost: party.test\r\nAccept: */*\r\nConnection: close\r\n\r\n");
    expect((await text(socket)).match(/\/api\/\w+/g)).toEqual(["/api/first"]);
  });

  it("shows a visitor nothing of an error in the Worker", async () => {
    for (const headers of [{ accept: "text/html" }, UPGRADE])
      expect(await ask("/api/throw", headers)).toMatchObject({ status: 500, body: "" });
  });

  it("answers an offer of HTTP/2 as a plain request", async () => {
    expect((await ask("/api/echo", { connection: "Upgrade, HTTP2-Settings", upgrade: "h2c" })).status).toBe(200);
  });

  it.each([
    ["with a length", (bytes) => ({ "content-length": bytes })],
    ["in chunks", () => ({ "transfer-encoding": "chunked" })],
    ["after asking leave", (bytes) => ({ "content-length": bytes, expect: "100-continue" })],
  ])("passes on a body sent %s up to the limit, and always answers 413 past it", async (_, headersFor) => {
    async function send(bytes: number) {
      const sending = request(`${server.url}/api/echo`, { method: "POST", headers: headersFor(bytes), agent: false });
      const [[response]] = await Promise.all([
        once(sending, "response"),
        once(sending.end("x".repeat(bytes)), "finish"),
      ]);
      const { refused, body } = JSON.parse(await text(response));
      return [response.statusCode, refused ?? body.length];
    }
    expect(await send(LIMITS.frameBytes)).toEqual([200, LIMITS.frameBytes]);
    for (const bytes of [LIMITS.frameBytes + 1, ...Array(8).fill(5_000_000)])
      expect(await send(bytes)).toEqual([413, "too-large"]);
  });

  it("cuts off a socket that takes nothing of what it is sent, and not one that catches up", async () => {
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(() => void vi.useRealTimers());
    async function flooded() {
      const client = { socket: new WebSocket(`${server.url}/api/flood`, { perMessageDeflate: false }), frames: 0 };
      client.socket.on("open", () => client.socket.pause()).on("message", () => client.frames++);
      await once(client.socket, "open");
      return client;
    }
    const [slow, deaf] = [await flooded(), await flooded()];
    slow.socket.resume();
    while (slow.frames < 64) await once(slow.socket, "message");

    // A socket that does not read learns of the cut only by writing.
    while (deaf.socket.readyState === WebSocket.OPEN) {
      vi.advanceTimersByTime(30_000);
      await new Promise((resolve) => deaf.socket.ping("", true, () => setImmediate(resolve)));
    }
    slow.socket.ping();
    await once(slow.socket, "pong");
  });

  it("answers requests on one connection in turn, and hangs up on a client that asks far ahead of reading", async () => {
    async function answersTo(count: number) {
      const socket = rawSocket();
      socket.write("GET /api/echo HTTP/1.1\r\nHost: party.test\r\n\r\n".repeat(count - 1));
      socket.write("GET /api/echo HTTP/1.1\r\nHost: party.test\r\nConnection: close\r\n\r\n");
      return (await text(socket).catch(() => "")).split("HTTP/1.1 200").length - 1;
    }
    expect([await answersTo(10), await answersTo(500)]).toEqual([10, 0]);
  });
});

describe("the site", () => {
  it.each(["/", "/index.html", "/_headers", "/site/og.png", "/ABCDEFH", "/ABCDEFH/table", "/report/abc"])(
    "serves the page at %s under the policy",
    async (path) => {
      const { status, headers, body } = await ask(path, { host: "party.test:81" });
      expect(status).toBe(200);
      expect(body).toContain('property="og:image" content="http://party.test:81/og.png"');
      expect(headers).toMatchObject({ "cache-control": "no-cache", "referrer-policy": "no-referrer" });
      expect(headers["content-security-policy"]).toMatch(
        /^default-src 'self'; connect-src 'self' ws:\/\/party.test:81;/,
      );
      expect(headers["content-security-policy"]).not.toMatch(/unsafe|upgrade-insecure/);
    },
  );

  it("sends a hashed file compressed, to be kept forever", async () => {
    const [script] = /\/assets\/[^"]+\.js/.exec((await ask("/")).body)!;
    const response = await fetch(server.url + script);
    expect(await response.text()).toBe(readFileSync(process.env.TEST_WEB + script, "utf8"));
    expect(Object.fromEntries(response.headers)).toMatchObject({
      "content-encoding": "gzip",
      "content-type": "text/javascript; charset=utf-8",
      "cache-control": "public, max-age=31536000, immutable",
    });
  });

  it("does not send again what the browser already has", async () => {
    for (const path of ["/og.png", "/ABCDEFH"]) {
      const { etag, "content-security-policy": policy } = (await ask(path)).headers;
      const unchanged = { status: 304, body: "", headers: { "content-security-policy": policy } };
      expect(await ask(path, { "if-none-match": etag })).toMatchObject(unchanged);
    }
  });

  it("can only be read", async () => {
    const statusOf = async (method: string) => (await fetch(`${server.url}/ABCDEFH`, { method })).status;
    expect([await statusOf("HEAD"), await statusOf("POST")]).toEqual([200, 405]);
  });

  it("does not let a missing hashed file be cached", async () => {
    expect(await ask("/assets/gone-12345678.js")).toMatchObject({
      status: 404,
      headers: { "cache-control": "no-store" },
    });
  });
});

it("phones are sent to the home network before a VPN or a container bridge", () => {
  const at = (address: string, internal = false) => [
    { address, internal, family: "IPv4" as const, netmask: "", mac: "", cidr: null },
  ];
  const adapters = { lo: at("127.0.0.1", true), docker0: at("172.17.0.1"), utun3: at("10.8.0.2"), en0: at("10.0.0.7") };
  expect(lanAddresses(adapters)).toEqual(["10.0.0.7", "172.17.0.1", "10.8.0.2"]);
});
