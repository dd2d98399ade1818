import { For, type JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { Card } from "./Card.tsx";
import { Garland } from "./Garland.tsx";
import styles from "./Hamlet.module.css";
import { HousePicture } from "./HousePicture.tsx";
import { Square } from "./Square.tsx";
import { Stump } from "./Stump.tsx";

/** From the back row to the front. */
const NEIGHBORS = [1, 5, 2, 4, 0, 6];

/** The village under the title: a picture, and nothing to press. */
export function Hamlet(props: { class?: string }): JSX.Element {
  return (
    <div class={classes(styles.hamlet, props.class)}>
      <div class={styles.ground}>
        <Square time="night" class={styles.square} />
        <Garland time="night" class={styles.garland} />
        <Stump time="night" class={styles.stump}>
          <Card face="back" />
          <Card face="back" />
          <Card face="back" />
        </Stump>
        <div>
          <For each={NEIGHBORS}>{(index) => <HousePicture portrait={index} time="night" class={styles.house} />}</For>
        </div>
      </div>
    </div>
  );
}
