import { AMBER, CREAM, GOLD, INK } from "../colors.ts";
import { crescent, rays, scallops, star } from "../motifs.ts";
import { both, box, dot, fold, line, place, repeat, shape, sheet } from "../paper.ts";

/** An owl with a third eye. */
export default (): string =>
  box(-100, 0, 200, 280, "#53309a") +
  rays(0, 82, 16, 230, "#6742b3") +
  both(star(78, 34, 8, GOLD) + star(84, 132, 6, CREAM) + star(34, 30, 5, CREAM)) +
  sheet("M0 54Q28 52 42 61Q58 56 70 38Q76 66 63 86Q74 112 66 146Q86 190 80 280H0Z", "#2a1c5c") +
  sheet("M0 150H48Q60 200 48 280H0Z", "#d9c4f2") +
  repeat(5, (i) => line(scallops(-42 + (i % 2) * 7, 186 + i * 18, 6 - (i % 2), 14), "#a283d9")) +
  sheet("M0 112Q14 88 38 91Q66 98 63 132Q58 168 0 182Z", "#e0a552") +
  fold("M0 119Q14 95 37 98Q59 104 56 132Q52 161 0 174Z", CREAM) +
  both(
    repeat(9, (i) => place(28, 129, line("M0-20v-5", "#e6c992", 1.6), 1, -20 + i * 26)) +
      line("M14 127q14 15 29 0", INK, 4) +
      line("M19 133l-3 6M28 136v7M38 133l3 6", INK, 2.2) +
      line("M50 68q8-4 13-12M52 77q7-3 11-8", "#8462cc"),
  ) +
  sheet("M0 132Q9 136 8 144Q5 156 0 162Z", AMBER, 2) +
  sheet("M0 63Q18 64 31 81Q18 98 0 99Z", GOLD, 2) +
  fold("M0 68Q14 69 24 81Q14 93 0 94Z", "#fff") +
  dot(0, 81, 11.5, "#1f9aa0") +
  dot(0, 81, 6, INK) +
  dot(-4, 77, 2.6, "#fff") +
  dot(0, 206, 29, "#2a1c5c") +
  crescent(0, 206, 22, GOLD, -45) +
  star(0, 199, 9, "#fff") +
  both(
    shape(
      "M66 144Q96 196 76 250Q46 256 18 230Q32 232 40 229Q28 224 24 214Q36 219 46 216Q38 210 36 200Q58 198 66 144",
      "#3b2880",
    ) + line("M72 178q2 24-16 32M77 204q-4 18-22 21M74 230q-8 10-24 8", "#a283d9"),
  );
