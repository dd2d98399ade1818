import { expect, it } from "vitest";
import { priceOf } from "../../shared/drops.ts";
import { networkOf } from "../../worker/api/rate-limits.ts";
import { gather, newMatch, playTo, post } from "../room/client.ts";
import { startServer } from "../server.ts";
import { DAY, eventually, MINUTE, siteWith } from "./site.ts";

const PRICE = priceOf("one-night", 5);
const site = siteWith({ DROPS_PER_VISITOR: `${2 * PRICE}`, DROPS_PER_SITE: `${5 * PRICE}` });

const ANSWERED = { answered: true } as const;
const FAILED = { answered: false, retryAfterMs: null } as const;
const HOME = "192.0.2.1";

async function startAlone(settings = {}) {
  const [host] = await site.lobby(settings);
  return site.start(host);
}

it("of two matches that race for the site's last drops one wins, and the other plays with built-in villagers", async () => {
  const account = await site.account();
  for (const neighbor of [1, 2, 3, 4]) await account.charge(`game-${neighbor}`, `192.0.2.${neighbor}`, PRICE);
  const lobbies = await Promise.all([site.lobby(), site.lobby()]);
  const hosts = await Promise.all(lobbies.map(([host]) => site.start(host)));
  expect(hosts.map(({ room }) => room.model).sort()).toEqual(["on", "site-spent"]);
  expect(await site.purse()).toMatchObject({ drops: PRICE, siteDrops: 0 });

  await playTo(site.server, [hosts.find(({ room }) => room.model !== "on")!], "result");
  expect(site.model.calls).toEqual([]);
});

it("a browser that has forgotten everything has the same drops, until midnight", async () => {
  // Each match is opened with a new secret, and nothing else is sent that could say who is asking.
  expect((await startAlone()).room.model).toBe("on");
  expect((await startAlone()).room.model).toBe("on");
  expect((await startAlone()).room.model).toBe("no-drops");
  await (await site.account()).advance(DAY);
  expect((await startAlone()).room.model).toBe("on");
});

it("a match costs nothing until its host is at the table, nor ever with built-in villagers", async () => {
  await post(site.server, newMatch({ model: true }, true));
  const [host] = await site.lobby({ model: false });
  await host.send({ type: "start" });
  await playTo(site.server, [host], "result");
  expect(host.room).not.toHaveProperty("model");
  expect(await site.purse()).toEqual({ drops: 2 * PRICE, siteDrops: 5 * PRICE, resting: false });
  expect(site.model.calls).toEqual([]);
});

it("those who join are told that their words go to a model in the frame that deals their card", async () => {
  const [host, guest] = await site.lobby({}, 2);
  await site.start(host);
  await guest.until(() => guest.room.stage === "game");
  expect(guest.messages.find((message) => "game" in message)).toMatchObject({ room: { model: "on" } });
});

it("no address is stored, and yesterday's visitors are forgotten", async () => {
  const host = await startAlone();
  const account = await site.account();
  const [[{ visitor }]] = JSON.parse(await account.inspect());
  expect(`${await account.inspect()}${JSON.stringify(await site.stored(host))}`).not.toContain("127.0.0.1");
  await account.advance(DAY);
  await startAlone();
  expect(await account.inspect()).not.toContain(visitor);
});

it("a game is charged once however often it asks, and makes no more calls than it paid for", async () => {
  const account = await site.account();
  for (let tries = 0; tries < 3; tries++) expect(await account.charge("game", HOME, 2)).toBeNull();
  expect((await account.purse(HOME)).drops).toBe(2 * PRICE - 2);
  const permits = await Promise.all(["game", "game", "game", "unpaid"].map((ticket) => account.permit(ticket)));
  expect(permits.map(Boolean).sort()).toEqual([false, false, true, true]);
});

it("an abandoned game is refunded if the model never answered, and cannot come back on drops since spent", async () => {
  const account = await site.account();
  await account.charge("silent", HOME, PRICE);
  await account.charge("answered", HOME, PRICE);
  await account.permit("answered");
  await account.record("answered", ANSWERED);
  await account.advance(15 * MINUTE);
  expect({ ...(await account.purse(HOME)) }).toMatchObject({ drops: PRICE, siteDrops: 5 * PRICE - 1 });

  await account.charge("another", HOME, PRICE);
  expect([await account.permit("silent"), await account.permit("answered")]).toEqual([null, "max_tokens"]);
});

it("a game that runs past midnight keeps its calls, and they count against the new day's cap", async () => {
  const account = await site.account();
  const [, kept] = JSON.parse(await account.inspect());
  await account.advance(DAY - (Object.fromEntries(kept).now % DAY) - MINUTE);
  await account.charge("game", HOME, PRICE);
  await account.permit("game");
  await account.advance(2 * MINUTE);
  expect({ ...(await account.purse(HOME)) }).toMatchObject({ drops: 2 * PRICE, siteDrops: 4 * PRICE + 1 });
  expect(await account.permit("game")).not.toBeNull();
  await account.advance(DAY / 2);
});

it("the devices of one home share its drops, and its neighbor's are apart", async () => {
  const account = await site.account();
  await account.charge("six", networkOf("2001:db8:0:7::1"), PRICE);
  await account.charge("four", networkOf(HOME), PRICE);
  const left = async (address: string) => (await account.purse(networkOf(address))).drops / PRICE;
  const addresses = ["2001:0DB8::7:a:b:c:d", "2001:db8:0:8::1", `::ffff:${HOME}`, "192.0.2.2"];
  expect(await Promise.all(addresses.map(left))).toEqual([1, 2, 1, 2]);
});

it("three failures running rest the model for a minute, and the next for two", async () => {
  const account = await site.account();
  await account.charge("game", HOME, PRICE);
  for (const outcome of [FAILED, FAILED, ANSWERED, FAILED, FAILED]) await account.record("game", outcome);
  expect(await account.permit("game")).not.toBeNull();
  for (const minutes of [1, 2]) {
    await account.record("game", FAILED);
    await account.advance(minutes * MINUTE - 1);
    expect(await account.permit("game")).toBeNull();
    await account.advance(1);
    expect(await account.permit("game")).not.toBeNull();
  }
});

it("a site without a model offers no drops, and plays a game that asks for one with built-in villagers", async () => {
  const server = await startServer({ entry: { file: "test/language-model/entry.ts" } });
  expect(await (await fetch(new URL("/api/drops", server.url))).json()).toEqual({ purse: null });
  const [host] = await gather(server, 1, { model: true });
  await host.send({ type: "start" });
  await eventually(() => expect(host.room.model).toBe("no-model"));
  await server.stop();
});
