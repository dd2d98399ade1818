import { type JSX, Show } from "solid-js";
import { Dynamic } from "solid-js/web";
import type { Seat } from "../../../shared/seats.ts";
import { HousePicture } from "../art/HousePicture.tsx";
import { Icon } from "../art/Icon.tsx";
import type { Mood, Time } from "../art/sheets.ts";
import { createPress } from "../kit/press.ts";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import styles from "./House.module.css";
import { personaLine } from "./persona-line.ts";
import { SeatName, SeatTag } from "./SeatName.tsx";
import { useSeats } from "./seats.ts";

interface HouseProps {
  seat: Seat;
  time: Time;
  /** Without one, every face but the viewer's own sleeps at night. */
  mood?: Mood;
  /** The house to watch, or the one picked. */
  lit?: boolean;
  /** A word across the roof, which says why. */
  flag?: string;
  /** Stands in for the persona line. */
  note?: string;
  /** Makes the house a button. */
  onPick?: () => void;
  picked?: boolean;
  /** The id of what a screen reader adds to the button's name. */
  describedBy?: string;
  class?: string;
  /** Laid over the picture. */
  children?: JSX.Element;
}

/** It fills its parent's width. `--house-width` makes the picture narrower than the name plate. */
export function House(props: HouseProps): JSX.Element {
  const seats = useSeats();
  const mood = (): Mood => props.mood ?? (props.time === "night" && seats.mine() !== props.seat ? "asleep" : "awake");
  const persona = (): string => personaLine(seats.of(props.seat).persona);
  const press = createPress(() => props.onPick?.());
  const asButton = (): JSX.ButtonHTMLAttributes<HTMLButtonElement> => ({
    type: "button",
    "aria-label": [t("Seat {number}", { number: props.seat + 1 }), seats.name(props.seat), props.flag]
      .filter(Boolean)
      .join(", "),
    "aria-describedby": props.describedBy,
    "aria-pressed": props.picked ?? false,
    onClick: press.onClick,
  });
  return (
    <Dynamic
      component={props.onPick ? "button" : "div"}
      class={classes(styles.house, props.class)}
      data-pick={props.onPick && ""}
      data-pressed={press.isDown() ? "" : undefined}
      {...(props.onPick ? asButton() : {})}
    >
      <span class={styles.picture}>
        <HousePicture portrait={seats.of(props.seat).portrait} time={props.time} lit={props.lit} mood={mood()} />
        <Show when={props.flag} keyed>
          {(flag) => <span class={styles.flag}>{flag}</span>}
        </Show>
        {props.children}
      </span>
      <span
        class={classes(styles.plate, props.lit && "on-lantern")}
        style={{ "--letters": seats.name(props.seat).length }}
      >
        <SeatName seat={props.seat} class={styles.name}>
          <SeatTag seat={props.seat} class={styles.tag} />
        </SeatName>
        <span class={classes(styles.persona, !props.note && !seats.isAway(props.seat) && styles.motto)}>
          <Show when={seats.isAway(props.seat)} fallback={props.note ?? <bdi title={persona()}>{persona()}</bdi>}>
            <Icon name="wifi-off" class={styles.away} /> {t("Away [disconnected]")}
          </Show>
        </span>
      </span>
    </Dynamic>
  );
}
