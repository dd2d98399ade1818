import { type ComponentProps, createSignal, For, type JSX, Show, splitProps } from "solid-js";
import { majorityOf, targetOf } from "../../../../../shared/classic/history.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { Icon } from "../../../art/Icon.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { rich, t } from "../../../language/words.ts";
import { SeatFace } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import styles from "./Desk.module.css";

export function PersonButton(props: ComponentProps<"button"> & { seat: Seat; ticked: boolean }): JSX.Element {
  const [own, rest] = splitProps(props, ["seat", "ticked"]);
  const seats = useSeats();
  return (
    <Button {...rest} tone="parchment" small class={styles.person}>
      <SeatFace seat={own.seat} />
      <bdi translate="no" class={styles.name}>
        {seats.name(own.seat)}
      </bdi>
      <Show when={own.ticked}>
        <Icon name="check" />
      </Show>
    </Button>
  );
}

/** Enters whose hands are up against one player. Only the hands that were tapped change, so a phone's vote stands. */
export function Hands(props: { target: Seat; voters: readonly Seat[]; onClose(): void }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const [tapped, setTapped] = createSignal<Record<Seat, boolean>>({});
  const voters = (): Seat[] => props.voters.filter((seat) => seat !== props.target);
  const points = (seat: Seat): boolean => targetOf(game.ballots(), seat) === props.target;
  const isUp = (seat: Seat): boolean => tapped()[seat] ?? points(seat);
  const count = (): number => game.view().living.filter(isUp).length;
  const needed = (): number => majorityOf(game.view().living.length);

  function enter(): void {
    const lowered = voters().filter((seat) => points(seat) && !isUp(seat));
    const raised = voters().filter((seat) => isUp(seat) && !points(seat));
    if (raised.length + lowered.length > 0) game.act({ type: "hands", target: props.target, voters: raised, lowered });
    props.onClose();
  }

  return (
    <Dialog
      open
      title={t("Hands against {name}", { name: seats.isolated(props.target) })}
      onClose={props.onClose}
      actions={
        <Button tone={count() >= needed() ? "danger" : "lantern"} onClick={enter}>
          {count() >= needed() ? t("Lynch [verb]") : t("Enter the hands [record the raised hands]")}
        </Button>
      }
    >
      <p role="status">
        {rich("Tap each raised hand. {count} of the {needed, plural, other {# votes}} needed.", {
          count: <b>{count()}</b>,
          needed: needed(),
        })}
      </p>
      <div class={styles.people}>
        <For each={voters()}>
          {(seat) => (
            <PersonButton
              seat={seat}
              ticked={isUp(seat)}
              aria-pressed={isUp(seat)}
              onClick={() => setTapped({ ...tapped(), [seat]: !isUp(seat) })}
            />
          )}
        </For>
      </div>
    </Dialog>
  );
}
