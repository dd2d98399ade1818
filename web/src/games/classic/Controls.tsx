import { type JSX, Match, Switch } from "solid-js";
import type { Audience } from "../../../../shared/minutes.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { Button } from "../../kit/Button.tsx";
import { DockRow } from "../../village/ActionDock.tsx";
import { takeFocus } from "../../village/focus.ts";
import { NightNoise } from "../../village/NightNoise.tsx";
import { Choice } from "./Choice.tsx";
import { Speaking } from "./day/Speaking.tsx";
import { Afterlife } from "./dead/Afterlife.tsx";
import { useGame } from "./game.ts";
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
            Play on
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
