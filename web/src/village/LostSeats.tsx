import { Index, type JSX, Show } from "solid-js";
import type { DoorView, MemberId } from "../../../shared/views.ts";
import { Portrait } from "../art/Portrait.tsx";
import { Button } from "../kit/Button.tsx";
import { Notice } from "../kit/Notice.tsx";
import { timeUntil } from "../kit/time-until.ts";
import styles from "./LostSeats.module.css";

/** For someone whose browser has forgotten their seat: the disconnected, any of whose seats they may ask for. */
export function LostSeats(props: { seats: DoorView["claimable"]; onAsk(member: MemberId): void }): JSX.Element {
  return (
    <Show when={props.seats.length > 0}>
      <section class={styles.lost}>
        <h2 class={styles.title}>Were you here already?</h2>
        <p class={styles.note}>Ask for your seat back, and another player will let you in.</p>
        <div class={styles.seats}>
          <Index each={props.seats}>
            {(seat) => (
              <Button small tone="parchment" onClick={() => props.onAsk(seat().member)}>
                <Portrait index={seat().portrait} mood="asleep" />
                <span>
                  I am <bdi translate="no">{seat().name}</bdi>
                </span>
              </Button>
            )}
          </Index>
        </div>
      </section>
    </Show>
  );
}

export const whoAnswers = (dead: boolean): string =>
  dead
    ? "Until the game ends, only the dead or a moderator can vouch for a fallen player."
    : "The other players are asked whether it is really you; at night they answer at dawn.";

export function PendingSeatRequest(props: { door: DoorView; now: number; onGiveUp(): void }): JSX.Element {
  const seat = (): DoorView["claimable"][number] | undefined =>
    props.door.claimable.find(({ member }) => member === props.door.claiming);
  const from = (): number => seat()?.from ?? 0;
  return (
    <>
      <Notice kind="wait" title="Knocking at your door">
        {whoAnswers(seat()?.dead ?? false)} Keep this page open.
      </Notice>
      <Show when={props.now < from()}>
        <p class={styles.countdown}>They can let you in after {timeUntil(from(), props.now)}.</p>
      </Show>
      <Button tone="link" onClick={props.onGiveUp}>
        Stop waiting
      </Button>
    </>
  );
}
