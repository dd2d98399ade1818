import { type JSX, Show } from "solid-js";
import { Scenery } from "../art/Scenery.tsx";
import type { Time } from "../art/sheets.ts";
import { classes } from "../styles/classes.ts";
import { Header } from "./header/Header.tsx";
import styles from "./Stage.module.css";

interface StageProps {
  /** The page's heading, for screen readers. */
  title: string;
  time: Time;
  bar: JSX.Element;
  /** The Minutes: beside the village on a wide screen, beneath it on a phone. */
  aside: JSX.Element;
  /** On a phone, which of the two gets the room when they cannot share it. */
  only?: "village" | "aside";
  /** Dims what is bright, so that in a shared room the glow of a phone does not give its player away. */
  hushed?: boolean;
  dock?: JSX.Element;
  /** A tap on the village that was not for one of its controls. A button must offer the same. */
  onTap?(): void;
  class?: string;
  children: JSX.Element;
}

/** The frame of a game in progress. Styles inside it can query the `stage` container for the room there is. */
export function Stage(props: StageProps): JSX.Element {
  return (
    <div class={classes(styles.stage, props.class)}>
      <Header solid>{props.bar}</Header>
      <main class={classes(styles.main, props.hushed && styles.hushed)} data-only={props.only}>
        <h1 class="visually-hidden">{props.title}</h1>
        <Scenery time={props.time} class={styles.scenery} />
        {/* biome-ignore lint/a11y: a shortcut for fingers, beside a real button */}
        <div class={styles.village} onClick={({ target }) => target.closest("button, a") || props.onTap?.()}>
          {props.children}
        </div>
        <div class={styles.aside}>{props.aside}</div>
        <Show when={props.dock}>{(dock) => <div class={styles.dock}>{dock()}</div>}</Show>
      </main>
    </div>
  );
}
