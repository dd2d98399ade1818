import { createSignal, type JSX, Show } from "solid-js";
import type { CommandOf } from "../../../../../shared/commands.ts";
import type { MemberId } from "../../../../../shared/views.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Dock } from "../../../kit/Dock.tsx";
import { MoveOn } from "../../../village/MoveOn.tsx";
import { listNames, nameOf } from "../../../village/people.ts";
import { playersHere } from "../../parts/head-count.ts";
import styles from "./StartDock.module.css";

const MOST_NAMES = 3;

export function StartDock(props: { onSettings(): void }): JSX.Element {
  const { room, send, waiting } = useMatch();
  const [asking, setAsking] = createSignal(false);
  const away = (): string[] => room().away.map(({ member }) => nameOf(room(), member));
  const spare = (): number => room().players - playersHere(room());

  /** Each house says it too, so a long list is only counted. */
  const fewNames = (members: MemberId[]): string =>
    members.length > MOST_NAMES
      ? `${members.length} people`
      : listNames(members.map((member) => nameOf(room(), member)));

  function seating(): string {
    if (spare() > 0) return "Empty seats go to AI villagers.";
    if (spare() === 0) return "Every seat is taken.";
    return room().settings.takeTurns
      ? `${fewNames(room().wouldWatch)} will watch this game.`
      : "There are too few seats.";
  }

  function start(choice?: CommandOf<"start">["away"]): void {
    setAsking(!choice && away().length > 0);
    if (!asking()) send({ type: "start", away: choice });
  }

  return (
    <Dock class={styles.dock}>
      <p class={styles.count} role="status">
        <b>{spare() < 0 ? playersHere(room()) : `${playersHere(room())} of ${room().players}`} here.</b> {seating()}{" "}
        <Show when={room().atResult.length > 0}>
          <b>Still reading the result or the Battle report: {fewNames(room().atResult)}.</b>
        </Show>
      </p>
      <Show
        when={room().can.includes("start")}
        fallback={
          <>
            <p class={styles.waiting}>
              Waiting for {room().host === null ? "a host" : <bdi translate="no">{nameOf(room(), room().host)}</bdi>} to
              start
            </p>
            <MoveOn class={styles.start} label="Start without waiting" />
          </>
        }
      >
        <div class={styles.buttons}>
          <Button tone="quiet" icon="down" class={styles.settings} onClick={props.onSettings}>
            Settings
          </Button>
          <Button
            class={styles.start}
            aria-disabled={waiting().some(({ type }) => type === "start")}
            onClick={() => start()}
          >
            Start
          </Button>
        </div>
      </Show>
      <Dialog
        open={asking() && room().can.includes("start")}
        title={away().length > 0 ? "Not everyone is here" : "Everyone is back"}
        onClose={() => setAsking(false)}
        actions={
          <Show when={away().length > 0} fallback={<Button onClick={() => start()}>Start</Button>}>
            <Button tone="parchment" onClick={() => start("drop")}>
              Start without them
            </Button>
            <Button onClick={() => start("keep")}>Keep their {away().length > 1 ? "seats" : "seat"}</Button>
          </Show>
        }
      >
        <Show when={away().length > 0} fallback={<p>Nobody is disconnected any more.</p>}>
          <p class={styles.names}>
            <b>{listNames(away())}</b> {away().length > 1 ? "are" : "is"} disconnected. A kept seat is dealt a card,
            ready for their return.
          </p>
        </Show>
      </Dialog>
    </Dock>
  );
}
