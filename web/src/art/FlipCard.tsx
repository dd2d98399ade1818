import { type JSX, Show } from "solid-js";
import { classes } from "../styles/classes.ts";
import { Card, type CardProps } from "./Card.tsx";
import styles from "./FlipCard.module.css";
import type { CardFace } from "./sheets.ts";

interface FlipCardProps extends Omit<CardProps, "face"> {
  face: CardFace | undefined;
  up: boolean;
}

/** A card that turns over when `up` changes. Set `--flip-delay` to stagger a row of them. */
export function FlipCard(props: FlipCardProps): JSX.Element {
  return (
    <span class={classes(styles.place, props.class)}>
      <span class={classes(styles.card, props.up && props.face && styles.up)}>
        <Card face="back" class={styles.back} />
        <Show when={props.face}>
          {(face) => <Card face={face()} label={props.up && props.label} class={styles.face} />}
        </Show>
      </span>
    </span>
  );
}
