import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Plank.module.css";

/** A nailed plank or, when vacant, the dashed place that waits for one. */
export function Plank(props: ComponentProps<"div"> & { vacant?: boolean }): JSX.Element {
  const [own, rest] = splitProps(props, ["class", "vacant"]);
  return <div {...rest} class={classes(styles.plank, own.vacant ? styles.vacant : "on-parchment", own.class)} />;
}
