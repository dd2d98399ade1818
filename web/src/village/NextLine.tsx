import { createSignal, type JSX, Show } from "solid-js";
import { useMatch } from "../connection/match.ts";
import { IconButton } from "../kit/IconButton.tsx";
import { t } from "../language/words.ts";
import styles from "./NextLine.module.css";

/** Several times as long as the room takes to bring a line. */
const QUIET_MS = 1500;

interface Nudge {
  isOpen(): boolean;
  /** The last request brought nothing. The room does not say so, since who means to speak may be a secret. */
  isQuiet(): boolean;
  ask(): void;
}

/** Lets the only person of a game have the villagers' next line or ballot at once, while it is theirs to give. */
export function createNudge(villagersAreNext: () => boolean): Nudge {
  const { room, game, lines, now, send } = useMatch();
  const [asked, setAsked] = createSignal<{ at: number; seen: unknown[] }>();
  const seen = (): unknown[] => [game(), lines().length];
  const isOpen = (): boolean => room().can.includes("nextLine") && room().pause !== "paused" && villagersAreNext();
  const isWaiting = (): boolean => asked()?.seen.every((each, index) => each === seen()[index]) ?? false;
  return {
    isOpen,
    isQuiet: () => isWaiting() && now() - (asked()?.at ?? 0) > QUIET_MS,
    ask() {
      if (!isOpen() || isWaiting()) return;
      setAsked({ at: now(), seen: seen() });
      send({ type: "nextLine" });
    },
  };
}

export function NextLine(props: { nudge: Nudge }): JSX.Element {
  return (
    <Show when={props.nudge.isOpen()}>
      <IconButton
        icon="skip"
        label={t("Next line [hear the next thing that a villager says]")}
        class={styles.next}
        aria-disabled={props.nudge.isQuiet()}
        onClick={props.nudge.ask}
      />
    </Show>
  );
}
