import { type JSX, Show } from "solid-js";
import type { Seat } from "../../../shared/seats.ts";
import { Portrait } from "../art/Portrait.tsx";
import { Tag } from "../kit/Tag.tsx";
import { t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import styles from "./SeatName.module.css";
import { SeatNumber } from "./SeatNumber.tsx";
import { useSeats } from "./seats.ts";

interface SeatProps {
  seat: Seat;
  class?: string;
}

/** Where room is short, a longer name is set in the narrower type. */
const SHORT_NAME = 7;

/** A seat's number and name on one line, cut short if it must be. Children follow the name. */
export function SeatName(props: SeatProps & { children?: JSX.Element }): JSX.Element {
  const seats = useSeats();
  return (
    <span class={classes(styles.line, props.class)}>
      <SeatNumber seat={props.seat} />{" "}
      <bdi translate="no" class={styles.name} data-long={seats.name(props.seat).length > SHORT_NAME || undefined}>
        {seats.name(props.seat)}
      </bdi>{" "}
      {props.children}
    </span>
  );
}

/** "You" or "AI", and nothing for another person. */
export function SeatTag(props: SeatProps): JSX.Element {
  const seats = useSeats();
  const mine = (): boolean => seats.mine() === props.seat;
  return (
    <Show when={mine() || seats.of(props.seat).playedBy === "villager"}>
      <Tag tone={mine() ? "lantern" : "outline"} class={props.class}>
        {mine() ? t("You [tag on one’s own seat]") : t("AI")}
      </Tag>
    </Show>
  );
}

export function SeatFace(props: SeatProps): JSX.Element {
  const seats = useSeats();
  return <Portrait index={seats.of(props.seat).portrait} class={props.class} />;
}
