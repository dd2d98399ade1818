import { Index, type JSX, Show } from "solid-js";
import type { Role } from "../../../shared/roles.ts";
import { Emblem } from "../art/Emblem.tsx";
import { Icon } from "../art/Icon.tsx";
import type { IconName } from "../art/icons.ts";
import { useMatch } from "../connection/match.ts";
import { timeUntil } from "../kit/time-until.ts";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import { useSecondsLeft } from "./countdown.ts";
import styles from "./PhaseBar.module.css";

export type Step = { label: string } & ({ card: Role; icon?: never } | { icon: IconName; card?: never });

interface PhaseBarProps {
  steps: readonly Step[];
  /** The index of the step that is running. */
  current: number;
  /** Shown before the countdown, as in "Round 2". */
  detail?: string;
  /** Leaves out the time, where it is a secret or hurries nobody. */
  hideTime?: boolean;
}

/** With more steps than this, only the one that is running has room for its name. */
const ROOMY_STEPS = 7;
const HURRY_SECONDS = 10;
/** A longer wait reads in minutes. */
const MOST_SECONDS = 180;

export function PhaseBar(props: PhaseBarProps): JSX.Element {
  return (
    <ol class={classes(styles.bar, props.steps.length > ROOMY_STEPS && styles.long)} aria-label={t("Phases")}>
      <Index each={props.steps}>
        {(step, index) => (
          <li
            class={classes(styles.step, index < props.current && styles.done, index === props.current && "on-lantern")}
            aria-current={index === props.current ? "step" : undefined}
          >
            <span class={styles.badge}>
              <Show when={step().card}>{(card) => <Emblem face={card()} class={styles.emblem} />}</Show>
              <Show when={step().icon}>{(icon) => <Icon name={icon()} />}</Show>
              <Show when={index < props.current}>
                <Icon name="check" class={styles.tick} />
              </Show>
            </span>
            <span class={styles.words}>
              <span class={styles.label}>{step().label}</span>
              <Show when={index === props.current}>
                <Countdown detail={props.detail} hideTime={props.hideTime} />
              </Show>
            </span>
          </li>
        )}
      </Index>
    </ol>
  );
}

export function Countdown(props: Pick<PhaseBarProps, "detail" | "hideTime">): JSX.Element {
  const { room } = useMatch();
  const seconds = useSecondsLeft();
  const time = (): string | undefined => {
    const left = seconds();
    if (room().pause === "paused") return t("Paused");
    if (left === null || props.hideTime) return undefined;
    if (left > MOST_SECONDS) return timeUntil(left * 1000, 0);
    return props.detail
      ? t("{seconds} s", { seconds: left })
      : t("{seconds, plural, other {# s left}}", { seconds: left });
  };
  const hurry = (): boolean => room().pause !== "paused" && (seconds() ?? Infinity) <= HURRY_SECONDS;
  return (
    <span class={styles.countdown}>
      {props.detail}
      {props.detail && time() && " · "}
      <Show when={time()}>
        <span role="timer" class={classes(hurry() && styles.hurry)}>
          {time()}
        </span>
      </Show>
    </span>
  );
}
