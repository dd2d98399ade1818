import { AMBER, CREAM, GOLD, INK } from "../colors.ts";
import { rays, scallops, star } from "../motifs.ts";
import { both, box, dot, fold, line, oval, repeat, shape, sheet } from "../paper.ts";

/** An owlet at her first book, with a third eye that has only begun to open. */
export default (): string =>
  box(-100, 0, 200, 280, "#3aa0ea") +
  rays(0, 96, 16, 230, "#66bcf5") +
  both(star(74, 36, 8, GOLD) + star(82, 160, 5, CREAM)) +
  star(-36, 30, 5, CREAM) +
  sheet("M0 166H40Q64 200 56 280H0Z", "#6742b3") +
  sheet("M0 170H30Q42 210 34 280H0Z", "#e9dcfa") +
  line(scallops(-21, 192, 3, 14), "#a283d9") +
  shape("M-3 74Q-20 62-16 46Q-6 50-2 60Q-2 42 12 36Q14 52 7 64Q14 56 24 58Q18 70 6 74Z", "#53309a") +
  sheet(
    "M0 66Q24 66 38 75Q50 73 58 62Q63 78 57 92Q66 104 67 116L73 122L67 127L72 138L65 140Q58 182 0 184Z",
    "#7650c4",
    4,
  ) +
  sheet("M0 122Q12 101 34 103Q60 109 58 138Q52 170 0 178Z", "#e0a552") +
  fold("M0 129Q12 107 33 109Q54 114 52 138Q47 164 0 171Z", CREAM) +
  both(
    dot(26, 135, 17, INK) +
      dot(26, 135, 14.6, GOLD) +
      dot(25, 135, 11, INK) +
      oval(40, 156, 6.5, 4, "#f2a6a8") +
      line("M44 84q6-2 9-8", "#b79cf0"),
  ) +
  repeat(2, (i) => dot(-29 + i * 50, 130, 4.2, "#fff") + dot(-20 + i * 50, 140, 1.8, "#fff")) +
  sheet("M0 143Q8 145 7 151Q4 160 0 164Z", AMBER, 2) +
  sheet("M0 77Q14 78 23 91Q14 104 0 105Z", GOLD, 2) +
  fold("M0 81Q11 82 17 91Q11 100 0 101Z", "#fff") +
  dot(0, 92.5, 8, "#1f9aa0") +
  dot(0, 92, 4.4, INK) +
  fold("M0 81Q11 82 17 91Q8 92 0 92Z", "#53309a") +
  line("M-17 91q17 2 34 0", INK) +
  sheet("M0 206Q20 190 48 194L50 204H0Z", "#fffaf0") +
  sheet("M0 210L54 198V246L0 260Z", "#17727f") +
  box(-4, 209, 8, 51, "#0f4f5e", 2) +
  both(line("M10 213L48 204V242L10 252Z", GOLD, 1.4) + star(27, 222, 9, GOLD)) +
  both(
    shape("M50 178Q80 196 70 232Q56 238 44 230Q52 228 54 225Q44 222 42 214Q50 215 54 212Q48 206 50 178", "#53309a") +
      line("M64 202q2 10-4 16", "#b79cf0"),
  );
