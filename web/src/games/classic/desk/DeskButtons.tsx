import { createEffect, createMemo, createSignal, For, type JSX, Match, on, Show, Switch } from "solid-js";
import type { ClassicAction, Mark } from "../../../../../shared/classic/actions.ts";
import { isSameCard } from "../../../../../shared/classic/deck.ts";
import type { Desk } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { t } from "../../../language/words.ts";
import { DockRow } from "../../../village/ActionDock.tsx";
import { useSeats } from "../../../village/seats.ts";
import { EndDay } from "../day/EndDay.tsx";
import { useGame } from "../game.ts";
import type { HousePick } from "../pick.ts";
import styles from "./Desk.module.css";
import { Hands, PersonButton } from "./Hands.tsx";
import { DeathQuestion, DisputeQuestion, SkipQuestion, UnreadQuestion } from "./Questions.tsx";
import { type Gesture, gestureOf, markName, missingGesture, pointersOf } from "./task.ts";

interface DeskButtonsProps {
  desk: Desk;
  pick: HousePick;
  onLend(seat: Seat): void;
  onRelay(seat: Seat): void;
}

const undoes = (back: "step" | "entry"): string =>
  back === "step" ? t("Returns to the step before") : t("Undoes the last entry");

/** The desk's buttons: for the house that is picked, or else for the script. */
export function DeskButtons(props: DeskButtonsProps): JSX.Element {
  const { room, waiting } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const [open, setOpen] = createSignal<"cards" | "hands" | "unread" | "skip" | "dispute" | "death">();
  const picked = (): Seat => props.pick.pending() ?? 0;
  const isPicking = (): boolean => props.pick.pending() !== null;
  const phoneless = (): Seat[] => game.view().living.filter((seat) => seats.of(seat).playedBy === "moderator");
  const isUnread = (seat: Seat): boolean => game.phase("cards")?.entered.includes(seat) === false;
  const unread = (): Seat[] => phoneless().filter(isUnread);
  const missing = (): Gesture | undefined => missingGesture(props.desk);
  const gesture = (): Gesture | undefined => (isPicking() ? gestureOf(props.desk) : undefined);
  const isReady = (): boolean => !missing() && props.desk.disputes.length === 0 && unread().length === 0;
  const isEntered = (): boolean => isReady() && pointersOf(props.desk, game.phase("night")?.step).length > 0;
  /** Until the room has answered, the desk does not know what Next or Back would do. */
  const isWaiting = (): boolean => waiting().some(({ type }) => type === "play");

  const mayGoOn = (): boolean => !!gesture() || (props.desk.can.includes("next") && !isWaiting());

  function close(): void {
    setOpen();
    props.pick.clear();
  }

  // A question must not come back with a later turn, after the bell or a player's own phone has answered it.
  const occasion = createMemo(() => `${room().turn} ${missing()?.type}`);
  createEffect(on(occasion, () => setOpen()));

  function enter(action: ClassicAction, seat?: Seat): void {
    game.act(action, seat);
    close();
  }

  function mark(fate: Mark): void {
    if (game.phase("day")) setOpen("death");
    else enter({ type: "mark", target: picked(), mark: fate });
  }

  function hasOwnMark(): boolean {
    const step = game.phase("night")?.step;
    const card = game.view().deck.findIndex((each) => step && isSameCard(each, step));
    return props.desk.night.marks.some(({ target, by }) => target === picked() && by === card);
  }

  const withdraws = ({ optional, chosen }: Gesture): boolean => optional && chosen === picked();

  /** One button is Confirm and Next in turn, so that the focus stays on it and no pick is left behind. */
  function goOn(): void {
    const made = gesture();
    if (!mayGoOn()) return;
    // With no seat, one gesture stands for the whole pack.
    const seat = made?.type === "kill" ? undefined : made?.seat;
    if (made) enter({ type: made.type, target: withdraws(made) ? null : picked() }, seat);
    else if (props.desk.disputes.length > 0) setOpen("dispute");
    else if (missing()) setOpen("skip");
    else if (unread().length > 0) setOpen("unread");
    else game.act({ type: "next" });
  }

  function mainLabel(): string {
    const made = gesture();
    if (!made) return t("Next");
    return withdraws(made) ? t("Withdraw [verb: take back a vote or a pick]") : t("Confirm");
  }

  return (
    <DockRow class={styles.buttons}>
      <Show when={!isPicking()}>
        <Button
          tone="quiet"
          small
          icon="back"
          class={styles.back}
          aria-disabled={!props.desk.back || isWaiting()}
          aria-description={props.desk.back ? undoes(props.desk.back) : undefined}
          onClick={() => props.desk.back && !isWaiting() && game.act({ type: "back" })}
        >
          {t("Back [undo]")}
        </Button>
        <Show when={phoneless().length > 0 && !game.phase("night")}>
          <Button tone={unread().length > 0 ? "parchment" : "quiet"} small onClick={() => setOpen("cards")}>
            {t("Show a card")}
          </Button>
        </Show>
      </Show>
      <Show when={isPicking()}>
        <For each={props.desk.marks}>
          {(fate) => (
            <Button tone={fate === "death" ? "danger" : "quiet"} small onClick={() => mark(fate)}>
              {markName(fate)}
            </Button>
          )}
        </For>
        <Show when={hasOwnMark()}>
          <Button tone="quiet" small onClick={() => enter({ type: "unmark", target: picked() })}>
            {t("No mark")}
          </Button>
        </Show>
      </Show>
      <Switch>
        <Match when={game.phase("day") && isPicking()}>
          <Show when={game.hasReaders() && props.desk.voters.includes(picked())}>
            <Button tone="quiet" small onClick={() => props.onRelay(picked())}>
              {t("Speak for them")}
            </Button>
          </Show>
          <Button small onClick={() => setOpen("hands")}>
            {t("Show of hands")}
          </Button>
        </Match>
        <Match when={props.desk.can.includes("endDay")}>
          <EndDay tone="quiet" onPress={() => game.act({ type: "endDay" })} />
        </Match>
        <Match when={!(isPicking() && props.desk.marks.length > 0)}>
          <Button
            tone={gesture() || isReady() ? "lantern" : "quiet"}
            icon={!gesture() && isEntered() ? "check" : undefined}
            aria-disabled={!mayGoOn()}
            aria-description={!gesture() && missing() ? t("A move is not entered yet") : undefined}
            onClick={goOn}
          >
            {mainLabel()}
          </Button>
        </Match>
      </Switch>

      <Switch>
        <Match when={open() === "cards"}>
          <Dialog open title={t("Show a card")} onClose={close}>
            <p>{t("Choose a player, and hand them this device. It shows their card alone.")}</p>
            <div class={styles.people}>
              <For each={phoneless()}>
                {(seat) => <PersonButton seat={seat} ticked={!isUnread(seat)} onClick={() => props.onLend(seat)} />}
              </For>
            </div>
          </Dialog>
        </Match>
        <Match when={open() === "skip" && missing()}>
          {(lost) => <SkipQuestion gesture={lost()} desk={props.desk} onClose={close} />}
        </Match>
        <Match when={open() === "dispute" && props.desk.disputes.length > 0}>
          <DisputeQuestion target={props.desk.disputes[0] ?? 0} desk={props.desk} onClose={close} />
        </Match>
        <Match when={open() === "hands" && game.phase("day") && isPicking()}>
          <Hands target={picked()} voters={props.desk.voters} onClose={close} />
        </Match>
        <Match when={open() === "death" && game.phase("day") && isPicking()}>
          <DeathQuestion target={picked()} onClose={close} />
        </Match>
        <Match when={open() === "unread" && unread().length > 0}>
          <UnreadQuestion seats={unread()} onClose={close} />
        </Match>
      </Switch>
    </DockRow>
  );
}
