import type { JSX } from "solid-js";
import { Icon } from "./Icon.tsx";
import styles from "./Logo.module.css";

export function Logo(): JSX.Element {
  return (
    <p class={styles.logo}>
      <Icon name="moon" class={styles.moon} />
      <span class={styles.name}>Moonhollow</span>
    </p>
  );
}
