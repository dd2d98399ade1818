import type { JSX } from "solid-js";
import { HousePicture } from "../art/HousePicture.tsx";
import { classes } from "../styles/classes.ts";
import styles from "./Notice.module.css";

/** A sleeper for a wait, a boarded-up house for an error, a dark window where there is nothing. */
const HOUSES = {
  wait: { portrait: 2, mood: "asleep" },
  error: { portrait: 4, mood: "caught" },
  empty: { portrait: 0, empty: true },
} as const;

interface NoticeProps {
  kind: keyof typeof HOUSES;
  title: string;
  actions?: JSX.Element;
  class?: string;
  children?: JSX.Element;
}

export function Notice(props: NoticeProps): JSX.Element {
  return (
    <div class={classes(styles.notice, props.class)}>
      <HousePicture
        time="dawn"
        {...HOUSES[props.kind]}
        class={classes(styles.house, props.kind === "wait" && styles.dozing)}
      />
      <div class={styles.words} role={props.kind === "error" ? "alert" : "status"}>
        <h2 class={styles.title}>{props.title}</h2>
        <div class={styles.text}>{props.children}</div>
      </div>
      <div class={styles.actions}>{props.actions}</div>
    </div>
  );
}
