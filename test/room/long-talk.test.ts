import { once } from "node:events";
import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { LIMITS } from "../../shared/limits.ts";
import { PROTOCOL } from "../../shared/wire.ts";
import { Scene, SECOND } from "../match/scene.ts";
import { startServer } from "../server.ts";
import { Client, gather, playTo } from "./client.ts";

/** The longest statement that there can be, in bytes. */
const FAMILIES = "👨‍👩‍👧‍👦".repeat(LIMITS.statementGraphemes);

it("the Minutes fill by what is stored, and then the villagers still talk and vote until the game ends", () => {
  const scene = new Scene({ people: 1, settings: { mode: "classic", players: 7 } }).start().playTo("day");
  const ann = scene.host;
  const speak = () => ann.play({ type: "speak", to: "all", text: FAMILIES });
  let refused = null;
  for (let line = 0; line < 1000 && !refused; line++) refused = speak();
  const stored = scene.minutes.reduce(
    (sum, { line }) => sum + (line.audience === "all" ? Buffer.byteLength(JSON.stringify(line)) : 0),
    0,
  );
  expect(refused).toBe("too-many-lines");
  expect(stored - LIMITS.lineBytesPerGame).toSatisfy((over) => over >= 0 && over < LIMITS.frameBytes);

  ann.play({ type: "ready" });
  for (let second = 0; second < 600 && ann.phase === "day"; second++) scene.pass(SECOND);
  expect(ann.classic.days[0]!.lynched).not.toBeNull();
  expect(scene.playTo("result").host.phase).toBe("result");
});

it("a game of format 1 whose Minutes are too large for one call gets its report, with the talk that was not a flood", async () => {
  const text = readFileSync("test/formats/match-1-classic.json", "utf8");
  const { code, seats, minutes } = JSON.parse(text);
  const said = minutes.map(({ line }) => JSON.parse(line)).filter(({ audience }) => audience === "all");
  const server = await startServer({ entry: "rehearsal", vars: { SEED: "flood" } });
  const flood = { ...said[0], facts: [], text: `${"la ".repeat(350_000)}♪` };
  const room = () => server.object("ROOMS", code);
  await (await room()).restore(text);
  await server.restart();

  const people = [];
  for (const { secret } of seats) people.push(await new Client(server, code, secret).connect());
  await (await room()).append(JSON.stringify(flood), 34);
  await playTo(server, people, "result");
  const id = await people[0].until(() => people[0].room.report);
  const { game } = await (await fetch(new URL(`/api/reports/${id}`, server.url))).json();
  const quoted = game.chapters[0].daylight.statements.map(({ text }) => text);
  expect(said.filter(({ text }) => quoted.includes(text))).not.toEqual([]);
  await server.stop();
});

it("a socket that never reads is sent a bounded amount, whether it asks for it or others make the news", async () => {
  const server = await startServer({ entry: "rehearsal", vars: { SEED: "deaf" } });
  const people = await gather(server, 7, { mode: "classic" });
  await people[0].send({ type: "start" });
  await playTo(server, people, "day");
  const ann = people.find(({ classic }) => classic.voice === "all")!;
  for (let line = 0; line < 30; line++) {
    await ann.keepWithinRate();
    await ann.play({ type: "speak", to: "all", text: FAMILIES });
  }

  /** What the socket finds when it reads at last. It must have been closed by then. */
  async function expectCutOff(deaf: Client) {
    const closed = once(deaf.socket, "close");
    deaf.socket.resume();
    expect(`${(await closed)[1]}`).toContain("Open another");
    const sizes = deaf.frames.slice(1).map(({ length }) => length);
    expect(sizes.reduce((sum, size) => sum + size)).toBeLessThanOrEqual(2 * LIMITS.otherTextPerSocket);
    expect((await deaf.connect()).replica.lines).toEqual(deaf.code === ann.code ? ann.replica.lines : []);
  }

  const asker = await new Client(server, ann.code, ann.secret).open({ heartbeat: false });
  asker.socket.pause();
  const hello = JSON.stringify({ type: "hello", protocol: PROTOCOL, secret: ann.secret });
  for (let again = 0; again < LIMITS.messageBurst; again++) asker.socket.send(hello);
  await expectCutOff(asker);

  // Each new name sends the whole list of people to everyone.
  const [host, ...guests] = await gather(server, 1);
  const family = (count: number) => "👨‍👩‍👧‍👦".repeat(count);
  const profile = { name: family(LIMITS.nameGraphemes), persona: family(LIMITS.personaGraphemes) };
  while (guests.length < LIMITS.peoplePerRoom - 1) {
    const guest = await new Client(server, host.code).connect();
    await guest.send({ type: "join", profile });
    await guest.close();
    guests.push(guest);
  }
  const listener = await new Client(server, host.code, guests[0].secret).connect();
  listener.socket.pause();
  for (let name = 0; name < 100; name++) {
    if (name % 20 === 0) await host.close().then(() => host.connect());
    await host.send({ type: "rename", profile: { name: `Ann ${name}` } });
  }
  await expectCutOff(listener);
  await server.stop();
});
