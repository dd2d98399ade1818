import { type ComponentProps, type JSX, splitProps } from "solid-js";
import { Segmented } from "../../../kit/Segmented.tsx";
import styles from "./Options.module.css";

/** A choice with its name above it and its meaning beneath. */
export function Option<T>(props: ComponentProps<typeof Segmented<T>> & { note: string }): JSX.Element {
  const [own, rest] = splitProps(props, ["note"]);
  return (
    <div class={styles.option}>
      <p class={styles.label} aria-hidden="true">
        {rest.label}
      </p>
      <Segmented {...rest} class={styles.tabs} />
      <p class={styles.note}>{own.note}</p>
    </div>
  );
}
