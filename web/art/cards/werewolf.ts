import { CREAM, GOLD, INK } from "../colors.ts";
import { pine } from "../motifs.ts";
import { both, box, dot, fold, line, oval, repeat, shape, sheet } from "../paper.ts";

/** A wolf before a blood moon. */
export default (): string =>
  box(-100, 0, 200, 280, "#a3233b") +
  dot(0, 108, 112, "#bd3040") +
  dot(0, 108, 95, "#dc5245") +
  dot(0, 108, 80, "#ffe9b5") +
  both(repeat(3, (i) => shape(pine(92 - i * 17, 250, 110 - i * 22), "#6d1836"))) +
  sheet("M0 150H50Q68 168 76 192L66 189Q84 212 88 238L79 233Q92 256 94 280H0Z", "#211b45") +
  sheet("M0 170H44Q54 192 52 214L44 206Q44 230 32 246L28 234Q18 258 0 274Z", "#4b4888") +
  sheet("M0 190H30Q32 210 24 226L19 217Q14 236 0 250Z", "#a9a6d6") +
  sheet(
    "M0 70Q14 69 23 74Q35 44 60 27Q71 60 62 94Q76 108 85 130L70 126Q79 140 80 158L66 150Q66 168 59 182L50 170Q36 196 0 206Z",
    "#342f68",
    4,
  ) +
  both(shape("M33 78Q41 56 56 44Q61 68 54 89L50 78L45 85L43 74Z", "#dc5245")) +
  sheet(
    "M0 140L16 136Q42 138 58 117Q65 126 68 138L58 135Q62 146 60 158L52 150Q50 164 42 174L38 166Q28 190 0 200Z",
    "#a9a6d6",
    2,
  ) +
  fold("M0 76Q10 88 13 100L19 92Q20 106 11 122L0 134Z", "#211b45") +
  both(
    shape("M9 131Q16 108 51 100Q47 134 9 131", INK) +
      shape("M15 127Q25 114 44 108Q40 128 15 127", GOLD) +
      oval(29, 120, 2.6, 6, INK) +
      shape("M20 107Q28 94 44 92Q32 99 20 107", "#7d79b8") +
      line("M58 103l8 9M53 109l5 6M66 205l7 17M62 226l7 19M50 248l4 16M74 250l5 16", "#5d5a9e", 1.8),
  ) +
  sheet("M0 170H24Q23 206 0 213Z", CREAM) +
  fold("M0 168H22Q19 199 0 204Z", "#4a0f2b") +
  oval(0, 194, 8, 7, "#dc5245") +
  both(shape("M10 177L15 196L20 174Z", "#fff") + shape("M0 174h10l-2 11l-4-5l-4 4Z", "#fff")) +
  sheet("M0 120Q7 121 9 135Q13 148 24 158Q31 176 15 180Q5 180 0 174Z", CREAM, 1.5) +
  fold("M0 120Q7 121 8 134L10 153H0Z", "#7d79b8") +
  line("M-6 137q6-4 12 0M-7 144q7-4 14 0", "#342f68", 1.6) +
  fold("M0 150Q14 149 14 156Q12 166 0 169Z", INK) +
  line("M0 168v6", INK) +
  line("M-7 154h6", "#7d79b8");
