import { createSignal, type JSX, Show } from "solid-js";
import type { CommandOf } from "../../../../../shared/commands.ts";
import type { MemberId } from "../../../../../shared/views.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { Dialog } from "../../../kit/Dialog.tsx";
import { Dock } from "../../../kit/Dock.tsx";
import { rich, t } from "../../../language/words.ts";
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
      ? t("{count} people [four or more, in place of their names]", { count: members.length })
      : listNames(members.map((member) => nameOf(room(), member)));

  function seating(): string {
    if (spare() > 0) return t("Empty seats go to AI villagers.");
    if (spare() === 0) return t("Every seat is taken.");
    return room().settings.takeTurns
      ? t("{count, plural, other {{names} will watch this game.}}", {
          names: fewNames(room().wouldWatch),
          count: room().wouldWatch.length,
        })
      : t("There are too few seats.");
  }

  function start(choice?: CommandOf<"start">["away"]): void {
    setAsking(!choice && away().length > 0);
    if (!asking()) send({ type: "start", away: choice });
  }

  return (
    <Dock class={styles.dock}>
      <p class={styles.count} role="status">
        <b>
          {spare() < 0
            ? t("{count} here. [people in the lobby]", { count: playersHere(room()) })
            : t("{count} of {seats} here. [people in the lobby]", {
                count: playersHere(room()),
                seats: room().players,
              })}
        </b>{" "}
        {seating()}{" "}
        <Show when={room().atResult.length > 0}>
          <b>{t("Still reading the result or the Battle report: {names}.", { names: fewNames(room().atResult) })}</b>
        </Show>
      </p>
      <Show
        when={room().can.includes("start")}
        fallback={
          <>
            <p class={styles.waiting}>
              {room().host === null
                ? t("Waiting for a host to start")
                : rich("Waiting for {name} to start", {
                    name: <bdi translate="no">{nameOf(room(), room().host)}</bdi>,
                  })}
            </p>
            <MoveOn class={styles.start} label={t("Start without waiting")} />
          </>
        }
      >
        <div class={styles.buttons}>
          <Button tone="quiet" icon="down" class={styles.settings} onClick={props.onSettings}>
            {t("Settings")}
          </Button>
          <Button
            class={styles.start}
            aria-disabled={waiting().some(({ type }) => type === "start")}
            onClick={() => start()}
          >
            {t("Start [verb: begin the game]")}
          </Button>
        </div>
      </Show>
      <Dialog
        open={asking() && room().can.includes("start")}
        title={away().length > 0 ? t("Not everyone is here") : t("Everyone is back")}
        onClose={() => setAsking(false)}
        actions={
          <Show
            when={away().length > 0}
            fallback={<Button onClick={() => start()}>{t("Start [verb: begin the game]")}</Button>}
          >
            <Button tone="parchment" onClick={() => start("drop")}>
              {t("Start without them")}
            </Button>
            <Button onClick={() => start("keep")}>
              {t("{count, plural, one {Keep their seat} other {Keep their seats}}", { count: away().length })}
            </Button>
          </Show>
        }
      >
        <Show when={away().length > 0} fallback={<p>{t("Nobody is disconnected any more.")}</p>}>
          <p class={styles.names}>
            {rich(
              "{count, plural, one {{names} is} other {{names} are}} disconnected. A kept seat is dealt a card, ready for their return.",
              { names: <b>{listNames(away())}</b>, count: away().length },
            )}
          </p>
        </Show>
      </Dialog>
    </Dock>
  );
}
