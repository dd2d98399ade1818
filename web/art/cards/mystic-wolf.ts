import { BERRY, GOLD, INK } from "../colors.ts";
import { crescent, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, ring, shape, sheet } from "../paper.ts";

/** A white wolf who sees by the light of a crystal ball. */
export default (): string =>
  box(-100, 0, 200, 280, "#0b1626") +
  dot(0, 112, 104, "#0f2f42") +
  dot(0, 112, 80, "#14505e") +
  ring(0, 112, 80, GOLD, 1.4) +
  repeat(24, (i) => place(0, 112, i % 2 ? dot(0, -89, 1.8, GOLD) : star(0, -90, 6, GOLD), 1, i * 15)) +
  both(star(80, 24, 6, "#7ff5e0")) +
  sheet("M0 140H56Q88 180 94 280H0Z", "#a3233b") +
  both(shape("M60 150L82 186L44 240L20 190Z", "#dc5245") + line("M82 186L44 240V280", GOLD, 2.6)) +
  sheet("M0 170H46L42 280H0Z", "#211b45") +
  sheet(
    "M0 66Q14 65 23 70Q35 40 58 23Q70 56 61 90Q74 104 82 124L68 121Q76 134 77 151L64 144Q64 161 57 173L48 162Q34 186 0 194Z",
    "#b9c4e2",
    4,
  ) +
  both(shape("M33 74Q41 52 54 40Q60 64 53 85L49 74L44 81L42 70Z", "#4b4888") + ring(66, 76, 6, GOLD, 2.4)) +
  sheet(
    "M0 134L16 130Q42 132 57 111Q64 120 66 132L57 129Q60 140 58 151L51 144Q49 157 41 166L37 158Q28 182 0 190Z",
    "#fff",
    2,
  ) +
  fold("M0 70Q14 78 22 90Q22 104 11 118L0 130Z", "#4b4888") +
  crescent(0, 90, 11, GOLD, -45) +
  dot(0, 86, 3.4, "#7ff5e0") +
  both(
    shape("M9 127Q16 104 53 95Q47 130 9 127", INK) +
      shape("M15 123Q25 110 45 103Q40 124 15 123", "#5ff0d8") +
      oval(30, 115.5, 2.2, 5.5, "#fff") +
      line("M32 134l3 10M41 130l4 9", BERRY, 2.6) +
      line("M58 100l7 8", "#8f9cc4", 1.8),
  ) +
  sheet("M0 164H26Q24 196 0 200Z", "#8f9cc4", 2) +
  fold("M0 162H24Q21 191 0 194Z", "#4a0f2b") +
  both(shape("M9 172L14 189L20 170Z", "#fff")) +
  sheet("M0 116Q7 117 9 131Q13 144 23 154Q29 172 15 176Q5 176 0 170Z", "#dde3f2", 1.5) +
  fold("M0 116Q7 117 8 130L10 149H0Z", "#8f9cc4") +
  line("M-6 133q6-4 12 0M-7 140q7-4 14 0", "#4b4888", 1.6) +
  fold("M0 146Q14 145 14 152Q12 162 0 165Z", INK) +
  line("M0 164v6", INK) +
  line("M-7 150h6", "#7d79b8") +
  sheet("M0 244H18L26 264H0Z", GOLD) +
  dot(0, 225, 32, "#5ff0d844") +
  dot(0, 225, 27, "#2fc9c0") +
  dot(0, 224, 22, "#9cfbe6") +
  fold("M0 208Q12 209 18 219Q12 229 0 230Z", "#14505e") +
  dot(0, 219, 8, GOLD) +
  oval(0, 219, 2.2, 6.4, INK) +
  both(
    place(
      42,
      226,
      line("M8 8L22 44", "#a3233b", 26) +
        repeat(3, (i) => shape(`M-10 ${i * 8 - 11}l-10 4l10 3Z`, INK)) +
        oval(1, 0, 14, 14, "#dde3f2") +
        line("M-11-4h9M-11 4h9", "#8f9cc4", 1.6),
      1,
      8,
    ),
  );
