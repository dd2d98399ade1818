import { type JSX, Match, Show, Switch } from "solid-js";
import type { DoorView, LostSeat } from "../../../../../shared/views.ts";
import type { Connection } from "../../../connection/connection.ts";
import { Button } from "../../../kit/Button.tsx";
import { Notice } from "../../../kit/Notice.tsx";
import { timeUntil } from "../../../kit/time-until.ts";
import { paragraph, rich, t } from "../../../language/words.ts";
import { LostSeats, tellDeclinedRequest, whoAnswers } from "../../../village/LostSeats.tsx";
import { listNames } from "../../../village/people.ts";
import { BackToSetup } from "../../parts/Signpost.tsx";

interface ReturningProps {
  door: DoorView;
  connection: Connection;
  /** This device's remembered name, if someone in the room has it. */
  namesake: string | null | undefined;
  onSomeoneElse(): void;
}

/** The part of the door for someone who may have a seat here already, on another device or a lost one. */
export default function Returning(props: ReturningProps): JSX.Element {
  const { send } = props.connection;
  tellDeclinedRequest(props.connection, () => ({ claiming: props.door.claiming, you: null }));
  return (
    <Show
      when={props.door.claimable.find(({ member }) => member === props.door.claiming)}
      fallback={
        <>
          <Show when={props.namesake}>
            {(name) => (
              <Notice
                kind="empty"
                title={t("Are you {name}?", { name: listNames([name()]) })}
                actions={
                  <Button tone="parchment" onClick={props.onSomeoneElse}>
                    {t("I am someone else")}
                  </Button>
                }
              >
                {rich(
                  "Someone of that name is in this match already. If it is you, open {menu} on the device that you joined with, and choose {button}.",
                  { menu: <b>{t("Table")}</b>, button: <b>{t("Continue on another device")}</b> },
                )}
              </Notice>
            )}
          </Show>
          <LostSeats seats={props.door.claimable} onAsk={(member) => send({ type: "claim", member })} />
        </>
      }
    >
      {(seat) => <PendingRequest seat={seat()} connection={props.connection} />}
    </Show>
  );
}

function PendingRequest(props: { seat: LostSeat; connection: Connection }): JSX.Element {
  const { now, send } = props.connection;
  return (
    <>
      <Switch>
        <Match when={props.seat.alone}>
          <Notice kind="empty" title={t("Nobody can let you in")} actions={<BackToSetup />}>
            {whoAnswers(props.seat)}
          </Notice>
        </Match>
        <Match when={!props.seat.alone}>
          <Notice
            kind="wait"
            title={t("Knocking at your door")}
            actions={
              now() < props.seat.from && (
                <b>{t("They can let you in after {time}.", { time: timeUntil(props.seat.from, now()) })}</b>
              )
            }
          >
            {paragraph(whoAnswers(props.seat), t("Keep this page open."))}
          </Notice>
        </Match>
      </Switch>
      <Button tone="link" onClick={() => send({ type: "withdrawClaim" })}>
        {t("Stop waiting")}
      </Button>
    </>
  );
}
