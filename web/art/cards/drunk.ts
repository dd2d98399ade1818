import { GOLD, INK, SHADOW, TIMBER } from "../colors.ts";
import { both, box, dot, each, fold, line, oval, place, repeat, ring, shape, sheet } from "../paper.ts";

const BUBBLES = [
  [-76, 58, 7],
  [-84, 138, 4],
  [-76, 170, 8],
  [-84, 200, 4],
  [-8, 42, 5],
  [78, 46, 5],
  [84, 128, 4],
] as const;

/** A pig, several tankards in. */
export default (): string =>
  box(-100, 0, 200, 280, "#f2b824") +
  dot(0, 126, 110, "#fbd23e") +
  dot(0, 126, 86, "#ffe980") +
  repeat(8, (i) => dot(-92 + i * 27, 8 + (i % 2) * 4, 18 - (i % 3) * 2, "#fffaf0")) +
  each(BUBBLES, ([x, y, r]) => ring(x, y, r, "#fffaf0", 2.2)) +
  sheet("M0 168H38Q72 192 76 280H0Z", "#fffaf0") +
  both(
    shape("M30 170Q50 176 54 200Q48 236 62 280H16Q8 230 30 170", "#6d1f4a") +
      dot(23, 240, 3, GOLD) +
      dot(24, 258, 3, GOLD),
  ) +
  place(-4, 202, sheet("M0-3L20-12V12L0 4Z", "#2f8a66", 2) + dot(0, 0, 5.5, "#1f6650"), 1, 22) +
  place(
    -4,
    128,
    sheet("M16-46Q36-76 62-72Q74-48 54-18Z", "#e07888") +
      both(shape("M30-44Q40-62 56-62Q62-46 51-28Z", "#b04468")) +
      sheet("M0-54Q48-54 58-8Q70 14 60 34Q44 62 0 62Z", "#f5a0a4", 4) +
      shape("M36-64Q50-76 62-72Q76-62 74-38Q52-44 36-64", "#f5a0a4") +
      line("M38-62Q54-44 73-38", "#d9708a", 1.6) +
      fold("M0 56Q40 54 63 24Q52 62 0 62Z", "#e8868f") +
      line("M-6-52q-6-12 4-15M3-52q2-10 11-9", "#b04468", 2.4) +
      both(oval(43, 14, 12, 8.5, "#ec6478")) +
      dot(-25, -12, 12.5, "#fff") +
      dot(-21, -8, 6, INK) +
      shape("M-38-10A13 13 0 0 1-12-14Z", "#d9708a") +
      line("M-39-10L-11-14M14-9q12-12 25 0", INK, 3.2) +
      line("M-38-30q10-10 22-6M16-27q10-5 20 2", "#b04468", 3) +
      shape("M-26 32Q4 42 34 26Q28 54 2 54Q-18 52-26 32", "#4a0f2b") +
      shape("M-4 52Q6 40 20 47Q21 62 9 63Q-2 63-4 52", "#ec6478") +
      line("M-30 34l6-5M31 23l7 5", "#b04468", 2.4) +
      sheet("M0-2Q24-2 26 18Q24 34 0 34Z", "#dc4a5e") +
      both(oval(9.5, 17, 4.2, 7, "#6d1836")) +
      line("M-16 7q4-4 10-4", "#fbbab4", 2.6),
    1,
    -10,
  ) +
  place(
    51,
    208,
    box(-20, -22, 44, 54, SHADOW, 4) +
      line("M18-12h8q7 0 7 8v10q0 8-7 8h-8", TIMBER, 6) +
      box(-21, -24, 42, 52, "#a8662f", 4) +
      line("M-10-20V26M0-20V26M10-20V26", TIMBER, 1.4) +
      line("M-20-8H20M-20 17H20", "#dfeef5", 5) +
      repeat(4, (i) => dot(-16 + i * 11, -26 - (i % 3) * 3, 10, "#fff")) +
      line("M-19-24v16M-9-24v7", "#fff", 7) +
      dot(10, -48, 3.5, "#fff") +
      dot(21, -43, 2.4, "#fff") +
      oval(-2, 28, 13, 9, "#f5a0a4") +
      line("M-2 20v7", "#b04468", 1.6),
    1,
    -10,
  );
