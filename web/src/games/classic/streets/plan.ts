import { at } from "../../../../../shared/seats.ts";

/** Where each house stands in a box of a given size. All lengths are pixels. */
interface Plan {
  /** By seat: the middle of the name plate's lower edge. */
  places: { x: number; y: number }[];
  cell: number;
  picture: number;
  /** The plate has room for the name alone. */
  small: boolean;
  /** The width left open for the square, in the middle of the front row. It is 0 where there is no room. */
  square: number;
  row: number;
}

const ROOMY = { width: 560, height: 300 };
const SMALL_BELOW = { width: 84, height: 96 };
const NARROW_CELL = 68;
const THUMB = 47;
const LONG_NAME = 90;
const WIDEST_CELL = 260;

/** As many houses in each of these rows as can be, the longer rows at the back. */
const evenRows = (houses: number, rows: number): number[] =>
  Array.from({ length: rows }, (_, row) => Math.floor((houses + rows - 1 - row) / rows));

function planOf(counts: number[], gap: number, width: number, height: number): Plan {
  const last = counts.length - 1;
  const across = Math.max(...counts.map((count, row) => count + (row === last ? gap : 0)));
  // A roomy village leaves some sky, and its back rows curve around the square.
  const sky = gap > 0 ? (height * 0.2) / counts.length : 0;
  const bend = gap > 0 ? height * 0.035 : 0;
  const cell = Math.min(WIDEST_CELL, width / across);
  const row = Math.min((height - sky - bend) / counts.length, cell * 1.7);
  const small = cell < SMALL_BELOW.width || row < SMALL_BELOW.height;
  const plate = small ? 19 : 2.6 * Math.min(30, Math.max(13, 6 + 0.076 * cell)) + 4;
  const square = gap > 0 ? Math.min(across - at(counts, last), gap + 1) * cell : 0;
  const floor = height - (height - sky - bend - row * counts.length) / 3;

  const places = counts.flatMap((count, line) =>
    Array.from({ length: count }, (_, index) => {
      const offset = index - (count - 1) / 2;
      const isFront = line === last;
      return {
        x: width / 2 + offset * cell + (isFront ? (Math.sign(offset) * square) / 2 : 0),
        y: floor - (last - line) * row - (isFront ? 0 : bend * (1 - ((2 * offset) / across) ** 2 * 1.4)),
      };
    }),
  );
  // A plate a little too wide to move its number onto the sill, and too narrow to share with it, would cut names short.
  const plateRoom = cell < SMALL_BELOW.width ? Math.min(cell, NARROW_CELL) : cell;
  return { places, cell: plateRoom, picture: Math.min(cell * 0.84, ((row - plate) * 8) / 9), small, square, row };
}

/** Of all the ways to set these houses in rows, the one that draws them largest. */
export function planFor(houses: number, width: number, height: number): Plan {
  const plans: Plan[] = [];
  for (let rows = 1; rows <= 5; rows++) {
    if (width < ROOMY.width || height < ROOMY.height) plans.push(planOf(evenRows(houses, rows), 0, width, height));
    else if (rows > 1) {
      for (const front of [2, 4, 6].filter((count) => count <= houses - rows)) {
        plans.push(planOf([...evenRows(houses - front, rows - 1), front], 2, width, height));
      }
    }
  }
  // A thumb must hit the house before all else, and a plate too narrow for a name costs more than a smaller picture.
  const worth = ({ picture, cell, row }: Plan): number =>
    100 * Math.min(cell, row, THUMB) + picture + Math.min(cell, LONG_NAME) / 2;
  return plans.reduce((best, plan) => (worth(plan) > worth(best) ? plan : best));
}
