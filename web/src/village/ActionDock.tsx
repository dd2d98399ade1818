import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { Dock } from "../kit/Dock.tsx";
import { classes } from "../styles/classes.ts";
import styles from "./ActionDock.module.css";

/** What is happening, and what the player can do about it. */
export interface Status {
  title: string;
  detail: string;
}

interface ActionDockProps {
  status: Status;
  /** My card, which keeps the bottom left corner. */
  card?: JSX.Element;
  /** Stands beside the controls. It is for wide screens. */
  side?: JSX.Element;
  class?: string;
  /** `DockTools`, then anything of full width, then a `DockRow`. */
  children?: JSX.Element;
}

/** Keep it mounted from phase to phase: its status line is the live region that announces each turn. */
export function ActionDock(props: ActionDockProps): JSX.Element {
  return (
    <Dock class={classes(styles.dock, props.class)}>
      {props.side}
      <div class={styles.controls} data-step={props.status.title}>
        <div role="status" class={styles.status}>
          <p class={styles.title}>{props.status.title}</p>
          <p class={styles.detail}>{props.status.detail}</p>
        </div>
        {props.children}
      </div>
      <div class={styles.card}>{props.card}</div>
    </Dock>
  );
}

/** Small buttons beside the status line. */
export function DockTools(props: { children: JSX.Element }): JSX.Element {
  return <div class={styles.tools}>{props.children}</div>;
}

/** The last row, which leaves room for My card. */
export function DockRow(props: ComponentProps<"div">): JSX.Element {
  const [own, rest] = splitProps(props, ["class"]);
  return <div {...rest} class={classes(styles.row, own.class)} />;
}
