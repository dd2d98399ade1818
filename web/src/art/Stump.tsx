import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { pictureUrl } from "./picture-url.ts";
import styles from "./Stump.module.css";
import type { Time } from "./sheets.ts";

/** The old stump on the square. Its children, the center cards, lie in a row on top. */
export function Stump(props: { time: Time; class?: string; children?: JSX.Element }): JSX.Element {
  return (
    <div
      class={classes(styles.stump, props.class)}
      style={{ "--picture": `url(${pictureUrl(`stump-${props.time}`)})` }}
    >
      <div class={styles.top}>{props.children}</div>
    </div>
  );
}
