import type { JSX } from "solid-js";
import type { Seat } from "../../../shared/seats.ts";
import { classes } from "../styles/classes.ts";
import styles from "./SeatNumber.module.css";

/** A seat's number as players count it, from 1. */
export function SeatNumber(props: { seat: Seat; class?: string }): JSX.Element {
  return <span class={classes(styles.number, props.class)}>{props.seat + 1}</span>;
}
