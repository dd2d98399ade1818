import { createMemo, type JSX, Match, Show, Switch } from "solid-js";
import type { Audience } from "../../../../shared/minutes.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { Button } from "../../kit/Button.tsx";
import { AskingButton } from "../../kit/Question.tsx";
import { t } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import { DockRow } from "../../village/ActionDock.tsx";
import { focusFirstPick, takeFocus } from "../../village/focus.ts";
import { NightNoise } from "../../village/NightNoise.tsx";
import { Speaking } from "./day/Speaking.tsx";
import { Afterlife } from "./dead/Afterlife.tsx";
import { type Game, useGame } from "./game.ts";
import { News } from "./night/Learned.tsx";
import type { HousePick } from "./pick.ts";
import styles from "./Village.module.css";

interface ControlsProps {
  seat: Seat;
  pick: HousePick;
  channel: Audience | null;
  hushed: boolean;
  onChipsToggle(open: boolean): void;
}

/** What a player can do now, in the dock. */
export function Controls(props: ControlsProps): JSX.Element {
  const game = useGame();
  // Whoever has chosen goes back to counting sheep, or a resting thumb would give them away.
  const rests = (): boolean => props.hushed && game.offer()?.chosen !== null && props.pick.pending() === null;
  return (
    <Switch>
      <Match when={game.news().length > 0}>
        <News />
      </Match>
      <Match when={props.channel === "dead"}>
        <Afterlife seat={props.seat} />
      </Match>
      <Match when={game.can("resume")}>
        <DockRow class={styles.buttons}>
          <Button ref={takeFocus} icon="play" onClick={() => game.act({ type: "resume" })}>
            {t("Play on")}
          </Button>
        </DockRow>
      </Match>
      <Match when={props.channel} keyed>
        {(channel) => (
          <Speaking
            seat={props.seat}
            to={channel}
            tools={<Choice pick={props.pick} small />}
            onChipsToggle={props.onChipsToggle}
          />
        )}
      </Match>
      <Match when={game.offer() && !rests()}>
        <DockRow class={styles.buttons}>
          <Choice pick={props.pick} />
        </DockRow>
      </Match>
      <Match when={props.hushed}>
        <NightNoise />
      </Match>
    </Switch>
  );
}

function answer(game: Game, pick: HousePick, target: number | null): void {
  const offer = game.offer();
  if (offer) game.act({ type: offer.type, target });
  pick.clear();
}

export const confirm = (game: Game, pick: HousePick): void => answer(game, pick, pick.pending());

/** The buttons that settle a pick. `small` is for beside the status line, where there is room for one. */
function Choice(props: { pick: HousePick; small?: boolean }): JSX.Element {
  const game = useGame();
  const isNew = (): boolean => props.pick.pending() !== null && props.pick.pending() !== game.offer()?.chosen;
  const canWithdraw = (): boolean => !!game.offer()?.optional && game.offer()?.chosen !== null;
  const label = (): string => (game.offer()?.type === "vote" ? t("Pin the plank [cast one’s vote]") : t("Confirm"));

  /** One button takes each part in turn, so that the focus stays on it. */
  const part = createMemo(() => {
    if (isNew()) return "confirm";
    if (game.can("ready") && props.pick.pending() === null) return "ready";
    return canWithdraw() ? "withdraw" : props.small ? undefined : "waiting";
  });

  function press(): void {
    if (part() === "ready") game.act({ type: "ready" });
    else if (part() === "withdraw") answer(game, props.pick, null);
    else if (part() === "confirm") confirm(game, props.pick);
  }

  if (game.offer() && !game.phase("day") && !props.small) focusFirstPick();

  return (
    <>
      <Show when={game.offer()?.type === "shoot"}>
        <AskingButton
          tone="quiet"
          label={t("Hold fire [the Hunter shoots nobody]")}
          warning={isNew() && t("Your pick will not count.")}
          onPress={() => answer(game, props.pick, null)}
        />
      </Show>
      <Show when={part()}>
        <Button
          class={classes(props.small && styles.small)}
          small={props.small}
          tone={part() === "withdraw" ? "quiet" : "lantern"}
          aria-disabled={part() === "waiting" && !(game.isAloud() && game.phase("night"))}
          onClick={press}
        >
          <Switch fallback={label()}>
            <Match when={part() === "ready"}>{t("Ready to vote")}</Match>
            <Match when={part() === "withdraw"}>{t("Withdraw [verb: take back a vote or a pick]")}</Match>
          </Switch>
        </Button>
      </Show>
    </>
  );
}
