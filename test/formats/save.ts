import { writeFileSync } from "node:fs";
import { MATCH_FORMAT, versionOf } from "../../worker/formats/index.ts";
import { gather, inspect, playTo } from "../room/client.ts";
import { startServer } from "../server.ts";

// Saves a match of each game, in the middle of its first day, as the fixtures of today's format.
// Run it once for each new format. A released format's fixtures are never written again.
const server = await startServer({ entry: "rehearsal", vars: { SEED: "fixture" } });
for (const mode of ["one-night", "classic"] as const) {
  const people = await gather(server, 3, { mode, players: 7 });
  const [host] = people;
  await host.send({ type: "start" });
  await playTo(server, people, "day");
  while (host.replica.lines.length < 6) {
    const speaker = people.find(({ classic, oneNight }) => classic.voice === "all" || oneNight.offer);
    await speaker?.play({ type: "speak", to: "all", text: "I was a Villager, and I trust seat 5." });
    await server.advance(host.code, 4000);
    await host.connect();
  }
  const { snapshot, minutes } = await inspect(server, host.code);
  const seats = [];
  for (const person of people) seats.push({ secret: person.secret, own: (await person.connect()).replica.game!.own });
  const file = new URL(`match-${versionOf(MATCH_FORMAT)}-${mode}.json`, import.meta.url);
  writeFileSync(file, `${JSON.stringify({ code: host.code, seats, snapshot, minutes }, null, 2)}\n`);
}
await server.stop();
