import { readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { newCode } from "../../shared/code.ts";
import { LIMITS, TIMEOUTS } from "../../shared/limits.ts";
import { secureRandom, token } from "../../shared/random.ts";
import { newReportId } from "../../worker/match/report-id.ts";
import { startServer, type TestServer } from "../server.ts";
import { Client, gather, inspect, newMatch, playTo, post } from "./client.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ entry: { file: "test/room/faults-entry.ts" }, vars: { SEED: "faults" } });
});
afterAll(() => server.stop());

const api = (path: string, init?: RequestInit) => fetch(new URL(`/api/${path}`, server.url), init);
const answerOf = async (asked: Promise<Response>) => [(await asked).status, (await (await asked).json()).refused];
const files = () => readdirSync(server.data, { recursive: true, encoding: "utf8" }).sort();
const execute = async (code: string, sql: string) =>
  (await server.object<{ execute(sql: string): Promise<void> }>("ROOMS", code)).execute(sql);

async function fileOf(code: string) {
  const { id } = await server.object<{ id: object }>("ROOMS", code);
  return join(server.data, files().find((file) => file.endsWith(`${id}.sqlite`))!);
}

function replace(path: string, content: string | Buffer) {
  writeFileSync(path, content);
  rmSync(`${path}-wal`, { force: true });
}

/** Applies SQLite's log to its file, as a checkpoint would, and spoils the pages that hold rows of lines. */
function corruptLines(path: string) {
  const [PAGE, LOG_HEADER, FRAME_HEADER] = [4096, 32, 24];
  const [file, log] = [readFileSync(path), readFileSync(`${path}-wal`)];
  const pages = Array.from({ length: file.length / PAGE }, (_, page) => file.subarray(page * PAGE, (page + 1) * PAGE));
  for (let at = LOG_HEADER + FRAME_HEADER; at < log.length; at += FRAME_HEADER + PAGE)
    pages[log.readUInt32BE(at - FRAME_HEADER) - 1] = log.subarray(at, at + PAGE);
  replace(path, Buffer.concat(pages.map((page) => (page.includes('}\n{"audience"') ? page.fill(7) : page))));
}

/** A game of one person and four villagers, played on with roll calls where it would need the alarm. */
async function playAlone(phase: string) {
  const [ann] = await gather(server, 1);
  await ann.send({ type: "start" });
  await playTo(server, [ann], phase, async () => {
    await server.advance(ann.code, 5000);
    await ann.send({ type: "rollCall" });
  });
  return ann;
}

it("wrong codes, made-up report ids and refused matches leave no file", async () => {
  const before = files();
  for (let guess = 0; guess < 5; guess++) {
    const lost = await new Client(server, newCode(secureRandom)).connect();
    expect(lost.messages).toMatchObject([{ type: "closed", refused: "no-match" }]);
    expect(await answerOf(api(`matches/${newCode(secureRandom)}`))).toEqual([404, "no-match"]);
    for (const id of [token(secureRandom), newReportId(Date.now(), secureRandom)])
      expect(await answerOf(api(`reports/${id}`))).toEqual([404, "no-report"]);
  }
  expect(await answerOf(post(server, { ...newMatch(), profile: { name: " " } }))).toEqual([400, "name-empty"]);
  expect(await (await api("health")).json()).toMatchObject({ ok: true });
  expect(files()).toEqual(before);
});

it.each([
  ["too-many-matches", LIMITS.newMatchesPerMinute, "matches", JSON.stringify({ ...newMatch(), profile: { name: "" } })],
  ["too-many-codes", LIMITS.wrongCodesPerMinute, "matches/MISTAKE", undefined],
  ["too-many-reports", LIMITS.reportsPerMinute, "reports/none", undefined],
])("the addresses of one /64 share a limit, and the next /64 has its own: %s", async (refused, limit, path, body) => {
  const from = (address: string) =>
    answerOf(api(path, { method: body ? "POST" : "GET", body, headers: { "Test-Address": address } }));
  // The platform counts in fixed minutes, so a limit is met somewhere between once and twice its number of tries.
  let [tries, answer] = [0, [] as unknown[]];
  while (tries <= 2 * limit && answer[0] !== 429) answer = await from(`2001:db8:0:7:${tries++}::1`);
  expect([tries > limit, answer]).toEqual([true, [429, refused]]);
  expect((await from("2001:db8:0:8::1"))[0]).not.toBe(429);
});

it("an alarm that was lost is set again by any event, and a match that outlived it has expired all the same", async () => {
  const [ann] = await gather(server, 2);
  await ann.send({ type: "start" });
  await server.advance(ann.code, ann.room.clock!.ms);
  await ann.flush();
  expect([ann.phase, (await inspect(server, ann.code)).alarmIn]).toEqual(["cards", null]);
  await ann.send({ type: "rollCall" });
  expect(ann.phase).toBe("night");
  expect((await inspect(server, ann.code)).alarmIn).toBeGreaterThan(0);

  await server.advance(ann.code, 2 * TIMEOUTS.match);
  expect(await answerOf(api(`matches/${ann.code}`))).toEqual([404, "no-match"]);
});

it("a damaged match or report is said to be so, and other rooms play on", async () => {
  const before = files();
  const overwritten = await playAlone("result");
  const report = await overwritten.until(() => overwritten.room.report);
  const archive = files().find((file) => !before.includes(file) && /Archive.*\w{64}\.sqlite$/.test(file))!;
  const [emptied, cut, misshapen, sound] = await Promise.all([1, 2, 3, 4].map(() => playAlone("cards")));
  const [garbled, corrupt] = await Promise.all([playAlone("vote"), playAlone("vote")]);
  await execute(cut.code, "UPDATE snapshot SET match = substr(match, 1, 500)");
  await execute(misshapen.code, `UPDATE snapshot SET match = replace(match, '"seats"', '"seqts"')`);
  await execute(garbled.code, "UPDATE minutes SET line = substr(line, 2)");
  const paths = await Promise.all([overwritten, emptied, corrupt].map(({ code }) => fileOf(code)));
  await server.restart(() => {
    for (const path of [paths[0], join(server.data, archive)]) replace(path, "not a database ".repeat(1000));
    replace(paths[1], "");
    corruptLines(paths[2]);
  });

  for (const { code, secret } of [overwritten, emptied, cut, misshapen, garbled, corrupt]) {
    const page = await new Client(server, code, secret).connect();
    expect(page.messages).toMatchObject([{ type: "closed", refused: "damaged" }]);
  }
  for (const { code } of [overwritten, emptied, cut, misshapen])
    expect(await answerOf(api(`matches/${code}`))).toEqual([500, "damaged"]);
  expect(await answerOf(api(`reports/${report}`))).toEqual([500, "damaged-report"]);
  expect(await (await sound.connect()).play({ type: "enter" })).toBeNull();
  for (const secret of ["Ann", cut.code]) expect(server.logs.join()).not.toContain(secret);
});

it("on a full disk health fails and players are told, and with room again they go on where they were", async () => {
  const ann = await playAlone("day");
  await api("rehearsal/disk/full", { method: "PUT" });
  expect(await answerOf(api("health"))).toEqual([503, "cannot-save"]);
  expect(await answerOf(post(server, newMatch()))).toEqual([503, "cannot-save"]);
  const page = await new Client(server, ann.code, ann.secret).connect();
  expect(page.messages).toMatchObject([{ type: "closed", refused: "cannot-save" }]);

  await api("rehearsal/disk/free", { method: "PUT" });
  expect((await api("health")).status).toBe(200);
  expect((await page.connect()).replica.game).toEqual(ann.replica.game);
});

it("an action that cannot be written is not acknowledged, and is applied when it is sent again", async () => {
  const ann = await playAlone("day");
  await execute(ann.code, "CREATE TRIGGER refuse BEFORE INSERT ON snapshot BEGIN SELECT RAISE(FAIL, 'full'); END");
  const lock = ann.frameFor({ type: "lock", locked: true });
  expect(await ann.exchange(lock.frame)).toMatchObject({ type: "closed", refused: "cannot-save" });
  await execute(ann.code, "DROP TRIGGER refuse");
  expect((await ann.connect()).room.locked).toBe(false);
  expect([await ann.deliver(lock), ann.room.locked]).toEqual([null, true]);
});
