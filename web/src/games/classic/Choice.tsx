import { createMemo, type JSX, Match, Show, Switch } from "solid-js";
import { Button } from "../../kit/Button.tsx";
import { classes } from "../../styles/classes.ts";
import { focusFirstPick } from "../../village/focus.ts";
import styles from "./Choice.module.css";
import { type Game, useGame } from "./game.ts";
import type { HousePick } from "./pick.ts";

function answer(game: Game, pick: HousePick, target: number | null): void {
  const offer = game.offer();
  if (offer) game.act({ type: offer.type, target });
  pick.clear();
}

export const confirm = (game: Game, pick: HousePick): void => answer(game, pick, pick.pending());

/** The buttons that settle a pick. `small` is for beside the status line, where there is room for one. */
export function Choice(props: { pick: HousePick; small?: boolean }): JSX.Element {
  const game = useGame();
  const isNew = (): boolean => props.pick.pending() !== null && props.pick.pending() !== game.offer()?.chosen;
  const canWithdraw = (): boolean => !!game.offer()?.optional && game.offer()?.chosen !== null;
  const label = (): string => (game.offer()?.type === "vote" ? "Pin the plank" : "Confirm");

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
        <Button tone="quiet" onClick={() => answer(game, props.pick, null)}>
          Hold fire
        </Button>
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
            <Match when={part() === "ready"}>Ready to vote</Match>
            <Match when={part() === "withdraw"}>Withdraw</Match>
          </Switch>
        </Button>
      </Show>
    </>
  );
}
