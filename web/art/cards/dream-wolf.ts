import { BERRY, CREAM, GOLD, INK, SHADOW } from "../colors.ts";
import { crescent, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, shape, sheet } from "../paper.ts";

const lamb = (): string =>
  line("M-6 8l-4 8M6 8l4 8", "#5a4150", 2.6) +
  repeat(7, (i) => place(0, 0, dot(0, -7, 5.5, "#fff"), 1, i * 51)) +
  dot(0, 0, 7, "#fff") +
  oval(13, -3, 6, 4.6, "#5a4150") +
  oval(8, -6, 3.5, 2, "#5a4150") +
  dot(14, -4, 1, "#fff");

/** A wolf in a nightcap, counting sheep. */
export default (): string =>
  box(-100, 0, 200, 280, "#a48ce0") +
  dot(0, 130, 118, "#cbb6f2") +
  place(-70, 27, lamb(), 0.95, -16) +
  dot(-80, 57, 3.5, "#fff") +
  dot(-73, 67, 2.2, "#fff") +
  star(-34, 20, 5, "#fff") +
  star(80, 24, 7, GOLD) +
  both(repeat(4, (i) => dot(62 + (i % 2) * 10 + i * 3, 114 + i * 26, 22, "#ece2ff"))) +
  sheet("M0 160H48Q66 184 70 280H0Z", "#211b45") +
  place(
    0,
    130,
    place(
      0,
      -130,
      shape("M-20 84Q-34 54-58 38Q-70 68-60 102Z", "#3f3a7c") +
        sheet(
          "M0 76Q44 74 62 98Q74 110 82 132L68 128Q76 141 77 158L64 150Q64 167 57 180L48 169Q36 192 0 200Z",
          "#3f3a7c",
          4,
        ) +
        shape("M-35 84Q-42 64-55 53Q-60 74-54 94L-50 83L-45 90L-44 80Z", "#dc5245") +
        sheet(
          "M0 142L16 138Q42 142 57 122Q64 130 66 140L57 137Q60 148 58 159L51 151Q49 164 41 173L37 165Q28 188 0 195Z",
          "#a9a6d6",
          2,
        ) +
        both(
          shape("M13 124Q22 106 47 114Q42 132 28 132Q18 132 13 124", "#a9a6d6") +
            line("M14 125Q32 140 47 117", INK, 3.8) +
            line("M29 132v5M38 129l3 5", INK, 2) +
            oval(42, 147, 7, 4.4, "#e8909a"),
        ) +
        oval(0, 178, 11, 11, "#4a0f2b") +
        oval(0, 184, 6, 4, "#f0707a") +
        both(shape("M10 173L15 189L21 171Z", "#fff")) +
        sheet("M0 120Q7 121 9 135Q13 146 24 155Q31 173 15 177Q5 177 0 171Z", CREAM, 1.5) +
        fold("M0 120Q7 121 8 134L10 151H0Z", "#7d79b8") +
        fold("M0 148Q14 147 14 154Q12 164 0 166Z", INK) +
        line("M0 165v6", INK) +
        line("M-7 152h6", "#7d79b8") +
        shape("M-32 88Q-26 30 20 26Q62 26 74 82Q62 66 52 64Q60 80 60 98Z", "#dc5245") +
        shape("M-26 66Q10 52 52 64L57 77Q10 64-30 78ZM-12 42Q12 32 42 31L53 39Q16 40-20 52Z", CREAM) +
        line("M52 64Q48 56 40 52", BERRY, 2.4) +
        line("M-32 91Q14 78 59 99", SHADOW, 14) +
        line("M-32 88Q14 75 59 96", "#fffaf0", 14) +
        dot(74, 83, 9, SHADOW) +
        dot(73, 80, 9, GOLD),
    ),
    1,
    7,
  ) +
  sheet("M0 212Q50 212 100 202V280H0Z", "#5b4bb0") +
  sheet("M0 208Q50 208 100 198V214Q50 224 0 224Z", GOLD) +
  crescent(0, 250, 11, GOLD) +
  both(
    star(40, 254, 6, CREAM) +
      star(74, 240, 5, CREAM) +
      oval(48, 210, 16, 12, "#3f3a7c") +
      repeat(3, (i) => shape(`M${37 + i * 8} 218l3 9l3-9Z`, "#fff")) +
      line("M44 212v7M52 212v7", INK, 1.6),
  );
