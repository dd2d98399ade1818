import { AMBER, CREAM, INK } from "../colors.ts";
import { crescent, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, shape, sheet } from "../paper.ts";

/** A hare, wide awake by candlelight. */
export default (): string =>
  box(-100, 0, 200, 280, "#1c4585") +
  dot(56, 176, 136, "#245aa0") +
  dot(56, 176, 92, "#3777b8") +
  crescent(-74, 32, 12, CREAM) +
  star(-80, 92, 5, CREAM) +
  star(78, 28, 6, CREAM) +
  place(
    -10,
    0,
    shape("M-34 104Q-56 50-30 16Q-2 48-8 100Z", "#ecdcc6") +
      shape("M-26 96Q-40 56-29 34Q-13 58-17 96Z", "#e8909a") +
      shape("M8 100Q4 56 30 38Q52 50 34 104Z", "#ecdcc6") +
      shape("M17 96Q15 66 29 52Q37 66 27 96Z", "#e8909a") +
      shape("M24 42Q38 30 56 46Q74 66 72 94Q42 78 24 42", "#fbf0dc") +
      sheet("M0 160H44Q72 196 76 280H0Z", "#9fc8e8") +
      both(line("M26 190q10 40 8 90M48 186q13 40 12 94", "#f4f6f0", 7)) +
      sheet("M0 176H42L30 206L0 196Z", "#fff") +
      dot(0, 216, 3.5, INK) +
      dot(0, 238, 3.5, INK) +
      sheet("M0 84Q40 84 48 126Q60 142 60 156L53 154Q46 188 0 188Z", "#fbf0dc", 4) +
      shape("M-10 88l3-14l7 9l8-12l3 17Z", "#fbf0dc") +
      both(
        oval(24, 134, 21, 22, "#a491c4") +
          line("M12 157q14 6 26-2", "#a491c4", 1.8) +
          dot(24, 127, 18.5, INK) +
          dot(24, 127, 16.5, "#fff") +
          dot(23, 128, 4.5, INK) +
          line("M39 124l-5 1M37 135l-5-2M11 135l4-2", "#e8606a", 1.2) +
          line("M12 100q12-1 24 7", "#7a6258", 3) +
          line("M26 166l26 4M24 171l22 10", "#a08878", 1.2),
      ) +
      fold("M0 153Q7 152 7 156L0 163Z", "#d9606e") +
      box(-5, 168, 10, 11, "#7a6258", 2) +
      box(-4, 168, 8, 10, "#fff", 1.5) +
      line("M0 162v15M-11 169q7 2 11-3q4 5 11 3", "#7a6258", 1.5),
  ) +
  dot(64, 162, 30, "#6fa3d6") +
  dot(64, 162, 21, "#fff0c0") +
  box(56, 178, 16, 40, "#fffaf0", 2) +
  line("M59 180v11M65 180v5", "#e6c992", 3) +
  shape("M64 142Q78 166 64 176Q50 166 64 142", AMBER) +
  shape("M64 158q6 12 0 17q-6-5 0-17", "#fff") +
  shape("M42 214H86Q82 226 64 226T42 214", AMBER) +
  oval(48, 227, 12, 8, "#fbf0dc");
