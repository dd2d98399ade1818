import { createEffect, createMemo, type JSX, Match, Suspense, Switch } from "solid-js";
import * as v from "valibot";
import type { Refusal } from "../../../../shared/refusals.ts";
import { createConnection } from "../../connection/connection.ts";
import { rememberedProfile } from "../../connection/profile.ts";
import { prefetch, reloadOnce } from "../../connection/reload.ts";
import {
  forgetMatch,
  moveMatch,
  pathOf,
  pinnedSecret,
  pinToTab,
  saveMatch,
  secretFor,
  type Use,
} from "../../connection/saved-match.ts";
import { createSeatLink } from "../../connection/seat-link.ts";
import { gameOf } from "../../games/games.ts";
import { address, navigate } from "../../kit/address.ts";
import { afterPaint } from "../../kit/after-paint.ts";
import { toast } from "../../kit/Toast.tsx";
import { lazyWithWords } from "../../language/current.ts";
import { explain, t } from "../../language/words.ts";
import { DeadEnd, TryAgain } from "../parts/Signpost.tsx";
import { Waiting } from "../parts/Waiting.tsx";
import { Door } from "./door/Door.tsx";

export const Inside = lazyWithWords(() => import("./Inside.tsx"));

/** One device's stay at one match. The socket opens at once, while the rest of the page is still on its way. */
export function Visit(props: { code: string; use: Use }): JSX.Element {
  const { code, use } = props;
  // Anyone else will probably be let in without a question, so they wait for the server's word.
  const newcomer = use === "person" && !rememberedProfile() && !secretFor(code) && !pinnedSecret(code, use);
  const saved = saveMatch(code, use);
  // The door answers a name that is in use with a question of its own.
  const connection = createConnection(saved, (refusal) => refusal.refused !== "name-in-use" && toast(explain(refusal)));
  const seatLink = createSeatLink(saved);
  const entered = saved.slot("entered", v.boolean(), false);
  const inside = createMemo(() => connection.room() !== null);
  const mode = createMemo(() => connection.room()?.settings.mode ?? connection.door()?.mode);
  // A newcomer's first need is the nickname field, and asking for the room's files would hold it up.
  if (newcomer) afterPaint(() => prefetch(Inside));
  else prefetch(Inside);

  createEffect(() => {
    const path = pathOf(code, use);
    const { pathname, search, hash } = address();
    seatLink.take(hash);
    if (pathname + search + hash !== path) navigate(path, { replace: true });
  });

  createEffect(() => {
    const playing = mode();
    if (playing) prefetch(gameOf(playing).Screen, gameOf(playing).Options, gameOf(playing).Rules);
  });

  createEffect(() => {
    if (!inside()) return;
    entered.write(true);
    pinToTab(saved);
  });

  createEffect(() => {
    const movedTo = connection.door()?.movedTo;
    if (!movedTo) return;
    moveMatch(saved, movedTo);
    toast(t("The village was split, and you have moved to the new half."), "news");
    navigate(pathOf(movedTo, use), { replace: true });
  });

  return (
    <Switch fallback={<Waiting />}>
      <Match when={connection.closed()} keyed>
        {(refusal) => <SentAway code={code} refusal={refusal} />}
      </Match>
      <Match when={connection.room()}>
        <Suspense fallback={<Waiting />}>
          <Inside connection={connection} seatLink={seatLink} />
        </Suspense>
      </Match>
      <Match when={connection.door() ? !connection.door()?.movedTo : newcomer}>
        <Door door={connection.door()} connection={connection} seatLink={seatLink} returning={entered.read()} />
      </Match>
    </Switch>
  );
}

function SentAway(props: { code: string; refusal: Refusal }): JSX.Element {
  const { refused } = props.refusal;
  if (refused === "no-match") {
    forgetMatch(props.code);
    return <DeadEnd title={t("No such match")}>{explain(props.refusal)}</DeadEnd>;
  }
  if (refused === "damaged") return <DeadEnd title={t("This match is damaged")}>{explain(props.refusal)}</DeadEnd>;
  if (refused === "outdated" && reloadOnce()) return <Waiting />;
  return <TryAgain title={t("The gate is shut for now")}>{explain(props.refusal)}</TryAgain>;
}
