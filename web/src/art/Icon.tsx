import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Icon.module.css";
import { ICONS, type IconName } from "./icons.ts";

/** A line icon in the color of the text around it. */
export function Icon(props: { name: IconName; class?: string }): JSX.Element {
  return (
    <svg class={classes(styles.icon, props.class)} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[props.name]} />
    </svg>
  );
}
