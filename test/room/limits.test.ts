import { readFileSync } from "node:fs";
import { afterEach, beforeEach, expect, it } from "vitest";
import { LIMITS } from "../../shared/limits.ts";
import { startServer, type TestServer } from "../server.ts";
import { Client, gather, newMatch, post } from "./client.ts";

let server: TestServer;
beforeEach(async () => {
  server = await startServer({ entry: "shipped" });
});
afterEach(() => server.stop());

/** The platform counts in fixed minutes, so a limit is met somewhere between once and twice its number of tries. */
async function triesUntil429(limit: number, request: () => Promise<Response>) {
  for (let tries = 0; tries <= 2 * limit; tries++) {
    const response = await request();
    if (response.status === 429) return { tries, ...(await response.json()) };
    await response.arrayBuffer();
  }
  throw new Error("The limit was never met");
}

it("wrangler.toml has the per-address limits that are stated", () => {
  const limits = [...readFileSync("wrangler.toml", "utf8").matchAll(/limit = (\d+),\s*period = 60/g)];
  expect(limits.map(([, limit]) => Number(limit))).toEqual([
    LIMITS.newMatchesPerMinute,
    LIMITS.wrongCodesPerMinute,
    LIMITS.reportsPerMinute,
  ]);
});

it("forty people behind one address each mistype a code, make a match and join it, and meet no limit", async () => {
  for (let person = 0; person < 40; person++) {
    expect((await new Client(server, "MISTAKE").connect()).messages).toMatchObject([{ refused: "no-match" }]);
    expect((await gather(server, 1))[0].room.stage).toBe("lobby");
  }
});

it("an address that makes too many matches is refused", async () => {
  const { tries, refused } = await triesUntil429(LIMITS.newMatchesPerMinute, () => post(server, newMatch()));
  expect([tries >= LIMITS.newMatchesPerMinute, refused]).toEqual([true, "too-many-matches"]);
});

it("an address that guesses codes learns nothing more, but its players keep their seats", async () => {
  const [ann] = await gather(server, 1);
  const { tries } = await triesUntil429(LIMITS.wrongCodesPerMinute, () =>
    fetch(new URL("/api/matches/MISTAKE", server.url)),
  );
  expect(tries).toBeGreaterThanOrEqual(LIMITS.wrongCodesPerMinute);
  const [right, wrong] = [await new Client(server, ann.code).connect(), await new Client(server, "MISTAKE").connect()];
  expect(right.messages).toMatchObject([{ type: "closed", refused: "too-many-codes" }]);
  expect(right.frames).toEqual(wrong.frames);
  expect((await new Client(server, ann.code, ann.secret).connect()).room.you).toBe(ann.room.you);
});

it("a frame or a request over the size limit is refused, and the socket carries on", async () => {
  const [ann] = await gather(server, 1);
  const name = "é".repeat(LIMITS.frameBytes / 2);
  expect(await ann.send({ type: "rename", profile: { name } })).toBe("too-large");
  expect(await ann.send({ type: "rename", profile: { name: "Zoé" } })).toBeNull();
  expect((await post(server, { ...newMatch(), profile: { name } })).status).toBe(413);
});

it("a noisy socket is refused and then cut off, and its room plays on", async () => {
  const [ann, noisy] = await gather(server, 2);
  for (let frame = 0; frame < 1000; frame++) noisy.socket.send(noisy.frameFor({ type: "playAgain" }).frame);
  expect(await ann.send({ type: "lock", locked: true })).toBeNull();
  await noisy.closed();
  const refusals = noisy.messages.flatMap((message) => (message.type === "refused" ? message.refused : []));
  expect(refusals).toContain("too-fast");
  expect(refusals.length).toBeLessThan(500);
  expect((await noisy.connect()).room.locked).toBe(true);
});

it("a room full of strangers' sockets turns one of those away, never a player", async () => {
  const [ann] = await gather(server, 1);
  const strangers = [];
  while (strangers.length < LIMITS.socketsPerRoom - 1) strangers.push(await new Client(server, ann.code).open());
  const tab = await new Client(server, ann.code, ann.secret).connect();
  await strangers[0]!.closed();
  expect(strangers[0]!.messages).toMatchObject([{ type: "closed", refused: "too-many-sockets" }]);
  expect([await tab.send({ type: "lock", locked: true }), await ann.send({ type: "lock", locked: false })]).toEqual([
    null,
    null,
  ]);
});

it("a page that speaks another protocol is told to reload, and an action needs a hello first", async () => {
  const [ann] = await gather(server, 1);
  const page = await new Client(server, ann.code).open();
  expect(await page.send({ type: "start" })).toBe("hello-first");
  const answer = await page.exchange(JSON.stringify({ type: "hello", protocol: 0, secret: ann.secret }));
  expect(answer).toMatchObject({ type: "closed", refused: "outdated" });
});
