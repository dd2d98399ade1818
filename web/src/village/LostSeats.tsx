import { createEffect, Index, type JSX, Show } from "solid-js";
import type { LostSeat, MemberId, RoomView } from "../../../shared/views.ts";
import { Portrait } from "../art/Portrait.tsx";
import type { Connection } from "../connection/connection.ts";
import { Button } from "../kit/Button.tsx";
import { toast } from "../kit/Toast.tsx";
import { rich, t } from "../language/words.ts";
import styles from "./LostSeats.module.css";

/** For someone whose browser has forgotten their seat: the seats that they may ask for. */
export function LostSeats(props: { seats: LostSeat[]; onAsk(member: MemberId): void }): JSX.Element {
  return (
    <Show when={props.seats.length > 0}>
      <section class={styles.lost}>
        <h2 class={styles.title}>{t("Were you here already?")}</h2>
        <Show when={props.seats.some(({ alone }) => !alone)}>
          <p class={styles.note}>{t("Ask for your seat back, and another player will let you in.")}</p>
        </Show>
        <div class={styles.seats}>
          <Index each={props.seats}>
            {(seat) => (
              <Button small tone="parchment" onClick={() => props.onAsk(seat().member)}>
                <Portrait index={seat().portrait} mood="asleep" />
                <span>{rich("I am {name}", { name: <bdi translate="no">{seat().name}</bdi> })}</span>
              </Button>
            )}
          </Index>
        </div>
      </section>
    </Show>
  );
}

export function whoAnswers(seat: LostSeat): string {
  if (seat.alone)
    return t(
      "No other player is in this match to vouch for you. Open it in the browser that you played in, or start a new match.",
    );
  return seat.dead
    ? t(
        "Until the game ends, only the dead or a moderator can vouch for a fallen player, once that player is disconnected.",
      )
    : t("The other players are asked whether it is really you; at night they answer at dawn.");
}

/** Says so when a seat request ends, unless it was withdrawn, or granted, which changes `you`. */
export function tellDeclinedRequest(
  { waiting }: Pick<Connection, "waiting">,
  view: () => Pick<RoomView, "claiming" | "you">,
): void {
  let asker: MemberId | null | undefined;
  createEffect(() => {
    const { claiming, you } = view();
    if (claiming === null && asker === you) toast(t("That seat was not given to you."));
    asker = claiming === null || waiting().some(({ type }) => type === "withdrawClaim") ? undefined : you;
  });
}
