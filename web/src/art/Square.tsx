import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Ornament.module.css";
import { pictureUrl } from "./picture-url.ts";
import type { Time } from "./sheets.ts";

/** The cobbled square. It stretches to whatever box it is given. */
export function Square(props: { time: Time; class?: string }): JSX.Element {
  return <img class={classes(styles.square, props.class)} src={pictureUrl(`square-${props.time}`)} alt="" />;
}
