import { For, type JSX, Show } from "solid-js";
import { Emblem } from "../../art/Emblem.tsx";
import type { CardFace } from "../../art/sheets.ts";
import { paragraph } from "../../language/words.ts";
import { classes } from "../../styles/classes.ts";
import styles from "./Happenings.module.css";

export interface Happening {
  face: CardFace;
  text: string;
  /** What came of it, on a line of its own. */
  upshot?: string;
  /** Drawn beneath the words. */
  picture?: JSX.Element;
}

/** Things that happened one after another, each beside the card that it concerns. */
export function Happenings(props: { list: readonly Happening[]; dark?: boolean }): JSX.Element {
  return (
    <Show when={props.list.length > 0}>
      <ol class={classes(styles.list, props.dark && styles.dark)}>
        <For each={props.list}>
          {({ face, text, upshot, picture }) => (
            <li class={styles.happening}>
              <Emblem face={face} class={styles.emblem} />
              <p>
                {text} <Show when={upshot}>{<b class={styles.upshot}>{upshot}</b>}</Show>
              </p>
              {picture}
            </li>
          )}
        </For>
      </ol>
    </Show>
  );
}

export const happeningLine = ({ text, upshot }: Happening): string => paragraph(text, upshot);
