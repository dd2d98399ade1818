import * as v from "valibot";
import { afterAll, beforeAll, expect, it } from "vitest";
import { CommandSchema } from "../../shared/commands.ts";
import { ONE_NIGHT_DEFAULTS } from "../../shared/one-night/options.ts";
import { applySync, EMPTY_REPLICA } from "../../shared/replica.ts";
import recorded from "../formats/page-1.json" with { type: "json" };
import { surprisesIn } from "../formats/shapes.ts";
import { startServer, type TestServer } from "../server.ts";
import { Client, gather, playTo } from "./client.ts";

let server: TestServer;
beforeAll(async () => {
  server = await startServer({ entry: "rehearsal", vars: { SEED: "protocol" } });
});
afterAll(() => server.stop());

/** A page of protocol 1. */
class OldPage extends Client {
  override async connect() {
    await this.open();
    await this.exchange(JSON.stringify({ type: "hello", protocol: 1, secret: this.secret, seen: this.replica.seen }));
    return this;
  }
}

async function besideAnOldPage(settings = {}) {
  const [host] = await gather(server, 1, settings);
  const old = await new OldPage(server, host.code).connect();
  await old.send({ type: "join", profile: { name: "Ben" } });
  return { host, old };
}

it.each(["one-night", "classic"])(
  "a page of protocol 1 plays a whole game of %s, in views that it can read",
  async (mode) => {
    const { host, old } = await besideAnOldPage({ mode, players: 7 });
    const options = { nightStepSeconds: 10, turnSeconds: 30 };
    expect(await host.send({ type: "configure", settings: { "one-night": options } })).toBeNull();
    await host.send({ type: "start" });
    await playTo(server, [host, old], "result");
    expect(old.phase).toBe("result");

    let replica = EMPTY_REPLICA;
    for (const sync of old.messages.filter((message) => message.type === "sync")) {
      replica = applySync(replica, sync);
      const { door, room, game } = replica;
      // The page passes over facts of kinds that it does not know.
      const lines = sync.lines?.map((line) => ({ ...line, facts: [] }));
      expect(surprisesIn({ door, room, game, lines }, recorded.fields)).toEqual([]);
    }
  },
);

it("a field that has gone or changed its type, and a new kind of thing, would each be noticed", () => {
  const own = { seat: "0", dealt: "seer", learned: [{ kind: "dreamt" }], unread: 0, later: true };
  const game = { mode: "one-night", deck: [], phase: { kind: "cards", entered: [] }, own, offer: null };
  expect(surprisesIn({ game }, recorded.fields)).toEqual([
    "game(one-night).own.seat is string",
    "game(one-night).own.ballot is undefined",
    "game(one-night).own.learned(dreamt) is a new kind",
  ]);
});

it("the moves that such a page sends are still understood", () => {
  expect(recorded.moves.map((move) => v.parse(CommandSchema, move))).toMatchObject(recorded.moves);
});

it.each([
  { mode: "custom-night" },
  { "one-night": { ...ONE_NIGHT_DEFAULTS, night: "all-at-once" } },
  { "one-night": { ...ONE_NIGHT_DEFAULTS, discussion: "open" } },
])("it is asked to reload before it is shown anything new, and keeps its seat: %j", async (settings) => {
  const { host, old } = await besideAnOldPage();
  const shown = old.room.settings;
  await host.send({ type: "configure", settings });
  await old.closed();
  expect(old.messages.at(-1)).toMatchObject({ type: "closed", refused: "outdated" });
  expect(old.room.settings).toEqual(shown);
  expect((await new Client(server, host.code, old.secret).connect()).room.you).toBe(old.room.you);
});

it("a statement carries the facts that its page sent, if they fit the table, and is parsed if it sent none", async () => {
  const [host, guest] = await gather(server, 2, { "one-night": { ...ONE_NIGHT_DEFAULTS, discussion: "open" } });
  await host.send({ type: "start" });
  await playTo(server, [host, guest], "open");
  const say = (facts?: unknown) => host.play({ type: "speak", text: "I trust seat 2.", facts });
  expect(await say([{ kind: "accuses", seat: 5 }])).toBe("bad-facts");
  expect(await say([{ kind: "dealt", role: "tanner" }])).toBe("bad-facts");
  expect(await say([{ kind: "gossip" }])).toBe("malformed");
  for (const facts of [[{ kind: "accuses", seat: 2 }], [], undefined]) await say(facts);
  await guest.flush();
  expect(guest.replica.lines.filter(({ text }) => text === "I trust seat 2.").map(({ facts }) => facts)).toEqual([
    [{ kind: "accuses", seat: 2 }],
    [],
    [{ kind: "trusts", seat: 1 }],
  ]);
});
