import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { cutout } from "./cutout.ts";
import styles from "./Medallion.module.css";
import { type Frame, type Mood, VILLAGER_SHEET, VILLAGERS } from "./sheets.ts";

const HEAD: Frame = [-45, 69, 90, 90];

/** A villager's face, in a circle. */
export function Portrait(props: { index: number; mood?: Mood; class?: string }): JSX.Element {
  return (
    <span
      class={classes(styles.medallion, props.class)}
      style={cutout(`villager-${props.index % VILLAGERS}`, VILLAGER_SHEET, [props.mood ?? "awake", "backdrop"], HEAD)}
    />
  );
}
