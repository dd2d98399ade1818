import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Scroll.module.css";

/** Parchment between two rollers. It is a flex column: let one child scroll, so that the rollers stay put. */
export function Scroll(props: ComponentProps<"div">): JSX.Element {
  const [own, rest] = splitProps(props, ["class"]);
  return <div {...rest} class={classes("on-parchment", styles.scroll, own.class)} />;
}
