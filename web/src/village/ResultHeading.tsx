import { type JSX, onMount } from "solid-js";
import type { OneNightTeam } from "../../../shared/one-night/roles/role.ts";
import { t } from "../language/words.ts";
import { play } from "../sound/sound.ts";
import { classes } from "../styles/classes.ts";
import { takeFocus } from "./focus.ts";
import styles from "./ResultHeading.module.css";
import { headline } from "./sentences.ts";

interface ResultHeadingProps {
  winner: OneNightTeam;
  /** Null for someone who only watched. */
  won: boolean | null;
  class?: string;
  /** How it came about, in a sentence. */
  children: JSX.Element;
}

/** The result's heading. It takes the focus and plays the fanfare. */
export function ResultHeading(props: ResultHeadingProps): JSX.Element {
  onMount(() => play((props.won ?? props.winner === "village") ? "win" : "loss"));
  return (
    <div class={classes(styles.banner, props.class)}>
      <h1 ref={takeFocus} tabindex="-1" class={classes(styles.headline, props.winner === "wolves" && styles.wolves)}>
        {headline(props.winner)}
      </h1>
      <p>
        {props.children} {props.won !== null && <b>{props.won ? t("You win!") : t("You lose.")}</b>}
      </p>
    </div>
  );
}
