import { createMemo, type JSX } from "solid-js";
import type { Line } from "../../../shared/minutes.ts";
import { classes } from "../styles/classes.ts";
import styles from "./Bubble.module.css";
import { directionOf } from "./direction.ts";
import { SeatFace } from "./SeatName.tsx";
import { wordsOf } from "./said.ts";
import { useSeats } from "./seats.ts";

/**
 * The last statement made, with its speaker's face. It repeats the Minutes, so its words are drawn by the style sheet:
 * that keeps them from being read out, or found, twice. `--lines` is how many lines it may take.
 */
export function Bubble(props: { line: Line; class?: string }): JSX.Element {
  const seats = useSeats();
  const words = createMemo(() => wordsOf(props.line, seats.isolated).text);
  return (
    <div class={classes(styles.bubble, props.class)} aria-hidden="true">
      <SeatFace seat={props.line.seat} class={styles.face} />
      <span class={styles.words} dir={directionOf(words(), seats.names())} data-words={words()} />
    </div>
  );
}
