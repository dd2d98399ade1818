import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { newCode } from "../../shared/code.ts";
import { TIMEOUTS } from "../../shared/limits.ts";
import { ONE_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { secureRandom, token } from "../../shared/random.ts";
import { PROTOCOL } from "../../shared/wire.ts";
import { startServer, type TestServer } from "../server.ts";
import { Client, gather, inspect, playTo } from "./client.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ entry: "rehearsal", vars: { SEED: "room" } });
});
afterAll(() => server.stop());

const glance = (code: string, secret?: string) =>
  fetch(new URL(`/api/matches/${code}`, server.url), { headers: secret ? { Authorization: `Bearer ${secret}` } : {} });

it("a killed server returns everyone to their seat in every phase, with nothing lost", async () => {
  const people = await gather(server, 5);
  await people[0].send({ type: "start" });
  for (const phase of ["cards", "night", "day", "vote", "result"]) {
    await playTo(server, people, phase);
    const before = people.map(({ replica, room }) => [replica.game, replica.lines, room.turn]);
    await server.kill();
    for (const [seat, { code, secret }] of people.entries())
      people[seat] = await new Client(server, code, secret).connect();
    expect(people.map(({ replica, room }) => [replica.game, replica.lines, room.turn])).toEqual(before);
  }
  await people[0].until(() => people[0].room.report);
});

it("one frame after hello makes a usable view, with only the Minutes that were missed", async () => {
  const people = await gather(server, 5);
  await people[0].send({ type: "start" });
  await playTo(server, people, "day");
  const speaker = () => people.find(({ oneNight }) => oneNight.offer)!;
  await speaker().play({ type: "speak", text: "First." });
  await Promise.all(people.map((person) => person.until(() => person.replica.lines.length === 1)));
  const sleeper = people.find((person) => person !== speaker())!;
  await sleeper.close();
  await speaker().play({ type: "speak", text: "Second." });
  await sleeper.connect();
  expect(sleeper.messages.at(-1)).toMatchObject({ fresh: true, lines: [{ n: 2, text: "Second." }] });
  expect(sleeper.replica.lines.map(({ text }) => text)).toEqual(["First.", "Second."]);
});

it("lines are stored several to a row, and a reader at any line is sent exactly those after it", async () => {
  const people = await gather(server, 5, { "one-night": { ...ONE_NIGHT_DEFAULTS, discussion: "open" } });
  const [ann] = people;
  await ann.send({ type: "start" });
  await playTo(server, people, "open");
  await ann.connect();
  for (let line = 0; line < 20; line++) await ann.play({ type: "speak", text: `Line ${line}.` });
  const { lines, seen } = ann.replica;
  expect([lines.length, (await inspect(server, ann.code)).minutes!.length]).toEqual([20, 2]);

  await server.kill();
  await ann.open();
  for (let all = 0; all < lines.length; all++) {
    const hello = { type: "hello", protocol: PROTOCOL, secret: ann.secret, seen: { ...seen, all } };
    const sync = await ann.exchange(JSON.stringify(hello), (message) => "fresh" in message);
    expect(sync).toMatchObject({ lines: lines.slice(all) });
  }
});

it("a phone that wakes while its old socket looks alive is back in its seat", async () => {
  const [ann, ben] = await gather(server, 2);
  await ann.send({ type: "start" });
  const woken = await new Client(server, ben.code, ben.secret).connect();
  expect([woken.seat, await woken.play({ type: "enter" })]).toEqual([1, null]);
  await ben.close();
  await ann.play({ type: "enter" });
  expect([ann.phase, ann.room.away]).toEqual(["night", []]);
});

it("a closed socket shows on its house, and the real alarm moves a game on", async () => {
  const [ann, ben] = await gather(server, 2);
  await ben.close();
  await ann.until(() => ann.room.away.length === 1);
  await ann.send({ type: "start", away: "drop" });
  await ann.play({ type: "enter" });
  await playTo(server, [ann], "day");
  if (ann.oneNight.offer) await ann.play({ type: "pass" });
  const said = ann.replica.lines.length;
  expect(await ann.until(() => ann.replica.lines[said])).toMatchObject({ text: expect.stringMatching(/\w/) });
});

it("a split founds a second match, where the same secrets open the same people", async () => {
  const people = await gather(server, 8);
  await people[0].send({ type: "split" });
  await people[0].until(() => people[0].room.people.length === 4);
  const stayed = people[0].room.people.map(({ name }) => name);
  const index = people.findIndex((_, guest) => guest > 0 && !stayed.includes(`Guest ${guest}`));
  const mover = people[index]!;
  const there = await new Client(server, await mover.until(() => mover.replica.door?.movedTo), mover.secret).connect();
  expect(there.room.people).toHaveLength(4);
  expect(there.room.people.find(({ id }) => id === there.room.you)!.name).toBe(`Guest ${index}`);
});

it("a glance tells a member whose turn it is, tells a link preview next to nothing, and changes nothing", async () => {
  const [ann, ben] = await gather(server, 2);
  await ann.send({ type: "start" });
  await ann.play({ type: "enter" });
  const { snapshot } = await inspect(server, ann.code);
  expect(await (await glance(ann.code, ben.secret)).json()).toMatchObject({ yourTurn: true, waitingFor: ["Guest 1"] });
  expect(await (await glance(ann.code, ann.secret)).json()).toMatchObject({ yourTurn: false, member: true });
  expect(await (await glance(ann.code.toLowerCase())).json()).toMatchObject({ member: false, people: [] });
  expect((await inspect(server, ann.code)).snapshot).toEqual(snapshot);
});

it("no secret or token is stored, sent or logged, and no code is logged", async () => {
  const [ann, ben] = await gather(server, 2);
  const link = token(secureRandom);
  await ann.send({ type: "linkDevice", token: link });
  const seen = JSON.stringify([await inspect(server, ann.code), ann.frames, ben.frames, server.logs]);
  for (const secret of [ann.secret, ben.secret, link]) expect(seen).not.toContain(secret);
  expect(server.logs.join()).toContain("match-founded");
  expect(server.logs.join()).not.toContain(ann.code);
});

it("an unknown match says so, and nothing is written for it", async () => {
  for (const code of [newCode(secureRandom), "NONSENSE"]) {
    const lost = await new Client(server, code).connect();
    expect(lost.messages).toMatchObject([{ type: "closed", refused: "no-match" }]);
    expect((await glance(code)).status).toBe(404);
    expect(await inspect(server, code)).toEqual({ alarmIn: null });
  }
});

describe("expiry", () => {
  const HOUR = 3_600_000;

  it("deletes a lobby that never started after a day", async () => {
    const [ann] = await gather(server, 1);
    await server.advance(ann.code, TIMEOUTS.unstartedLobby - HOUR);
    expect((await glance(ann.code)).status).toBe(200);
    await server.advance(ann.code, HOUR);
    await ann.closed();
    expect([ann.messages.at(-1), await inspect(server, ann.code)]).toMatchObject([
      { refused: "no-match" },
      { alarmIn: null },
    ]);
    expect((await inspect(server, ann.code)).snapshot).toBeUndefined();
  });

  it("deletes a match 30 days after a person last acted, and lets it sleep until then", async () => {
    const people = await gather(server, 2);
    const [ann] = people;
    await ann.send({ type: "start" });
    await playTo(server, people, "result");
    await ann.until(() => ann.room.report);
    expect((await inspect(server, ann.code)).alarmIn).toBeGreaterThan(TIMEOUTS.match - HOUR);
    await server.advance(ann.code, TIMEOUTS.match - HOUR);
    await ann.send({ type: "playAgain" });
    await server.advance(ann.code, TIMEOUTS.match - HOUR);
    expect((await glance(ann.code)).status).toBe(200);
    await server.advance(ann.code, HOUR);
    expect((await glance(ann.code)).status).toBe(404);
  });
});
