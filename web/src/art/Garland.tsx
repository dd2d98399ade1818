import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Ornament.module.css";
import { pictureUrl } from "./picture-url.ts";
import type { Time } from "./sheets.ts";

/** A sagging string: paper lanterns by night, bunting by day. */
export function Garland(props: { time: Time; class?: string }): JSX.Element {
  return <img class={classes(styles.garland, props.class)} src={pictureUrl(`garland-${props.time}`)} alt="" />;
}
