import { BERRY, CREAM, GOLD, INK } from "../colors.ts";
import { star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, shape, sheet } from "../paper.ts";

/** A bat who brings the wolves a bone, under the sign of their paw. */
export default (): string =>
  box(-100, 0, 200, 280, "#2f0f2c") +
  dot(0, 170, 136, "#571438") +
  dot(0, 170, 112, "#861f45") +
  dot(0, 170, 90, "#b8324f") +
  dot(0, 42, 27, "#ffc95c33") +
  dot(0, 42, 21, GOLD) +
  fold("M0 41Q6 41 11 51Q11 58 0 55Z", "#571438") +
  both(
    oval(5, 32, 3.5, 5, "#571438") + place(13, 40, oval(0, 0, 3.2, 4.4, "#571438"), 1, 20) + star(44, 22, 5, CREAM),
  ) +
  sheet("M0 186H30Q56 176 72 148Q96 170 98 214Q82 208 80 240Q62 230 56 262Q40 252 30 276H0Z", "#211b45") +
  both(
    line("M32 186Q56 176 72 148Q92 170 96 210M72 148Q82 190 80 236M72 148Q68 210 56 258", "#6a5a96", 2.6) +
      shape("M68 151L76 136L77 153Z", CREAM),
  ) +
  sheet("M0 170H26Q46 204 36 280H0Z", "#7a5248") +
  fold("M0 200H20Q26 236 14 280H0Z", "#a8785f") +
  sheet("M0 166H36L46 188L34 187L34 203L21 198L16 212L0 204Z", "#5c3a40") +
  sheet("M16 98Q24 54 78 36Q98 92 52 130Z", "#a8785f") +
  both(
    shape("M28 100Q36 64 72 48Q85 90 50 118Z", "#f0909a") + line("M52 72l16 3M45 84l22 4M44 97l16 4", "#d9606e", 2.2),
  ) +
  sheet("M0 74L6 86L15 79L17 90Q48 94 54 126L62 140L55 142L58 155L50 154Q38 186 0 188Z", "#c99c74", 4) +
  fold("M0 138Q24 134 50 146Q40 182 0 184Z", "#f5e2c4") +
  fold("M0 92Q10 102 5 124L0 134Z", "#a8785f") +
  both(
    shape("M8 122L44 108Q48 138 26 140Q10 138 8 122", "#4a2438") +
      shape("M13 122L39 112Q41 135 26 136Q15 135 13 122", "#fff") +
      line("M9 113Q24 108 34 99l8 4", "#4a2438", 3.4),
  ) +
  dot(-23, 125, 7, INK) +
  dot(23, 125, 7, INK) +
  dot(-25, 123, 2.2, "#fff") +
  dot(21, 123, 2.2, "#fff") +
  fold("M0 158Q20 158 36 148Q28 176 0 177Z", "#4a0f2b") +
  oval(0, 173, 9, 3.6, "#f0707a") +
  both(shape("M10 157L17 172L23 154Z", "#fff") + line("M33 145l6 5", INK, 2.2)) +
  sheet("M0 128Q5 137 12 141Q15 152 0 152Z", "#d9606e", 2) +
  both(oval(5, 145, 2, 3, "#4a0f2b")) +
  place(
    0,
    215,
    sheet("M0-5H36A8 8 0 1 1 49 0A8 8 0 1 1 36 5H0Z", "#fffaf0") +
      sheet("M0 0L15-11V9ZM0 0L12 17L4 16Z", "#dc5245", 2) +
      dot(0, 0, 4.5, BERRY) +
      both(line("M31 18L26 6", "#c99c74", 10) + oval(25, 4, 8, 7, "#c99c74") + line("M23-2v5M28-2v5", "#4a2438", 1.4)),
    1.1,
    -6,
  );
