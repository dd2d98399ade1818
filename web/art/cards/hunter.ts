import { BERRY, CREAM, GOLD, INK, TIMBER } from "../colors.ts";
import { pine } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, shape, sheet } from "../paper.ts";

/** A fox in a feathered cap, with one arrow left. */
export default (): string =>
  box(-100, 0, 200, 280, "#4f7430") +
  dot(0, 120, 112, "#6f9440") +
  dot(0, 120, 94, "#e9dc9a") +
  dot(0, 120, 78, "#a9bd5c") +
  both(repeat(2, (i) => shape(pine(94 - i * 20, 256, 104 - i * 26), "#2c5230"))) +
  place(
    -52,
    214,
    line("M0 0V-62", TIMBER, 3.5) + fold("M0-58L9-68V-46L0-36Z", BERRY) + line("M0-62V-34", CREAM, 1.4),
    1,
    -30,
  ) +
  sheet("M0 166H34Q64 188 68 280H0Z", "#1f6650") +
  line("M-40 192L40 274", TIMBER, 12) +
  place(-8, 225, box(-8, -8, 16, 16, GOLD, 2) + box(-4, -4, 8, 8, TIMBER), 1, 45) +
  sheet("M0 164H44L58 194L40 192L36 208L18 202L0 216Z", "#2f8a66") +
  sheet("M14 86Q32 48 64 32Q76 72 60 112Z", "#d9622b") +
  both(
    shape("M32 88Q42 62 59 50Q64 76 55 100Z", "#4a1f2b") +
      shape("M48 43Q56 36 64 32Q68 44 68 56Q60 46 48 43", "#2a2440") +
      shape("M36 92L46 76L48 86L55 80L54 102Z", CREAM),
  ) +
  sheet("M0 74Q44 74 60 106Q68 124 84 138L72 141L76 152L60 153Q34 180 0 192Z", "#ee7d32", 4) +
  fold("M0 176Q10 170 13 150Q32 146 44 136Q58 126 72 126L84 138L72 141L76 152L60 153Q34 180 0 192Z", "#fffaf0") +
  fold("M0 96Q9 112 8 138L10 166H0Z", "#f59f4c") +
  shape("M-14 132Q-22 110-48 112Q-44 137-14 132", INK) +
  shape("M-19 129Q-26 116-43 116Q-39 132-19 129", GOLD) +
  oval(-30, 123.5, 4, 6.2, INK) +
  dot(-31.5, 121, 1.5, "#fff") +
  line("M16 129Q30 116 47 121M44 120l6-5", INK, 3.6) +
  line("M-16 112L-40 102M17 115L42 108", "#8f3320", 3.4) +
  fold("M0 161Q11 160 11 166Q8 175 0 177Z", INK) +
  line("M-6 164h5", "#918aa3") +
  line("M0 177v3M-12 178q12 7 27-5", INK, 2.2) +
  both(line("M30 156l22 2M28 162l17 7", "#c9a88c", 1.2)) +
  shape("M12 72Q10 34 40 16Q44 52 12 72", CREAM) +
  line("M13 72Q24 44 35 26", BERRY, 1.8) +
  sheet("M0 40Q18 50 30 84H0Z", "#1f6650") +
  sheet("M0 82L38 68L40 84L0 98Z", "#2f8a66", 2.5) +
  dot(16, 84, 3.5, GOLD) +
  line("M62 146V276", CREAM, 1.4) +
  line("M58 140Q64 150 72 160Q96 210 72 262Q64 272 58 282", TIMBER, 6.5) +
  line("M83 200v22", GOLD, 8) +
  oval(79, 211, 10, 8, "#2a2440");
