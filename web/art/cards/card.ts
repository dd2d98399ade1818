// Each face is drawn by the default export of the file in this folder that has its name.

import { existsSync } from "node:fs";
import { require } from "tsx/cjs/api";
import type { CardFace } from "../../src/art/sheets.ts";
import { CREAM } from "../colors.ts";
import { box } from "../paper.ts";

function picture(face: CardFace): string {
  const file = `./${face}.ts`;
  // Through tsx, because Vite runs its config in plain Node, and Node 20 cannot import TypeScript.
  const draw: unknown = existsSync(new URL(file, import.meta.url)) && require(file, import.meta.url).default;
  if (typeof draw !== "function") {
    throw new Error(`The ${face} card has no picture. Draw it as the default export of web/art/cards/${face}.ts.`);
  }
  return draw();
}

/** A 200 by 280 card: its picture cropped, creased down the middle and edged in cream. */
export const card = (face: CardFace): string =>
  box(-100, 0, 200, 280, CREAM, 13) +
  `<svg x="-93" y="7" width="186" height="266" viewBox="-93 7 186 266">${picture(face)}${box(0, 0, 100, 280, "#140c3014")}</svg>` +
  `<rect x="-94" y="6" width="188" height="268" rx="10" fill="none" stroke="${CREAM}" stroke-width="5"/>`;
