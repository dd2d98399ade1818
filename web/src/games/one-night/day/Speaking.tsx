import { type JSX, Show } from "solid-js";
import type { SpeechContext } from "../../../../../shared/claims/facts.ts";
import { rolesOf } from "../../../../../shared/one-night/deck.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { Button } from "../../../kit/Button.tsx";
import { t } from "../../../language/words.ts";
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
  const context = (): SpeechContext => ({
    names: seats.names(),
    speaker: props.seat,
    roles: rolesOf(game.view().deck),
    game: "one-night",
  });
  const isOpen = game.view().discussion === "open";
  const hasFloor = (): boolean => isOpen || !!game.offer("speak");
  /** Aloud, a turn ends with Done, whether or not anything was typed. */
  const endsWithDone = (): boolean => game.isAloud() && !isOpen;
  const pass = (): void => game.act({ type: "pass" });
  const hasReaders = (): boolean => !game.isAloud() || room().seats.some(({ playedBy }) => playedBy === "villager");
  const placeholder = (): string => {
    if (game.isAloud()) return t("A claim for the AI villagers, if you like");
    return hasFloor() ? t("What do you tell the village?") : t("Draft what you will say");
  };

  const Ready = (own: { small?: boolean }): JSX.Element => (
    <Button
      tone="quiet"
      small={own.small}
      class={own.small ? styles.ready : styles.done}
      icon={game.isReady(props.seat) ? "check" : undefined}
      aria-pressed={game.isReady(props.seat)}
      onPress={() => game.act({ type: "ready", ready: !game.isReady(props.seat) })}
    >
      {t("Ready to vote")}
    </Button>
  );

  const spoken = (
    <Show when={hasFloor()}>
      <DockRow>
        <Show when={endsWithDone()} fallback={<Ready />}>
          <Button ref={takeFocus} class={styles.done} onPress={pass}>
            {t("Done")}
          </Button>
        </Show>
      </DockRow>
    </Show>
  );

  return (
    <Show when={hasReaders()} fallback={spoken}>
      <Composer
        draftKey="draft"
        context={context()}
        quickClaim={() => claimsFor(game.view(), context())}
        open={hasFloor()}
        placeholder={placeholder()}
        verb={endsWithDone() ? t("Done") : undefined}
        onSpeak={(said) => game.act({ type: "speak", ...said })}
        onSilence={endsWithDone() ? pass : undefined}
        onChipsToggle={props.onChipsToggle}
        onPass={hasFloor() && !game.isAloud() && !isOpen ? pass : undefined}
        tools={isOpen && <Ready small />}
      />
    </Show>
  );
}
