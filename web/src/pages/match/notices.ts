import { createEffect } from "solid-js";
import * as v from "valibot";
import type { Notice } from "../../../../shared/views.ts";
import type { Match } from "../../connection/match.ts";
import { toast } from "../../kit/Toast.tsx";
import { paragraph, t } from "../../language/words.ts";
import { listNames } from "../../village/people.ts";

const WORDING: Record<Notice["kind"], (name: string, was: string) => string> = {
  "seat-claimed": (name) => t("The seat of {name} has passed to a new device.", { name }),
  "claim-revoked": (name) => t("{name} is back on their own device, so the new one was signed out.", { name }),
  removed: (name) => t("The host removed {name}.", { name }),
  "handed-over": (name) => t("An AI villager now plays for {name}.", { name }),
  "moved-on": (name) => t("{name} moved the game on.", { name }),
  renamed: (name, was) => t("{was} is now called {name}.", { was, name }),
  readmitted: (name) => t("The host let {name} back in.", { name }),
  split: () => t("The village was split: half of it has moved to a new match."),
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
    if (news.length > 0) toast(paragraph(...sentences), "news");
    told = latest;
    slot.write(latest);
  });
}
