import { createEffect, createSignal, type JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import styles from "./QrCode.module.css";

export function QrCode(props: { text: string; label: string; class?: string }): JSX.Element {
  const [rows, setRows] = createSignal<boolean[][]>([]);

  createEffect(() => {
    const { text } = props;
    import("uqr").then(
      ({ encode }) => text === props.text && setRows(encode(text, { border: 2 }).data),
      // The link stands beside the code, so a page that cannot fetch the encoder loses nothing vital.
      () => setRows([]),
    );
  });

  const path = (): string =>
    rows()
      .flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : "")))
      .join("");

  return (
    <svg
      class={classes(styles.code, props.class)}
      viewBox={`0 0 ${rows().length} ${rows().length}`}
      role="img"
      aria-label={props.label}
    >
      <path d={path()} />
    </svg>
  );
}
