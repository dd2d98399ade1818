import { type JSX, Show } from "solid-js";
import { roleName, t } from "../language/words.ts";
import { classes } from "../styles/classes.ts";
import styles from "./Card.module.css";
import { cutout } from "./cutout.ts";
import { pictureUrl } from "./picture-url.ts";
import { CARD_SHEET, type CardFace, type Frame } from "./sheets.ts";

const WHOLE: Frame = [-100, 0, 200, 280];

function nameOf(face: CardFace): string {
  if (face === "moderator") return t("Moderator");
  if (face === "write-in") return t("Write-in [a blank card that the host names]");
  return face === "back" ? "" : roleName(face);
}

export interface CardProps {
  face: CardFace;
  /** True for the card's own name. Below about 100 px, leave it out and name the role beside the card. */
  label?: boolean | string;
  class?: string;
}

export function Card(props: CardProps): JSX.Element {
  const label = (): string => (props.label === true ? nameOf(props.face) : props.label || "");
  return (
    <span class={classes(styles.card, props.class)} style={cutout("cards", CARD_SHEET, [props.face], WHOLE)}>
      <Show when={label()}>
        <span class={styles.ribbon} style={{ "--letters": label().length }}>
          <span class={styles.name}>{label()}</span>
        </span>
      </Show>
    </span>
  );
}

/** Fetches the deck ahead of the deal, so that the first flip shows a face. */
export function preloadCards(): void {
  new Image().src = pictureUrl("cards");
}
