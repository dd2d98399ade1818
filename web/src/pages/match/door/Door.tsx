import { createEffect, createMemo, createSignal, type JSX, Match, on, Show, Switch } from "solid-js";
import type { Command } from "../../../../../shared/commands.ts";
import { refuse } from "../../../../../shared/refusals.ts";
import type { DoorView, MemberId } from "../../../../../shared/views.ts";
import type { Connection } from "../../../connection/connection.ts";
import { rememberedProfile } from "../../../connection/profile.ts";
import type { SeatLink } from "../../../connection/seat-link.ts";
import { OfflineBanner } from "../../../kit/Banner.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { toast } from "../../../kit/Toast.tsx";
import { LostSeats, PendingSeatRequest } from "../../../village/LostSeats.tsx";
import { BackToSetup, Signpost } from "../../parts/Signpost.tsx";
import { Waiting } from "../../parts/Waiting.tsx";
import { UseAsTable, Welcome } from "./Welcome.tsx";

interface DoorProps {
  /** Null until the server has answered. A newcomer can type their name meanwhile. */
  door: DoorView | null;
  connection: Connection;
  seatLink: SeatLink;
  /** This device was inside before, and has left or been signed out. */
  returning: boolean;
}

const SHUT: Record<NonNullable<DoorView["shut"]>, string> = {
  locked: "The gate is locked",
  full: "The village is full",
  removed: "You were sent away",
};

/** What this device can do without asking. Nobody is walked back in, or past a seat that may be their own. */
function obviousEntry({ door, connection, seatLink, returning }: DoorProps): Command | undefined {
  if (!door || returning || connection.waiting().length > 0) return undefined;
  if (connection.saved.use === "table") return { type: "showTable" };
  const hasChoice = door.claimable.length > 0 || door.claiming !== null || seatLink.token() !== null;
  const profile = rememberedProfile();
  return profile && !door.shut && !hasChoice ? { type: "join", profile } : undefined;
}

/** What a device sees until it has a place in the match. */
export function Door(props: DoorProps): JSX.Element {
  const { send, online, now, saved, waiting } = props.connection;
  const [entering, setEntering] = createSignal(false);
  const [gaveUp, setGaveUp] = createSignal(false);
  const requesting = createMemo(() => typeof props.door?.claiming === "number" && !gaveUp());

  async function enter(command: Command): Promise<void> {
    setEntering(true);
    await send(command);
    setEntering(false);
  }

  function redeem(token: string): void {
    props.seatLink.drop();
    enter({ type: "redeem", token });
  }

  function askFor(member: MemberId): void {
    setGaveUp(false);
    send({ type: "claim", member });
  }

  const entry = obviousEntry(props);
  if (entry) enter(entry);

  createEffect(
    on(requesting, (still, before) => {
      if (before && !still && !gaveUp()) toast("That seat was not given to you.");
    }),
  );

  return (
    <Show when={!entering() && (props.door || waiting().length === 0)} fallback={<Waiting />}>
      <Signpost banner={<OfflineBanner online={online() || !props.door} />}>
        <Switch>
          <Match when={props.seatLink.token()}>
            {(token) => (
              <Notice
                kind="empty"
                title="Your seat is waiting"
                actions={
                  <>
                    <Button onClick={() => redeem(token())}>Continue on this device</Button>
                    <Button tone="link" onClick={props.seatLink.drop}>
                      That is not my seat
                    </Button>
                  </>
                }
              >
                This link works once. Your other device stays signed in.
              </Notice>
            )}
          </Match>
          <Match when={requesting() && props.door}>
            {(door) => <PendingSeatRequest door={door()} now={now()} onGiveUp={() => setGaveUp(true)} />}
          </Match>
          <Match when={props.door?.shut}>
            {(shut) => (
              <>
                <Notice kind={shut() === "removed" ? "error" : "wait"} title={SHUT[shut()]} actions={<BackToSetup />}>
                  {refuse(shut()).message}
                </Notice>
                <Show when={shut() === "full"}>
                  <UseAsTable connection={props.connection} />
                </Show>
              </>
            )}
          </Match>
          <Match when={saved.use === "table"}>
            <Notice kind="empty" title="This screen is dark" actions={<UseAsTable connection={props.connection} />}>
              A table screen shows the village to the whole room, and no secrets.
            </Notice>
          </Match>
          <Match when={saved.use === "person"}>
            <Welcome door={props.door} connection={props.connection} returning={props.returning} />
          </Match>
        </Switch>
        <Show
          when={saved.use === "person" && !props.seatLink.token() && !requesting() && props.door?.shut !== "removed"}
        >
          <LostSeats seats={props.door?.claimable ?? []} onAsk={askFor} />
        </Show>
      </Signpost>
    </Show>
  );
}
