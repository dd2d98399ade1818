import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { pictureUrl } from "./picture-url.ts";
import styles from "./Title.module.css";

/** The game's name, with a wolf looking out through the "oo". */
export function Title(props: { class?: string }): JSX.Element {
  return (
    <h1 class={classes(styles.title, props.class)} aria-label="Moonhollow" translate="no">
      M<img class={styles.eyes} src={pictureUrl("eyes")} alt="oo" />
      nhollow
    </h1>
  );
}
