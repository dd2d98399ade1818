import { type JSX, Show } from "solid-js";
import type { SpeechContext } from "../../../../../shared/claims/facts.ts";
import { ONE_NIGHT_ROLES } from "../../../../../shared/one-night/roles/index.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { DockRow } from "../../../village/ActionDock.tsx";
import { Composer } from "../../../village/Composer.tsx";
import { takeFocus } from "../../../village/focus.ts";
import { useSeats } from "../../../village/seats.ts";
import { useGame } from "../game.ts";
import { claimsFor } from "./quick-claim.ts";
import styles from "./Speaking.module.css";

/** A seat's controls by day. Aloud, only the AI villagers need anything typed. */
export function Speaking(props: { seat: Seat; onChipsToggle(open: boolean): void }): JSX.Element {
  const { room } = useMatch();
  const game = useGame();
  const seats = useSeats();
  const setting = (): SpeechContext => ({ names: seats.names(), speaker: props.seat, roles: ONE_NIGHT_ROLES });
  const hasFloor = (): boolean => !!game.offer("speak");
  const pass = (): void => game.act({ type: "pass" });
  const hasReaders = (): boolean => !game.isAloud() || room().seats.some(({ playedBy }) => playedBy === "villager");
  const placeholder = (): string => {
    if (game.isAloud()) return "A claim for the AI villagers, if you like";
    return hasFloor() ? "What do you tell the village?" : "Draft what you will say";
  };

  const done = (
    <Show when={hasFloor()}>
      <DockRow>
        <Button ref={takeFocus} class={styles.done} onPress={pass}>
          Done
        </Button>
      </DockRow>
    </Show>
  );

  return (
    <Show when={hasReaders()} fallback={done}>
      <Composer
        draftKey="draft"
        setting={setting()}
        phrases={() => claimsFor(game.view().deck, setting())}
        open={hasFloor()}
        placeholder={placeholder()}
        verb={game.isAloud() ? "Done" : undefined}
        onSpeak={(text) => game.act({ type: "speak", text })}
        onSilence={game.isAloud() ? pass : undefined}
        onChipsToggle={props.onChipsToggle}
        onPass={hasFloor() && !game.isAloud() ? pass : undefined}
      />
    </Show>
  );
}
