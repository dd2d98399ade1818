import type { JSX } from "solid-js";
import { classes } from "../styles/classes.ts";
import { cutout } from "./cutout.ts";
import styles from "./Medallion.module.css";
import { CARD_SHEET, type CardFace, type Frame } from "./sheets.ts";

const HEAD: Frame = [-78, 44, 156, 156];

/** The head of a card's animal, in a circle. */
export function Emblem(props: { face: CardFace; class?: string }): JSX.Element {
  return (
    <span class={classes(styles.medallion, props.class)} style={cutout("cards", CARD_SHEET, [props.face], HEAD)} />
  );
}
