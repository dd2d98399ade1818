import { createEffect, createMemo, on } from "solid-js";
import * as v from "valibot";
import type { Notice } from "../../../../shared/views.ts";
import type { Match } from "../../connection/match.ts";
import { toast } from "../../kit/Toast.tsx";
import { listNames } from "../../village/people.ts";

const WORDING: Record<Notice["kind"], (name: string) => string> = {
  "seat-claimed": (name) => `The seat of ${name} has passed to a new device.`,
  "claim-revoked": (name) => `${name} is back on their own device, so the new one was signed out.`,
  removed: (name) => `The host removed ${name}.`,
  "handed-over": (name) => `An AI villager now plays for ${name}.`,
  "moved-on": (name) => `${name} moved the game on.`,
  split: () => "The village was split: half of it has moved to a new match.",
};

/** Tells each notice once. What happened before this device first came in is not news to it. */
export function tellNotices({ room, saved }: Match): void {
  const slot = saved.slot("notices", v.nullable(v.number()), null);
  let told = slot.read();
  createEffect(() => {
    const { notices } = room();
    const latest = notices.at(-1)?.n ?? 0;
    if (latest === told) return;
    const news = notices.filter(({ n }) => n > (told ?? latest));
    if (news.length > 0) toast(news.map(({ kind, name }) => WORDING[kind](listNames([name]))).join(" "), "news");
    told = latest;
    slot.write(latest);
  });
}

/** A seat request that ends while its maker is still the same person was not granted. */
export function tellDeclinedSeatRequests({ room }: Match): void {
  const asker = createMemo(() => (room().claiming === null ? null : room().you));
  createEffect(
    on(asker, (still, before) => {
      if (still === null && before === room().you && before !== null) toast("That seat was not given to you.");
    }),
  );
}
