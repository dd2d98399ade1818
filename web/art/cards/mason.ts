import { CREAM, GOLD, INK, SHADOW, TIMBER } from "../colors.ts";
import { both, box, dot, fold, line, oval, place, repeat, shape, sheet } from "../paper.ts";

/** A beaver under a new arch, with a trowel and the next brick. */
export default (): string =>
  box(-100, 0, 200, 280, "#566078") +
  repeat(55, (i) =>
    box(
      -119 + (i % 5) * 48 + (Math.floor(i / 5) % 2) * 24,
      Math.floor(i / 5) * 26,
      45,
      23,
      i % 3 ? "#76829b" : "#8793aa",
      3,
    ),
  ) +
  dot(0, 122, 99, "#566078") +
  repeat(18, (i) => place(0, 122, shape("M-15-96H15L12-76H-12Z", i % 2 ? "#b4bccb" : "#ccd1d9"), 1, i * 20)) +
  dot(0, 122, 74, "#eef0e6") +
  sheet("M0 20H17L12 52H0Z", GOLD, 2) +
  sheet("M0 166H38Q68 190 70 280H0Z", "#2f5f9e") +
  sheet("M0 212H22V180H32L36 232L52 280H0Z", CREAM) +
  place(8, 238, box(-3, -10, 6, 22, "#c9482f") + shape("M-3-10L0-18L3-10Z", TIMBER), 1, 12) +
  sheet("M0 238H20V252Q20 262 0 264Z", "#e6c992", 2) +
  both(dot(28, 216, 3.5, GOLD) + dot(51, 90, 13, "#6e3a22") + dot(51, 91, 7, "#3d2018")) +
  sheet("M0 72Q44 72 53 112Q68 130 70 150L62 148L63 162L55 159Q40 188 0 188Z", "#9c5a30", 4) +
  fold("M0 130Q20 128 36 140Q54 152 46 168Q32 186 0 186Z", "#c4854c") +
  both(
    oval(25, 119, 10, 11, "#fff") +
      dot(24, 120, 6.6, INK) +
      dot(22, 117.5, 2.2, "#fff") +
      line("M16 103q10-6 21 1", "#3d2018", 3.6) +
      oval(47, 138, 7, 4.4, "#e07a5f"),
  ) +
  fold("M0 156H22Q18 178 0 180Z", "#4a0f2b") +
  sheet("M0 158H11V181Q11 185 7 185H0Z", "#fff", 2) +
  line("M0 164v20", "#c9a88c", 1.4) +
  sheet("M0 138Q24 134 31 151Q31 166 14 166Q4 166 0 160Z", "#f5dcb0", 2) +
  both(dot(17, 152, 1.2, TIMBER) + dot(23, 156, 1.2, TIMBER) + dot(15, 158, 1.2, TIMBER)) +
  fold("M0 133Q15 132 15 140Q12 150 0 152Z", INK) +
  line("M0 151v9", INK) +
  line("M-8 138h6", "#918aa3") +
  sheet("M0 54Q40 52 52 72Q54 82 44 88H0Z", "#c9482f") +
  sheet("M0 76Q32 76 47 88Q48 96 42 96Q22 89 0 90Z", "#e8704a") +
  oval(0, 54, 6, 3.5, "#e8704a") +
  both(line("M6 58Q20 62 26 74", "#a03226", 1.6)) +
  both(line("M52 252Q66 248 60 228", "#3f78bd", 20)) +
  place(
    -64,
    196,
    sheet("M0-50Q14-26 19-6L0 2Z", "#eef4f8") +
      shape("M0-50Q14-26 19-6L0 2Z", "#b4c4d8") +
      line("M0-16V12", "#46506e", 3.5) +
      line("M0 14V42", GOLD, 9) +
      repeat(3, (i) => oval(2, 18 + i * 6.5, 10, 4.2, "#9c5a30")),
    1,
    -12,
  ) +
  place(
    62,
    206,
    box(-22, -11, 48, 28, SHADOW, 2) +
      box(-24, -14, 48, 28, "#c9482f", 2) +
      box(-24, -14, 48, 9, "#e8704a", 2) +
      line("M-16 3h7M8 1h8", "#a03226") +
      repeat(3, (i) => oval(-7 + i * 7, 16, 4.2, 9, "#9c5a30")),
    1,
    -10,
  );
