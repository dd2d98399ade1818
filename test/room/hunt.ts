import type { TestServer } from "../server.ts";
import type { Client } from "./client.ts";

/** Ends a Classic game in few moves: the pack takes the first seat that it can, and the village lynches the last. */
export async function huntToTheEnd(server: TestServer, clients: Client[]) {
  const [first] = clients as [Client];
  for (let round = 0; round < 60; round++) {
    await Promise.all(clients.map((client) => client.flush()));
    if (first.phase === "result") return;
    for (const client of clients) {
      const { offer, living } = client.classic;
      const target = offer?.type === "vote" ? living.at(-1) : offer?.targets[0];
      if (offer?.chosen === null && offer.targets.includes(target)) await client.play({ type: offer.type, target });
    }
    await server.advance(first.code, 15_000);
  }
  throw new Error("The game did not end");
}
