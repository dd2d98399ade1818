import { createMemo, createSignal, type JSX, Match, Show, Switch } from "solid-js";
import type { Command, Profile } from "../../../../../shared/commands.ts";
import { refuse } from "../../../../../shared/refusals.ts";
import type { DoorView } from "../../../../../shared/views.ts";
import type { Connection } from "../../../connection/connection.ts";
import { rememberedProfile, rememberProfile } from "../../../connection/profile.ts";
import type { SeatLink } from "../../../connection/seat-link.ts";
import { OfflineBanner } from "../../../kit/Banner.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { lazyWithWords } from "../../../language/current.ts";
import { explain, t } from "../../../language/words.ts";
import { BackToSetup, Signpost } from "../../parts/Signpost.tsx";
import { Waiting } from "../../parts/Waiting.tsx";
import { UseAsTable, Welcome } from "./Welcome.tsx";

const Returning = lazyWithWords(() => import("./Returning.tsx"));

interface DoorProps {
  /** Null until the server has answered. A newcomer can type their name meanwhile. */
  door: DoorView | null;
  connection: Connection;
  seatLink: SeatLink;
  /** This device was inside before, and has left or been signed out. */
  returning: boolean;
}

const shutTitles = (): Record<NonNullable<DoorView["shut"]>, string> => ({
  locked: t("The gate is locked"),
  full: t("The village is full"),
  removed: t("You were sent away"),
});

/** What this device can do without asking. Nobody is walked back in, or past a living seat that may be their own. */
function obviousEntry({ door, connection, seatLink, returning }: DoorProps): Command | undefined {
  if (!door || returning || connection.waiting().length > 0) return undefined;
  if (connection.saved.use === "table") return { type: "showTable" };
  const hasChoice = door.claimable.some(({ dead }) => !dead) || door.claiming !== null || seatLink.token() !== null;
  const profile = rememberedProfile();
  return profile && !door.shut && !hasChoice ? { type: "join", profile, ifNameFree: true } : undefined;
}

/** What a device sees until it has a place in the match. */
export function Door(props: DoorProps): JSX.Element {
  const { send, online, saved, waiting } = props.connection;
  const [entering, setEntering] = createSignal(false);
  /** The remembered name while we ask whose it is, and null once they have said that they are someone else. */
  const [namesake, setNamesake] = createSignal<string | null>();
  // Once shown it stays, so that it can tell of a request that lapses with the last lost seat.
  const mayBeReturning = createMemo((was) => was || !!namesake() || !!props.door?.claimable.length, false);

  async function tryTo(command: Command): Promise<void> {
    const refusal = await send(command);
    if (command.type === "join" && refusal?.refused === "name-in-use") setNamesake(command.profile.name);
  }

  async function enter(command: Command): Promise<void> {
    setEntering(true);
    await tryTo(command);
    setEntering(false);
  }

  function redeem(token: string): void {
    props.seatLink.drop();
    enter({ type: "redeem", token });
  }

  function join(profile: Profile): void {
    const ifNameFree = profile.name === rememberedProfile()?.name && namesake() !== null;
    rememberProfile(profile);
    tryTo({ type: "join", profile, ifNameFree });
  }

  const entry = obviousEntry(props);
  if (entry) enter(entry);

  return (
    <Show when={!entering() && (props.door || waiting().length === 0)} fallback={<Waiting />}>
      <Signpost banner={<OfflineBanner online={online() || !props.door} />}>
        <Switch>
          <Match when={props.seatLink.token()}>
            {(token) => (
              <Notice
                kind="empty"
                title={t("Your seat is waiting")}
                actions={
                  <>
                    <Button onClick={() => redeem(token())}>{t("Continue on this device")}</Button>
                    <Button tone="link" onClick={props.seatLink.drop}>
                      {t("That is not my seat")}
                    </Button>
                  </>
                }
              >
                {t("This link works once. Your other device stays signed in.")}
              </Notice>
            )}
          </Match>
          <Match when={namesake() || typeof props.door?.claiming === "number"}>{null}</Match>
          <Match when={props.door?.shut}>
            {(shut) => (
              <>
                <Notice
                  kind={shut() === "removed" ? "error" : "wait"}
                  title={shutTitles()[shut()]}
                  actions={<BackToSetup />}
                >
                  {explain(refuse(shut()))}
                </Notice>
                <Show when={shut() === "full"}>
                  <UseAsTable connection={props.connection} />
                </Show>
              </>
            )}
          </Match>
          <Match when={saved.use === "table"}>
            <Notice
              kind="empty"
              title={t("This screen is dark")}
              actions={<UseAsTable connection={props.connection} />}
            >
              {t("A table screen shows the village to the whole room, and no secrets.")}
            </Notice>
          </Match>
          <Match when={saved.use === "person"}>
            <Welcome door={props.door} connection={props.connection} returning={props.returning} onJoin={join} />
          </Match>
        </Switch>
        <Show
          when={
            mayBeReturning() &&
            saved.use === "person" &&
            !props.seatLink.token() &&
            props.door?.shut !== "removed" &&
            props.door
          }
        >
          {(door) => (
            <Returning
              door={door()}
              connection={props.connection}
              namesake={namesake()}
              onSomeoneElse={() => setNamesake(null)}
            />
          )}
        </Show>
      </Signpost>
    </Show>
  );
}
