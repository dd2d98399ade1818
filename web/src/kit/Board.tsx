import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./Board.module.css";

/** The village notice board: wood under a tiled roof. It is a flex column. */
export function Board(props: ComponentProps<"div">): JSX.Element {
  const [own, rest] = splitProps(props, ["class"]);
  return <div {...rest} class={classes(styles.board, own.class)} />;
}
