import { createEffect, createMemo, createSignal, For, type JSX, Match, on, Show, Switch } from "solid-js";
import type { Mark } from "../../../../../shared/classic/actions.ts";
import type { Desk } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { DockRow } from "../../../village/ActionDock.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import type { HousePick } from "../pick.ts";
import styles from "./Desk.module.css";
import { Hands, PersonButton } from "./Hands.tsx";
import { type Gesture, gestureOf } from "./task.ts";

interface LeversProps {
  desk: Desk;
  pick: HousePick;
  onLend(seat: Seat): void;
  onRelay(seat: Seat): void;
}

/** The desk's buttons: for the house that is picked, or else for the script. */
export function Levers(props: LeversProps): JSX.Element {
  const { room } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const [open, setOpen] = createSignal<"cards" | "hands" | "end">();
  const picked = (): Seat => props.pick.pending() ?? 0;
  const isPicking = (): boolean => props.pick.pending() !== null;
  const phoneless = (): Seat[] => game.view().living.filter((seat) => seats.of(seat).playedBy === "moderator");
  const isUnread = (seat: Seat): boolean => game.phase("cards")?.entered.includes(seat) === false;

  function close(): void {
    setOpen();
    props.pick.clear();
  }

  // The bell can end a day behind a dialog, which must not come back with the next one.
  const turn = createMemo(() => room().turn);
  createEffect(on(turn, () => setOpen()));

  function enter({ type, seat, chosen, optional }: Gesture): void {
    // With no seat, one gesture stands for the whole pack.
    game.act({ type, target: optional && picked() === chosen ? null : picked() }, type === "kill" ? undefined : seat);
    close();
  }

  function mark(fate: Mark | null): void {
    game.act({ type: "mark", target: picked(), mark: fate });
    close();
  }

  /** One button is Confirm and Next in turn, so that the focus stays on it and no pick is left behind. */
  function goOn(): void {
    const gesture = isPicking() && gestureOf(props.desk);
    if (gesture) enter(gesture);
    else game.act({ type: "next" });
  }

  function mainLabel(): string {
    const gesture = isPicking() && gestureOf(props.desk);
    if (!gesture) return "Next";
    return gesture.optional && gesture.chosen === picked() ? "Withdraw" : "Confirm";
  }

  return (
    <DockRow class={styles.levers}>
      <Show when={phoneless().length > 0 && !isPicking() && !game.phase("night")}>
        <Button tone={phoneless().some(isUnread) ? "parchment" : "quiet"} small onClick={() => setOpen("cards")}>
          Show a card
        </Button>
      </Show>
      <Show when={isPicking()}>
        <For each={props.desk.marks}>
          {(fate) => (
            <Button tone={fate === "death" ? "danger" : "quiet"} small onClick={() => mark(fate)}>
              {fate === "death" ? "Dies" : "Saved"}
            </Button>
          )}
        </For>
        <Show when={game.phase("night") && props.desk.marks.length > 0}>
          <Button tone="quiet" small onClick={() => mark(null)}>
            No mark
          </Button>
        </Show>
      </Show>
      <Switch>
        <Match when={game.phase("day") && isPicking()}>
          <Show when={game.hasReaders() && props.desk.voters.includes(picked())}>
            <Button tone="quiet" small onClick={() => props.onRelay(picked())}>
              Speak for them
            </Button>
          </Show>
          <Button small onClick={() => setOpen("hands")}>
            Show of hands
          </Button>
        </Match>
        <Match when={props.desk.can.includes("endDay")}>
          <Button tone="quiet" small onClick={() => setOpen("end")}>
            End the day
          </Button>
        </Match>
        <Match when={props.desk.can.includes("next") && !(isPicking() && props.desk.marks.length > 0)}>
          <Button aria-disabled={game.isSending("next")} onClick={goOn}>
            {mainLabel()}
          </Button>
        </Match>
      </Switch>

      <Show when={open() === "hands" && game.phase("day") && isPicking()}>
        <Hands target={picked()} voters={props.desk.voters} onClose={close} />
      </Show>
      <Dialog open={open() === "cards"} title="Show a card" onClose={close}>
        <p>Choose a player, and hand them this device. It shows their card alone.</p>
        <div class={styles.people}>
          <For each={phoneless()}>
            {(seat) => <PersonButton seat={seat} ticked={!isUnread(seat)} onClick={() => props.onLend(seat)} />}
          </For>
        </div>
      </Dialog>
      <Dialog
        open={open() === "end" && !!game.phase("day")}
        title="End the day?"
        onClose={close}
        actions={<Button onClick={() => game.act({ type: "endDay" })}>Let night fall</Button>}
      >
        <p>Nobody is lynched, and the Werewolves hunt again.</p>
      </Dialog>
    </DockRow>
  );
}
