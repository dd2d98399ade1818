import { Index, type JSX, Show } from "solid-js";
import { Icon } from "../../../art/Icon.tsx";
import { Button } from "../../../kit/Button.tsx";
import { t } from "../../../language/words.ts";
import { classes } from "../../../styles/classes.ts";
import { DockRow } from "../../../village/ActionDock.tsx";
import { focusFirstPick, takeFocus } from "../../../village/focus.ts";
import { SeatFace } from "../../../village/SeatName.tsx";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import styles from "./NightTray.module.css";
import type { NightPick } from "./pick.ts";

export function NightTray(props: { pick: NightPick }): JSX.Element {
  const game = useGame();
  const opener = (
    <DockRow class={styles.buttons}>
      <Button
        ref={(button) => game.news().length === 0 && takeFocus(button)}
        class={styles.main}
        onPress={props.pick.open}
      >
        {t("Night action")}
      </Button>
    </DockRow>
  );
  return (
    <Show when={props.pick.isOpen()} fallback={opener}>
      <OpenTray pick={props.pick} />
    </Show>
  );
}

function OpenTray(props: { pick: NightPick }): JSX.Element {
  const game = useGame();
  focusFirstPick();

  const doNothing = (): void => game.act({ type: "night", choice: { kind: "nothing" } });

  return (
    <section aria-label={t("Night action")} class={styles.tray}>
      <Show when={props.pick.options().length > 1} fallback={<Slots pick={props.pick} />}>
        <div class={styles.slots}>
          <Index each={props.pick.options()}>
            {(among) => (
              <Button
                tone="quiet"
                small
                class={styles.option}
                icon={props.pick.among() === among() ? "check" : undefined}
                aria-pressed={props.pick.among() === among()}
                onClick={() => props.pick.switchTo(among())}
              >
                {among() === "seat"
                  ? t("Check player [look at a player’s card]")
                  : t("Peek center [look at center cards]")}
              </Button>
            )}
          </Index>
        </div>
      </Show>
      <DockRow class={styles.buttons}>
        <Show when={props.pick.mayDoNothing()}>
          <Button tone="quiet" class={styles.nothing} onPress={doNothing}>
            {t("Do nothing")}
          </Button>
        </Show>
        <Button class={styles.main} disabled={!props.pick.isComplete()} onPress={props.pick.confirm}>
          {t("Confirm")}
        </Button>
      </DockRow>
    </section>
  );
}

/** The houses picked so far. Center cards need none: they are tagged where they lie. */
function Slots(props: { pick: NightPick }): JSX.Element {
  const seats = useSeats();
  return (
    <Show when={props.pick.among() === "seat"}>
      <div class={styles.slots}>
        <Index each={props.pick.slots()}>
          {(_, slot) => {
            const picked = (): { seat: number } | undefined => {
              const seat = props.pick.slots()[slot];
              return seat === undefined ? undefined : { seat };
            };
            return (
              <>
                {slot > 0 && <Icon name="swap" />}
                <Show when={picked()} fallback={<p class={classes(styles.slot, styles.vacant)}>{t("Pick a house")}</p>}>
                  {(house) => (
                    <p class={classes(styles.slot, "on-parchment")}>
                      <SeatFace seat={house().seat} />
                      <bdi translate="no" class={styles.name}>
                        {seats.name(house().seat)}
                      </bdi>
                      <b class={styles.tag}>{props.pick.tagOn("seat", house().seat)}</b>
                    </p>
                  )}
                </Show>
              </>
            );
          }}
        </Index>
      </div>
    </Show>
  );
}
