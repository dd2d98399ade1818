import { existsSync, writeFileSync } from "node:fs";
import { MODES } from "../../shared/modes.ts";
import { type Format, MATCH_FORMAT, RECORD_FORMAT, versionOf } from "../../worker/formats/index.ts";
import { shardOf } from "../../worker/match/report-id.ts";
import { gather, inspect, playTo } from "../room/client.ts";
import { startServer } from "../server.ts";

// Saves the fixtures of today's formats: a match of each mode in the middle of its first day, and the same game as it
// was filed. Run it once for each new format. A fixture that exists is never written again.

function save(kind: string, format: Format, mode: string, fixture: object) {
  const file = new URL(`${kind}-${versionOf(format)}-${mode}.json`, import.meta.url);
  if (!existsSync(file)) writeFileSync(file, `${JSON.stringify(fixture, null, 2)}\n`);
}

const server = await startServer({ entry: "rehearsal", vars: { SEED: "fixture" } });
for (const mode of MODES) {
  const people = await gather(server, 3, { mode, players: 7 });
  const [host] = people;
  await host.send({ type: "start" });
  await playTo(server, people, mode === "custom-night" ? "open" : "day");
  while (host.replica.lines.length < 11) {
    const speaker = people.find(({ classic, oneNight }) => classic.voice === "all" || oneNight.offer);
    await speaker?.play({ type: "speak", to: "all", text: "I was a Villager, and I trust seat 5." });
    await server.advance(host.code, 4000);
    await host.connect();
  }
  const { snapshot, minutes } = await inspect(server, host.code);
  const seats = [];
  for (const person of people) seats.push({ secret: person.secret, own: (await person.connect()).replica.game!.own });
  save("match", MATCH_FORMAT, mode, { code: host.code, seats, snapshot, minutes });

  await playTo(server, people, "result");
  const id = await host.until(() => host.room.report);
  const shard = await server.object<{ rows(prefix: string): Promise<string> }>("ARCHIVES", shardOf(id));
  const rows = JSON.parse(await shard.rows(id));
  await (await fetch(new URL(`/api/reports/${id}`, server.url))).json();
  save("record", RECORD_FORMAT, mode, { id, rows, reportRows: JSON.parse(await shard.rows(`${id}/report`)) });
}
await server.stop();
