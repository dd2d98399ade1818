import { readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gather, playTo } from "../room/client.ts";
import { startServer } from "../server.ts";
import { test as base, expect } from "./fixtures.ts";
import { expectUsable, giveNickname, PHONE, radio } from "./gathering.ts";

const test = base.extend({
  server: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const server = await startServer({ entry: { file: "test/room/faults-entry.ts" }, web: "built" });
      await use(server);
      await server.stop();
    },
    { scope: "worker" },
  ],
});

test.use(PHONE);

test("a page keeps a game going whose alarm never rings, and says so when its data is damaged, in real time", async ({
  page,
  server,
}) => {
  const [ann] = await gather(server, 1);
  await ann.send({ type: "start" });
  await playTo(server, [ann], "day", async () => {
    await server.advance(ann.code, 5000);
    await ann.send({ type: "rollCall" });
  });
  await page.goto(`/${ann.code}`);
  await giveNickname(page, "Bo");
  await ann.until(() => ann.room.people.length === 2);

  // Only the page can wake the room for a villager: Ann acts in her own turn and at no other time.
  const said = ann.replica.lines.length;
  await expect
    .poll(
      async () => {
        if (ann.oneNight.offer) await ann.play({ type: "pass" });
        return ann.replica.lines.slice(said).filter(({ seat }) => seat !== ann.seat).length;
      },
      { timeout: 45_000 },
    )
    .toBeGreaterThanOrEqual(2);

  await server.restart(() => {
    const files = readdirSync(server.data, { recursive: true, encoding: "utf8" });
    for (const file of files.filter((name) => /\w{64}\.sqlite/.test(name)))
      writeFileSync(join(server.data, file), "not a database ".repeat(1000));
  });
  await expect(page.getByText("This match's data is damaged on the server")).toBeVisible();
  await expectUsable(page);
  await page.goto("/");
  await radio(page, "Resume").check();
  await expect(page.getByRole("link", { name: /Damaged on the server/ })).toBeVisible();
});
