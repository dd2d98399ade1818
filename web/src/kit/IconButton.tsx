import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { Icon } from "../art/Icon.tsx";
import type { IconName } from "../art/icons.ts";
import { classes } from "../styles/classes.ts";
import styles from "./IconButton.module.css";

interface IconButtonProps extends ComponentProps<"button"> {
  icon: IconName;
  label: string;
}

export function IconButton(props: IconButtonProps): JSX.Element {
  const [own, rest] = splitProps(props, ["icon", "label", "class"]);
  return (
    <button type="button" aria-label={own.label} title={own.label} {...rest} class={classes(styles.button, own.class)}>
      <Icon name={own.icon} />
    </button>
  );
}
