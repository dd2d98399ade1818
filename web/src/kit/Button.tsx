import { type ComponentProps, type JSX, Show, splitProps } from "solid-js";
import { Icon } from "../art/Icon.tsx";
import type { IconName } from "../art/icons.ts";
import { classes } from "../styles/classes.ts";
import styles from "./Button.module.css";
import { createPress } from "./press.ts";

interface ButtonProps extends ComponentProps<"button"> {
  /** Lantern is the one thing to press on a screen. */
  tone?: "lantern" | "quiet" | "parchment" | "danger" | "link";
  small?: boolean;
  icon?: IconName;
  /** In place of `onClick`, for a tap that redraws much of the screen. See `createPress`. */
  onPress?: () => void;
}

export function Button(props: ButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ["tone", "small", "icon", "class", "children", "onPress"]);
  const press = createPress(() => own.onPress?.());
  return (
    <button
      type="button"
      onClick={(click) => own.onPress && press.onClick(click)}
      data-pressed={press.isDown() ? "" : undefined}
      {...rest}
      class={classes(styles.button, styles[own.tone ?? "lantern"], own.small && styles.small, own.class)}
    >
      <Show when={own.icon}>{(icon) => <Icon name={icon()} />}</Show>
      {own.children}
    </button>
  );
}
