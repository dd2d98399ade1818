import { afterAll, beforeAll, beforeEach, expect, vi } from "vitest";
import type { SettingsChange } from "../../shared/commands.ts";
import type { Purse } from "../../shared/drops.ts";
import type { Match } from "../../worker/match/state.ts";
import { type Client, gather, inspect } from "../room/client.ts";
import { startServer, type TestServer } from "../server.ts";
import type { Drops } from "./entry.ts";
import { HOST_OPENS, obliges, startModel } from "./model.ts";

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

export const eventually = <T>(check: () => T | Promise<T>) => vi.waitFor(check, { timeout: 15_000, interval: 15 });

type Stub<Of> = {
  [Name in keyof Of]: Of[Name] extends (...args: infer A) => infer R ? (...args: A) => Promise<R> : never;
};

/** One server and its model for a file of tests. Each test begins on a new day, with the model in good health. */
export function siteWith(vars: Record<string, string> = {}) {
  const site = {
    server: undefined as unknown as TestServer,
    model: undefined as unknown as Awaited<ReturnType<typeof startModel>>,
    people: [] as Client[],
    account: () => site.server.object<Stub<Drops>>("DROPS", "site"),
    purse: async (): Promise<Purse> => (await (await fetch(new URL("/api/drops", site.server.url))).json()).purse,
    stored: async ({ code }: Client): Promise<Match> =>
      JSON.parse((await inspect(site.server, code)).snapshot![0].match),

    async lobby(settings: SettingsChange = {}, count = 1) {
      const people = await gather(site.server, count, { players: 5, model: true, ...settings });
      site.people.push(...people);
      return people;
    },

    /** Waits until the charge has been answered. */
    async start(host: Client) {
      expect(await host.send({ type: "start" })).toBeNull();
      await eventually(async () => expect((await site.stored(host)).game?.model?.status).not.toMatch(/unpaid|paying/));
      await host.flush();
      return host;
    },

    async pass(client: Client, ms: number) {
      await site.server.advance(client.code, ms);
      await client.flush();
    },
  };

  beforeAll(async () => {
    site.model = await startModel();
    const entry = { file: "test/language-model/entry.ts" };
    site.server = await startServer({
      entry,
      unlimited: true,
      vars: { SEED: HOST_OPENS, ...site.model.vars, ...vars },
    });
  });

  beforeEach(async () => {
    site.model.behave = obliges;
    site.model.load = obliges;
    for (const call of [...site.model.calls, ...site.model.warmUps]) if (!call.response.headersSent) obliges(call);
    await Promise.all(site.people.splice(0).map((person) => person.close()));
    const account = await site.account();
    await account.advance(DAY);
    await account.record("", { answered: true });
    site.model.calls.length = 0;
    site.model.warmUps.length = 0;
  });

  afterAll(async () => {
    site.model.stop();
    await site.server.stop();
  });
  return site;
}
