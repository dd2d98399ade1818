import { AMBER, CREAM, GOLD, INK } from "../colors.ts";
import { crescent, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, ring, shape, sheet } from "../paper.ts";

/** A crow in a pointed hat, with a card in her brew. */
export default (): string =>
  box(-100, 0, 200, 280, "#6fb52e") +
  dot(0, 150, 128, "#9bd23f") +
  dot(0, 150, 96, "#d3ec78") +
  both(line("M66 214Q92 186 76 164T82 122", "#f4ffc4", 5)) +
  star(-72, 36, 8, "#fff") +
  star(-50, 22, 4, "#fff") +
  sheet("M0 160H42Q70 186 80 280H0Z", "#53236e") +
  sheet("M0 94H46Q54 108 54 126L68 142L56 142L66 162L52 158L56 182L40 174L36 196L22 186L0 204Z", "#2a2848", 4) +
  both(
    shape("M6 132Q10 106 32 106Q50 112 46 132Q40 150 12 150Z", "#474a78") +
      dot(26, 126, 13, INK) +
      dot(26, 126, 11, "#fff") +
      line("M42 152l6 8M34 160l4 10M24 168l2 9", "#6468a0"),
  ) +
  dot(-23, 127, 7.4, AMBER) +
  dot(23, 127, 7.4, AMBER) +
  both(dot(23, 127, 4.6, INK) + shape("M11 121L41 114Q26 104 11 114Z", "#474a78") + line("M12 121L42 114", INK, 3)) +
  dot(-25, 125, 1.7, "#fff") +
  dot(21, 125, 1.7, "#fff") +
  fold("M0 148L24 144Q14 174 0 180Z", "#c9702a") +
  fold("M0 150L20 147Q12 168 0 172Z", "#4a0f2b") +
  sheet("M0 124Q10 126 18 144Q7 156 0 188Z", "#f5b845", 2) +
  both(line("M5 136l2 4", "#b8691f")) +
  shape("M-36 90Q-24 54-8 28Q10 8 36 18Q52 26 60 46Q40 32 26 38Q26 62 38 90Z", "#53236e") +
  shape("M-30 72Q0 80 31 70L38 90H-36Z", "#f0707a") +
  sheet("M0 88Q40 88 58 82Q76 78 84 88Q60 108 0 106Z", "#6f328f") +
  box(-10, 70, 20, 18, GOLD, 3) +
  box(-5, 75, 10, 8, "#53236e") +
  star(60, 53, 8, GOLD) +
  crescent(0, 50, 7, GOLD) +
  oval(0, 246, 58, 38, INK) +
  oval(0, 214, 50, 8, "#b6f03c") +
  place(
    30,
    200,
    box(-12, -17, 24, 34, CREAM, 3) + box(-9.5, -14.5, 19, 29, "#2b2a70", 2) + crescent(0, -3, 6.5, GOLD, -45),
    1,
    20,
  ) +
  line("M-26 214L-58 172", "#b9803f", 6) +
  shape("M-72 222Q-76 190-52 182L-36 184L-44 190L-30 194L-41 199L-30 204Q-50 206-56 224Z", "#474a78") +
  line("M-65 206q2-11 12-14", "#8a8ec4") +
  repeat(6, (i) => dot(-40 + i * 16, 215 - (i % 2) * 2, 8, "#b6f03c")) +
  box(-57, 215, 114, 11, "#46506e", 5.5) +
  line("M-22 216v14M-12 216v6", "#b6f03c", 7) +
  ring(-14, 198, 4, "#d3ec78", 2) +
  star(0, 252, 10, GOLD);
