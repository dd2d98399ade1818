import { BERRY, CREAM, GOLD, INK, SHADOW } from "../colors.ts";
import { star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, ring, shape, sheet } from "../paper.ts";

/** A raccoon with somebody's key. */
export default (): string =>
  box(-100, 0, 200, 280, "#14604f") +
  dot(0, 118, 106, "#1c7a60") +
  dot(0, 118, 84, "#3a9c74") +
  star(-76, 38, 7, GOLD) +
  star(72, 30, 5, CREAM) +
  line("M52 262Q92 236 78 178", "#c9c0c4", 32) +
  `<path d="M52 262Q92 236 78 178" fill="none" stroke="#2a2440" stroke-width="32" stroke-dasharray="13 13" stroke-linecap="butt"/>` +
  dot(78, 176, 16, "#2a2440") +
  sheet("M0 168H30Q62 186 64 280H0Z", CREAM) +
  repeat(4, (i) =>
    fold(
      `M0 ${204 + i * 21}Q30 ${204 + i * 21} ${[49, 57, 61, 63][i]} ${197 + i * 21}l${[4, 2, 1, 1][i]} 10Q30 ${215 + i * 21} 0 ${215 + i * 21}Z`,
      "#2a2440",
    ),
  ) +
  both(shape("M28 84Q36 50 62 50Q76 72 60 104Z", CREAM) + shape("M38 86Q43 62 58 60Q66 74 56 96Z", "#2a2440")) +
  sheet("M0 72Q46 72 60 104Q68 126 84 142L70 144L75 155L60 155Q40 184 0 186Z", "#918aa3", 4) +
  fold("M0 120Q14 96 36 99Q58 104 73 140L62 140L65 150Q40 178 0 182Z", CREAM) +
  fold("M0 120Q16 108 36 110Q56 116 64 142Q44 156 24 146Q10 136 0 136Z", "#2a2440") +
  fold("M0 90Q8 104 6 140H0Z", "#5f5877") +
  both(shape("M17 124L45 122Q44 139 31 139Q19 138 17 124", "#fff")) +
  dot(-24, 129, 6, INK) +
  dot(37, 128.5, 6, INK) +
  dot(-26, 127, 1.6, "#fff") +
  dot(35, 127, 1.6, "#fff") +
  sheet("M0 134Q12 136 23 158Q22 180 0 182Z", "#fffaf0", 2) +
  fold("M0 146Q11 145 11 151Q8 159 0 161Z", INK) +
  line("M0 160v5M-11 166q14 9 27-5", INK, 2.4) +
  sheet("M0 44Q40 44 44 84H0Z", BERRY) +
  sheet("M0 72Q28 72 47 80L48 95Q26 86 0 86Z", "#d9504d") +
  both(line("M6 75v8M17 76v8M28 78v8M39 81v8", BERRY)) +
  place(
    -58,
    186,
    place(2, 3, ring(0, -16, 12, SHADOW, 7)) +
      ring(0, -16, 12, GOLD, 7) +
      line("M0-4V52M0 50h-13M0 39h-10M-6 2H6", GOLD, 7) +
      repeat(3, (i) => oval(3, 12 + i * 7, 10, 4.3, "#5f5877")),
    1,
    -14,
  ) +
  star(-82, 160, 6, "#fff");
