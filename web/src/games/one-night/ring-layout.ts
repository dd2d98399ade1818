import type { JSX } from "solid-js";
import type { Place } from "../../../../shared/one-night/choices.ts";
import { at, type Seat } from "../../../../shared/seats.ts";

/** Where a house stands, in percent of the ring: the middle of its name plate's lower edge. */
type Point = [x: number, y: number];

/** One shape of village. The seats go round clockwise from the bottom left. */
interface Layout {
  /** The first seats' places, on the left. The last seats mirror them. */
  side: Point[];
  /** The rest stand in a row at the back, and `x` runs from 0 to 1 along it. */
  back(x: number): Point;
}

/** With more seats than this, a second pair of houses stands in front. */
export const ROOMY = 8;

/** Two rows, for a wide ring. */
const arch = (players: number): Layout => ({
  // biome-ignore format: points read best in a row
  side: players > ROOMY ? [[23.4, 99], [8, 94]] : [[12.5, 98]],
  back: (x) => [1 + 98 * x, 46 + 24 * (x - 0.5) ** 2],
});

/** Three rows, for a tall one. */
const horseshoe = (players: number): Layout => ({
  // biome-ignore format: points read best in a row
  side: players > ROOMY ? [[37.5, 99], [13.5, 96], [13.5, 66]] : players > 4 ? [[14.5, 97], [14.5, 66]] : [[16, 92]],
  back: (x) => [4 + 92 * x, (players > 4 ? 32 : 38) + 20 * (x - 0.5) ** 2],
});

/** With no height for two rows, all stand in one. */
const row = (): Layout => ({ side: [], back: (x) => [100 * x, 66 + 130 * (x - 0.5) ** 2] });

const LAYOUTS = Object.entries({ arch, tall: horseshoe, row });

function pointOf(seat: Seat, players: number, { side, back }: Layout): Point {
  const fromEnd = Math.min(seat, players - 1 - seat);
  if (fromEnd >= side.length) return back((seat - side.length + 0.5) / (players - 2 * side.length));
  const [x, y] = at(side, fromEnd);
  return [seat === fromEnd ? x : 100 - x, y];
}

/** A place's position in each layout. The style sheet takes the one that suits the shape of the ring. */
export function positionOf(place: Place, players: number): JSX.CSSProperties {
  const variables = LAYOUTS.flatMap(([name, layout]) => {
    const onStump: Point = [50 + 9 * (place - players - 1), name === "tall" ? 72 : 100];
    const [x, y] = place < players ? pointOf(place, players, layout(players)) : onStump;
    return [
      [`--${name}-x`, x],
      [`--${name}-y`, y],
    ];
  });
  return Object.fromEntries(variables);
}

/** How many houses stand at the back, in each layout. */
export const backRows = (players: number): JSX.CSSProperties =>
  Object.fromEntries(LAYOUTS.map(([name, layout]) => [`--${name}-back`, players - 2 * layout(players).side.length]));
