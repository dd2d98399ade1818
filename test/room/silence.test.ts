import { expect, it } from "vitest";
import { TIMEOUTS } from "../../shared/limits.ts";
import { startServer } from "../server.ts";
import { Client, gather } from "./client.ts";

// This one waits in real time: the heartbeat is the platform's, and so is the hibernation that falls within the wait.
it("after hibernating, a room drops a socket that fell silent and still sends the others only what changed", async () => {
  const server = await startServer({ entry: "shipped" });
  const [ann] = await gather(server, 1);
  const ben = await new Client(server, ann.code).connect({ heartbeat: false });
  await ben.send({ type: "join", profile: { name: "Ben" } });
  const fellSilent = Date.now();
  await ann.until(() => Date.now() > fellSilent + TIMEOUTS.silence);

  await ann.send({ type: "lock", locked: true });
  expect(ann.messages.at(-1)).toEqual({
    type: "sync",
    now: expect.any(Number),
    ack: expect.any(String),
    room: { locked: true, away: [{ member: ben.room.you, since: expect.any(Number) }] },
  });
  await ben.closed();
  await server.stop();
});
