// What the desk asks before a move that loses something, or that the table will see and Back cannot undo.

import { createSignal, For, type JSX, Show } from "solid-js";
import { MARKS } from "../../../../../shared/classic/actions.ts";
import type { Desk } from "../../../../../shared/classic/view.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { Icon } from "../../../art/Icon.tsx";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Question } from "../../../kit/Question.tsx";
import { listOf, paragraph, t } from "../../../language/words.ts";
import { useSeats } from "../../../village/seats.ts";
import { cardName, kindsIn } from "../cards.ts";
import { useGame } from "../game.ts";
import styles from "./Desk.module.css";
import { disputeOver, type Gesture, markName } from "./task.ts";

interface Closable {
  onClose(): void;
}

export function UnreadQuestion(props: Closable & { seats: readonly Seat[] }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  return (
    <Question
      title={t("Are you sure?")}
      onClose={props.onClose}
      answers={<Button onClick={() => game.act({ type: "next" })}>{t("Let night fall")}</Button>}
    >
      <p>{t("Not yet shown their card: {names}.", { names: listOf(props.seats.map(seats.isolated)) })}</p>
    </Question>
  );
}

export function SkipQuestion(props: Closable & { gesture: Gesture; desk: Desk }): JSX.Element {
  const game = useGame();
  const seats = useSeats();

  function loss(): string {
    const name = seats.isolated(props.gesture.seat);
    const [pick] = props.desk.night.picks;
    switch (props.gesture.type) {
      case "kill":
        return pick
          ? t("The pack’s gesture is not entered. If you go on, the AI’s pick stands: {name}.", {
              name: seats.isolated(pick.target),
            })
          : t("The pack’s gesture is not entered. If you go on, the Werewolves kill nobody tonight.");
      case "protect":
        return t("The Doctor’s choice is not entered. If you go on, {name} protects nobody tonight.", { name });
      case "look":
        return t("The Seer’s choice is not entered. If you go on, {name} checks nobody tonight.", { name });
      default:
        return t("The Hunter’s shot is not entered. If you go on, {name} holds fire. This cannot be undone.", { name });
    }
  }

  return (
    <Question
      title={t("Skip this move?")}
      onClose={props.onClose}
      answers={<Button onClick={() => game.act({ type: "next" })}>{t("Skip the move")}</Button>}
    >
      <p>{loss()}</p>
    </Question>
  );
}

export function DisputeQuestion(props: Closable & { target: Seat; desk: Desk }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const name = (): string => seats.isolated(props.target);
  const answers = (
    <For each={MARKS}>
      {(mark) => (
        <Button
          tone={mark === "death" ? "danger" : "lantern"}
          onClick={() => {
            game.act({ type: "settle", target: props.target, mark });
            props.onClose();
          }}
        >
          {markName(mark)}
        </Button>
      )}
    </For>
  );
  return (
    <Dialog open title={t("Does {name} die?", { name: name() })} onClose={props.onClose} actions={answers}>
      <p>{paragraph(disputeOver(props.desk, props.target, name()), t("You decide what dawn will show."))}</p>
    </Dialog>
  );
}

/** A write-in's kill by day. The report tells which card it was, so with several the moderator says. */
export function DeathQuestion(props: Closable & { target: Seat }): JSX.Element {
  const game = useGame();
  const seats = useSeats();
  const { deck } = game.view();
  const writeIns = kindsIn(deck)
    .filter(({ card }) => card.role === "write-in")
    .map(({ card }) => deck.indexOf(card));
  const [by, setBy] = createSignal<number>();

  function kill(): void {
    game.act({ type: "mark", target: props.target, mark: "death", by: by() });
    props.onClose();
  }

  return (
    <Question
      title={t("Does {name} die now?", { name: seats.isolated(props.target) })}
      onClose={props.onClose}
      answers={
        <Button tone="danger" onClick={kill}>
          {markName("death")}
        </Button>
      }
    >
      <p>{t("Their card is shown to everyone at once, and the ballot starts afresh. This cannot be undone.")}</p>
      <Show when={writeIns.length > 1}>
        <p>{t("Which card did it? Only the Battle report will tell.")}</p>
        <div class={styles.people}>
          <For each={writeIns}>
            {(place) => (
              <Button
                tone="parchment"
                small
                class={styles.person}
                aria-pressed={by() === place}
                onClick={() => setBy(place)}
              >
                <bdi class={styles.name}>{cardName(at(deck, place))}</bdi>
                <Show when={by() === place}>
                  <Icon name="check" />
                </Show>
              </Button>
            )}
          </For>
        </div>
      </Show>
    </Question>
  );
}
