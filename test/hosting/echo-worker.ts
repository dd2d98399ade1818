import { DurableObject } from "cloudflare:workers";

/** Sends a new socket more than the network can hold for it. */
export class Room extends DurableObject {
  override fetch() {
    const [webSocket, ours] = Object.values(new WebSocketPair());
    this.ctx.acceptWebSocket(ours);
    for (let sent = 0; sent < 64; sent++) ours.send(new Uint8Array(500_000));
    return new Response(null, { status: 101, webSocket });
  }
}
export class Archive extends DurableObject {}
export class Drops extends DurableObject {}

/** Answers with the request as it arrived, to show what the front server lets through. */
export default {
  async fetch(request: Request, env: { ROOMS: DurableObjectNamespace }) {
    if (request.url.endsWith("/throw")) throw new Error("A private detail");
    if (request.url.endsWith("/flood")) return env.ROOMS.getByName("flood").fetch(request);
    return Response.json({
      url: request.url,
      headers: Object.fromEntries(request.headers),
      body: await request.text(),
    });
  },
};
