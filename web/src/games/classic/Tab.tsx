import type { ComponentProps, JSX } from "solid-js";
import { Button } from "../../kit/Button.tsx";
import styles from "./Tab.module.css";

/** A button beside the Minutes' title. */
export function Tab(props: ComponentProps<typeof Button>): JSX.Element {
  return <Button {...props} tone="link" class={styles.tab} />;
}
