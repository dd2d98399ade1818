// Each face is drawn by the default export of the file in this folder that has its name.

import { existsSync } from "node:fs";
import { CARD_SHEET, type CardFace } from "../../src/art/sheets.ts";
import { CREAM } from "../colors.ts";
import { box } from "../paper.ts";

async function loadPicture(face: CardFace): Promise<[CardFace, string]> {
  // A whole URL, because Vite runs this module from a bundle in another folder.
  const file = new URL(`${face}.ts`, import.meta.url);
  const draw: unknown = existsSync(file) && (await import(file.href)).default;
  if (typeof draw !== "function") {
    throw new Error(`The ${face} card has no picture. Draw it as the default export of web/art/cards/${face}.ts.`);
  }
  return [face, draw()];
}

const PICTURES = new Map(await Promise.all(CARD_SHEET.cells.map(loadPicture)));

/** A 200 by 280 card: its picture cropped, creased down the middle and edged in cream. */
export const card = (face: CardFace): string =>
  box(-100, 0, 200, 280, CREAM, 13) +
  `<svg x="-93" y="7" width="186" height="266" viewBox="-93 7 186 266">${PICTURES.get(face)}${box(0, 0, 100, 280, "#140c3014")}</svg>` +
  `<rect x="-94" y="6" width="188" height="268" rx="10" fill="none" stroke="${CREAM}" stroke-width="5"/>`;
