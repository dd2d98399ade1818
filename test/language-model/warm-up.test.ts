import { expect, it } from "vitest";
import { priceOf } from "../../shared/drops.ts";
import { REPLY_MS } from "../../worker/language-model/prompt.ts";
import { newMatch, post } from "../room/client.ts";
import { hangs, obliges } from "./model.ts";
import { DAY, eventually, MINUTE, siteWith } from "./site.ts";

const PRICE = priceOf("one-night", 5);
const site = siteWith({ DROPS_PER_VISITOR: `${PRICE}`, DROPS_PER_SITE: "30" });
const HOME = "192.0.2.1";

const warmedUp = (times: number) => eventually(() => expect(site.model.warmUps).toHaveLength(times));

it("the model is warmed when it is chosen and again at a later deal, for no drops and with nothing of the match", async () => {
  await post(site.server, newMatch({ model: true }, true));
  const [host] = await site.lobby({ model: false });
  expect(await (await site.account()).inspect()).not.toContain("warm-up");
  await host.send({ type: "configure", settings: { model: true } });
  await warmedUp(1);
  expect(site.model.warmUps[0]!.body).toEqual({
    model: "parrot",
    messages: [
      { role: "system", content: "Say OK." },
      { role: "user", content: "{}" },
    ],
    max_tokens: 1,
  });
  expect(await site.purse()).toEqual({ drops: PRICE, siteDrops: 30, resting: false });

  await (await site.account()).advance(5 * MINUTE);
  await site.start(host);
  await warmedUp(2);
});

it("while the model loads it is waited for, no game calls it, and it is not rested", async () => {
  site.model.load = hangs;
  await site.lobby();
  await warmedUp(1);
  const account = await site.account();
  await account.charge("game", HOME, PRICE);
  await account.advance(REPLY_MS);
  for (let call = 0; call < 3; call++) await account.record("game", { answered: false, retryAfterMs: null });
  expect([await account.permit("game"), (await site.purse()).resting]).toEqual([null, false]);

  obliges(site.model.warmUps[0]!);
  await eventually(async () => expect(await account.permit("game")).not.toBeNull());
});

it("visitors can set off one warm-up in two minutes and one for ten of the site's drops, and none if they cannot pay", async () => {
  const account = await site.account();
  expect(await account.permitWarmUp(HOME, PRICE + 1)).toBeNull();
  const permitted = [];
  for (let minute = 0; minute < 8; minute++) {
    if (await account.permitWarmUp(`192.0.2.${minute}`, PRICE)) permitted.push(minute);
    await account.advance(MINUTE);
  }
  expect(permitted).toEqual([0, 2, 4]);
  await account.advance(DAY);
  expect(await account.permitWarmUp(HOME, PRICE)).not.toBeNull();
});
