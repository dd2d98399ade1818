import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Dock.module.css";

/** The scalloped strip at the foot of the screen, where a player acts. It is a flex column. */
export function Dock(props: ComponentProps<"div">): JSX.Element {
  const [own, rest] = splitProps(props, ["class"]);
  return <div {...rest} class={classes(styles.dock, own.class)} />;
}
