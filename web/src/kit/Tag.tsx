import { type JSX, Show } from "solid-js";
import { Icon } from "../art/Icon.tsx";
import type { IconName } from "../art/icons.ts";
import { classes } from "../styles/classes.ts";
import styles from "./Tag.module.css";

interface TagProps {
  tone?: "outline" | "lantern" | "swap" | "wolf" | "village";
  icon?: IconName;
  class?: string;
  children: JSX.Element;
}

export function Tag(props: TagProps): JSX.Element {
  return (
    <span class={classes(styles.tag, styles[props.tone ?? "outline"], props.class)}>
      <Show when={props.icon}>{(icon) => <Icon name={icon()} class={styles.icon} />}</Show>
      {props.children}
    </span>
  );
}
