import { createMemo, For, type JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { pictureUrl } from "./picture-url.ts";
import styles from "./Scenery.module.css";
import type { Time } from "./sheets.ts";

interface SceneryProps {
  time: Time;
  /** The title picture is always night: a full moon, and a wolf before it. */
  variant?: "title";
  class?: string;
}

const url = (name: string): string => `url(${pictureUrl(name)})`;

/** Sky, hills and meadow. It fills its positioned parent, and each new hour fades in over the last. */
export function Scenery(props: SceneryProps): JSX.Element {
  const scene = createMemo(() => props.variant ?? props.time);
  const layers = createMemo<{ name: Time | "title" }[]>((shown) => [...shown.slice(-1), { name: scene() }], []);
  return (
    <div class={classes(styles.scenery, props.class)}>
      <For each={layers()}>
        {({ name }, depth) => (
          <div
            class={classes(styles.layer, depth() > 0 && styles.fading)}
            style={{
              "--wide": url(`${name}-wide`),
              "--tall": url(`${name}-tall`),
              "--squat": name === "title" ? url("title-squat") : undefined,
              "--ferns": url(`ferns-${name === "title" ? "night" : name}`),
            }}
          />
        )}
      </For>
    </div>
  );
}
