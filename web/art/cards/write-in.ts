import { BERRY, CREAM, GOLD, INK, SHADOW } from "../colors.ts";
import { scallops, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, shape, sheet } from "../paper.ts";

/** A cat behind a carnival mask: it may be anyone that the table dreams up. */
export default (): string =>
  box(-100, 0, 200, 280, "#9c3a6c") +
  repeat(14, (i) => line(scallops(-112 - (i % 2) * 16, 4 + i * 20, 8, 32), "#b8507f", 3)) +
  dot(0, 122, 84, "#e08aa0") +
  star(-76, 34, 8, GOLD) +
  star(0, 30, 6, CREAM) +
  star(-82, 176, 5, CREAM) +
  sheet("M0 166H32Q62 190 66 280H0Z", "#2b2a70") +
  fold("M0 176H22L12 280H0Z", "#ecd7a8") +
  sheet("M0 170H44L54 196L22 206L0 192Z", "#53309a") +
  dot(0, 202, 8, GOLD) +
  dot(0, 202, 3.5, BERRY) +
  sheet("M0 76Q12 76 22 79Q38 56 60 46Q68 76 62 104Q72 122 76 146L67 143L68 156Q44 188 0 188Z", "#46456e", 4) +
  both(shape("M34 84Q43 68 55 61Q58 78 54 96Z", "#e8909a")) +
  line("M0 80v12M-11 82l2 9M11 82l-2 9", "#2a2440", 3) +
  sheet("M0 140Q14 142 28 158Q30 184 0 186Z", "#fffaf0", 2) +
  sheet("M0 108Q20 94 44 100Q60 102 74 90Q74 130 50 142Q26 150 12 138Q6 134 0 134Z", GOLD) +
  fold("M0 113Q20 99 44 105Q58 107 68 101Q65 128 48 137Q27 144 15 134Q7 129 0 129Z", CREAM) +
  both(
    shape("M14 126Q24 106 52 113Q46 138 14 126", INK) +
      shape("M20 124Q28 112 47 116Q42 131 20 124", "#8fd06a") +
      oval(33, 121.5, 2.8, 6.5, INK) +
      dot(58, 116, 2, BERRY) +
      line("M26 162l34-4M26 168l30 7", CREAM, 1.3),
  ) +
  star(0, 120, 6, BERRY) +
  fold("M0 150Q8 149 8 153L0 161Z", "#d9606e") +
  line("M0 160v5M-14 165q7 8 14 0q7 8 14 0", INK, 2.2) +
  place(
    58,
    232,
    shape("M2-14Q-16-44 4-84Q24-48 2-14", SHADOW) +
      shape("M0-16Q-18-46 2-86Q22-50 0-16", "#fffaf0") +
      line("M0 6V-64M0-36l8-9M0-48l-6-8", "#c9a86c") +
      oval(0, -8, 11, 9, "#fffaf0"),
    1,
    17,
  ) +
  place(-56, 220, box(-13, -10, 26, 22, INK, 5) + box(-7, -17, 14, 9, GOLD, 2) + box(-8, -4, 16, 10, CREAM, 1));
