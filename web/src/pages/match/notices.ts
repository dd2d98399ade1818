import { createEffect } from "solid-js";
import * as v from "valibot";
import type { Notice } from "../../../../shared/views.ts";
import type { Match } from "../../connection/match.ts";
import { toast } from "../../kit/Toast.tsx";
import { listNames } from "../../village/people.ts";

const WORDING: Record<Notice["kind"], (name: string, was: string) => string> = {
  "seat-claimed": (name) => `The seat of ${name} has passed to a new device.`,
  "claim-revoked": (name) => `${name} is back on their own device, so the new one was signed out.`,
  removed: (name) => `The host removed ${name}.`,
  "handed-over": (name) => `An AI villager now plays for ${name}.`,
  "moved-on": (name) => `${name} moved the game on.`,
  renamed: (name, was) => `${was} is now called ${name}.`,
  readmitted: (name) => `The host let ${name} back in.`,
  split: () => "The village was split: half of it has moved to a new match.",
};

/** Tells each notice once. What happened before this device first came in is not news to it. */
export function tellNotices({ room, saved }: Match): void {
  const slot = saved.slot("notices", v.nullable(v.number()), null);
  let told = slot.read();
  createEffect(() => {
    const notices = [...room().notices, ...room().laterNotices].sort((one, other) => one.n - other.n);
    const latest = notices.at(-1)?.n ?? 0;
    if (latest === told) return;
    const news = notices.filter(({ n }) => n > (told ?? latest));
    const sentences = news.map(({ kind, name, was = "" }) => WORDING[kind](listNames([name]), listNames([was])));
    if (news.length > 0) toast(sentences.join(" "), "news");
    told = latest;
    slot.write(latest);
  });
}
