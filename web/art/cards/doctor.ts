import { BERRY, CREAM, GOLD, INK, SHADOW } from "../colors.ts";
import { sprig, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, ring, shape, sheet } from "../paper.ts";

/** A badger with a head mirror and a remedy. */
export default (): string =>
  box(-100, 0, 200, 280, "#17727f") +
  dot(0, 122, 110, "#2291a0") +
  dot(0, 122, 88, "#5cbcbd") +
  both(place(74, 34, box(-3.5, -11, 7, 22, CREAM, 1.5) + box(-11, -3.5, 22, 7, CREAM, 1.5), 0.9, 10)) +
  place(-80, 236, sprig("#bfe3a0", 6), 1, -4) +
  sheet("M0 166H36Q68 186 72 280H0Z", "#fffaf0") +
  fold("M0 170H26L0 246Z", "#2f7f6d") +
  both(shape("M26 170L44 182L34 200L40 208L0 250Z", "#e6dcc8")) +
  sheet("M0 192L18 184V206L0 199Z", BERRY, 2) +
  dot(0, 196, 5, "#dc5245") +
  line("M-36 176Q-52 204-38 218", "#46506e", 4.5) +
  dot(-36, 220, 10, "#46506e") +
  dot(-36, 220, 6.5, "#c9d6e6") +
  both(dot(54, 84, 18, CREAM) + dot(53, 86, 11, "#2a2440")) +
  sheet("M0 62Q42 62 58 94Q72 116 78 142L68 139L70 154L59 151Q38 186 0 190Z", "#fffaf0", 4) +
  fold("M0 170Q40 166 68 128L78 142L68 139L70 154L59 151Q38 186 0 190Z", "#d9d0d4") +
  both(
    shape("M14 64Q36 66 48 80Q60 104 52 128Q42 150 17 162Q11 140 12 120Q17 92 14 64", "#2a2440") +
      oval(31, 122, 10, 10.5, "#fff") +
      dot(30, 123, 6.4, INK) +
      dot(28, 120.5, 2.2, "#fff") +
      line("M22 105q9-6 19 0", "#918aa3", 2.6) +
      oval(54, 139, 6.5, 4.2, "#f2a6a8") +
      ring(31, 123, 16, GOLD, 2.4),
  ) +
  line("M-15 121q15-9 30 0", GOLD, 2.4) +
  sheet("M0 134Q12 136 22 160Q22 182 0 184Z", "#fffaf0", 2) +
  fold("M0 147Q14 146 14 154Q11 163 0 165Z", INK) +
  line("M-7 151h6", "#918aa3") +
  line("M0 164v5M-12 169q6 7 12 0q6 7 12 0", INK, 2.2) +
  sheet("M0 70Q34 70 52 84L56 93Q32 80 0 80Z", BERRY, 2) +
  dot(0, 69, 22, SHADOW) +
  dot(0, 66, 22, GOLD) +
  dot(0, 66, 17, "#dfeef5") +
  line("M-11 62q2-7 9-8", "#fff", 3.5) +
  dot(0, 66, 4, "#46506e") +
  place(
    64,
    200,
    dot(2, 7, 21, SHADOW) +
      box(-6, -36, 12, 10, "#b9803f", 2) +
      box(-7, -28, 14, 18, "#dfeef5") +
      box(-10, -30, 20, 5, "#fff", 2) +
      dot(0, 4, 21, "#dfeef5") +
      shape("M-17 0Q-8-5 0 0T17 0A17.5 17.5 0 1 1-17 0", "#dc5245") +
      line("M0 4v12M-6 10H6", CREAM, 3.6) +
      oval(-3, 27, 14, 8, "#2a2440"),
    1,
    10,
  ) +
  star(84, 158, 6, "#fff");
