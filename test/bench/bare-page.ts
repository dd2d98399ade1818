import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { WebSocketServer } from "ws";

const PAGE =
  '<!doctype html><title>Bare</title><link rel="icon" href="data:,"><script type="module" src="/bare.js"></script>';
const SCRIPT = `new WebSocket(location.origin.replace("http", "ws")).onopen = () =>
  document.body.append(document.createElement("input"));`;

/** The least that an invitation could be: a page that loads one small script, opens a socket, and then draws a field. */
export async function barePage() {
  const server = createServer((request, response) => {
    const [type, body] = request.url === "/bare.js" ? ["text/javascript", SCRIPT] : ["text/html", PAGE];
    response.setHeader("content-type", type).end(body);
  });
  new WebSocketServer({ server });
  await once(server.listen(0, "127.0.0.1"), "listening");
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}`, stop: () => server.close() };
}
