import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { TIMEOUTS } from "../../shared/limits.ts";
import { GAME_OF, MODES, type Mode } from "../../shared/modes.ts";
import { secureRandom, token } from "../../shared/random.ts";
import { keyOf } from "../../worker/match/lookups.ts";
import { newReportId, SHARD_SPAN_MS, shardOf } from "../../worker/match/report-id.ts";
import { oneNightGame } from "../report/games.ts";
import { startServer, type TestServer } from "../server.ts";
import { gather, playTo } from "./client.ts";
import { huntToTheEnd } from "./hunt.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ entry: "rehearsal", vars: { SEED: "report" } });
});
afterAll(() => server.stop());

const read = (id: string) => fetch(new URL(`/api/reports/${id}`, server.url));

async function finish(mode: Mode) {
  const people = await gather(server, 7, { mode, talk: "aloud" });
  await people[0].send({ type: "start" });
  await (mode === "classic" ? huntToTheEnd(server, people) : playTo(server, people, "result"));
  return { people, id: await people[0].until(() => people[0].room.report) };
}

/** The tables that archives have made on disk. */
function archiveTables() {
  const files = readdirSync(server.data, { recursive: true, encoding: "utf8" });
  return files
    .filter((file) => /Archive.*\.sqlite(-wal)?$/.test(file))
    .filter((file) => readFileSync(join(server.data, file), "latin1").includes("_cf_KV"));
}

it("a link that is malformed or unknown finds no report, and stores nothing", async () => {
  for (const id of ["abc", "Z".repeat(32), "%00", token(secureRandom)]) {
    const answer = await read(id);
    expect([answer.status, (await answer.json()).refused]).toEqual([404, "no-report"]);
  }
  expect(archiveTables()).toEqual([]);
  await finish("one-night");
  expect(archiveTables()).not.toEqual([]);
});

it.each(MODES)("a report is open to anyone with its link, and holds no way into the room: %s", async (mode) => {
  const { people, id } = await finish(mode);
  const text = await (await read(id)).text();
  const { players, game, ...rest } = JSON.parse(text);
  expect(rest).toEqual({ mode, aloud: true, prose: null, reasons: expect.any(Array) });
  expect(game.mode).toBe(GAME_OF[mode]);
  expect(players).toEqual(
    people[0].room.seats.map(({ name, portrait, member }) => ({ name, portrait, ai: member === null })),
  );
  for (const { code, secret } of people) {
    for (const key of [code, secret, keyOf(secret), '"member"']) expect(text).not.toContain(key);
  }
});

it("a report outlasts the next game and a restart, word for word", async () => {
  const { people, id } = await finish("one-night");
  const before = await (await read(id)).text();
  for (const person of people) await person.send({ type: "playAgain" });
  expect(await people[0].send({ type: "start" })).toBeNull();
  await server.restart();
  expect(await (await read(id)).text()).toBe(before);
});

it("games that share a shard are told apart, and the last of a day is kept its full time", async () => {
  const first = newReportId(0, secureRandom);
  const [second, unknown] = [0, 1].map(() => shardOf(first) + token(secureRandom).slice(shardOf(first).length));
  const shard = await server.object("ARCHIVES", shardOf(first));
  const began = Date.now();
  const file = (id, players) => shard.file(id, JSON.stringify(oneNightGame(players, id)));
  await file(first, 5);
  await file(second, 6);
  const seatsIn = async (id) => (await (await read(id)).json()).players?.length;
  const asked = () => Promise.all([first, second, unknown, first].map(seatsIn));

  expect(await asked()).toEqual([5, 6, undefined, 5]);
  expect(await shard.ring()).toBeGreaterThanOrEqual(began + SHARD_SPAN_MS + TIMEOUTS.match);
  expect(await asked()).toEqual([undefined, undefined, undefined, undefined]);
});

it("no shard takes the games of two days", () => {
  const shardAt = (time) => shardOf(newReportId(time, () => 0));
  const midnight = Date.UTC(2027, 0, 1);
  expect(shardAt(midnight + SHARD_SPAN_MS - 1)).toBe(shardAt(midnight));
  expect(shardAt(midnight - 1)).not.toBe(shardAt(midnight));
});
