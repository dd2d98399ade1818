import type { JSX } from "solid-js";
import type { Seat } from "../../../../shared/seats.ts";

/** Where a house stands, in percent of the ring: the middle of its name plate's lower edge. */
type Point = [x: number, y: number];

/** The first and last seats flank the square, and the rest curve behind it. */
function onArch(seat: Seat, players: number): Point {
  if (seat === 0 || seat === players - 1) return [seat === 0 ? 12.5 : 87.5, 98];
  const x = (seat - 0.5) / (players - 2);
  return [1 + 98 * x, 46 + 24 * (x - 0.5) ** 2];
}

/** Two houses climb each side of the square, and the rest stand across the top. */
function onHorseshoe(seat: Seat, players: number): Point {
  const fromEnd = Math.min(seat, players - 1 - seat);
  if (fromEnd < 2) return [seat === fromEnd ? 14.5 : 85.5, fromEnd === 0 ? 97 : 66];
  const x = (seat - 1.5) / (players - 4);
  return [6 + 88 * x, 32 + 27 * (x - 0.5) ** 2];
}

/** With no height for two rows, all stand in one. */
function inRow(seat: Seat, players: number): Point {
  const x = (seat + 0.5) / players;
  return [100 * x, 66 + 130 * (x - 0.5) ** 2];
}

/** A seat's position in each layout. The style sheet takes the one that suits the shape of the ring. */
export function positionOf(seat: Seat, players: number): JSX.CSSProperties {
  const [archX, archY] = onArch(seat, players);
  const [tallX, tallY] = onHorseshoe(seat, players);
  const [rowX, rowY] = inRow(seat, players);
  return {
    "--arch-x": archX,
    "--arch-y": archY,
    "--tall-x": tallX,
    "--tall-y": tallY,
    "--row-x": rowX,
    "--row-y": rowY,
  };
}
