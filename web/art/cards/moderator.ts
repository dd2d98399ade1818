import { AMBER, CREAM, GOLD, INK, SHADOW, TIMBER } from "../colors.ts";
import { rays, star } from "../motifs.ts";
import { both, box, dot, fold, line, place, shape, sheet } from "../paper.ts";

/** A rooster with a bell: he says when the night is over. */
export default (): string =>
  box(-100, 0, 200, 280, "#7a4690") +
  dot(0, 170, 150, "#b45a8c") +
  dot(0, 170, 122, "#e57d7c") +
  rays(0, 170, 18, 200, "#ffcf8733") +
  dot(0, 150, 88, "#ffcf87") +
  both(star(76, 30, 6, CREAM)) +
  sheet("M0 176H40Q72 198 76 280H0Z", "#1f5560") +
  both(line("M52 222q8 16 6 34M64 226q6 14 5 30", "#2b8a94")) +
  sheet("M0 140H46Q58 176 68 204L52 198L52 222L36 210L30 236L15 220L0 244Z", "#d9822b") +
  sheet("M0 130H44Q50 164 56 186L42 182L39 204L25 194L16 216L0 202Z", "#f5b845") +
  sheet("M0 26Q13 26 13 46Q20 34 30 40Q38 48 27 62Q38 58 41 68Q42 80 24 88H0Z", "#d93a3f") +
  line("M0 40V66M-20 52l8 18M20 52l-8 18", "#f0707a", 2.2) +
  sheet("M0 72Q42 72 48 116Q50 144 52 162L40 157L36 176L22 168L0 186Z", "#fffaf0", 4) +
  fold("M0 68H13Q12 88 0 98Z", "#d93a3f") +
  both(
    shape("M8 126Q10 100 28 100Q44 104 41 122Q36 140 10 144Z", "#e8605a") +
      dot(25, 119, 10.5, "#fff") +
      dot(24, 120, 6.2, INK) +
      dot(22, 117.5, 2.1, "#fff") +
      line("M14 103q12-8 24-1", INK, 3),
  ) +
  sheet("M0 148H12Q24 170 17 184Q8 194 1 180Z", "#d93a3f", 2) +
  fold("M0 138H15Q11 162 0 167Z", AMBER) +
  fold("M0 140H11Q8 156 0 160Z", "#4a0f2b") +
  sheet("M0 120Q10 124 18 138Q8 143 0 153Z", GOLD, 1.5) +
  both(dot(5, 131, 1.3, "#b8691f")) +
  place(
    -64,
    196,
    line("M0-18V-38", TIMBER, 7) +
      dot(0, 22, 5, TIMBER) +
      sheet("M0-20Q14-20 15 0Q15 10 22 15V19H0Z", GOLD, 2) +
      line("M-15 10H15", AMBER, 2.4) +
      line("M-8-8q1-6 5-7", "#fff", 2.4),
    1,
    16,
  ) +
  line("M-86 168q-4 6-4 13", CREAM, 2.4) +
  place(
    62,
    208,
    box(-16, -22, 34, 46, SHADOW) +
      box(-17, -24, 34, 44, CREAM) +
      line("M-10-12H10M-10-4H10M-10 4H3", "#b9803f") +
      line("M-19-24H19M-19 20H19", "#e6c992", 7),
    1,
    10,
  );
