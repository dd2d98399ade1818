import { BERRY, CREAM, GOLD, INK, SHADOW, TIMBER } from "../colors.ts";
import { rays, sprig } from "../motifs.ts";
import { both, box, dot, each, fold, line, oval, place, repeat, shape, sheet } from "../paper.ts";

/** A sheep with a pitchfork. */
export default (): string =>
  box(-100, 0, 200, 280, "#8fd0c8") +
  rays(0, 130, 14, 220, "#b5e2cf") +
  oval(-60, 250, 130, 66, "#86b04f") +
  oval(70, 262, 120, 66, "#5c9346") +
  line("M75 280V84", TIMBER, 6) +
  line("M64 44V72q0 12 11 12t11-12V44M75 38v46", "#46506e", 4.5) +
  place(-78, 232, sprig("#f2b53e", 6), 1, -6) +
  sheet("M0 170H34Q62 196 62 280H0Z", "#fffaf0") +
  sheet("M0 226H26V196H37L42 236L56 280H0Z", "#3a63a8") +
  both(dot(30, 234, 4, GOLD)) +
  sheet("M0 172H38Q30 204 0 222Z", BERRY) +
  both(dot(10, 202, 2, CREAM) + dot(22, 194, 2, CREAM)) +
  dot(0, 212, 2, CREAM) +
  each(
    [
      ["#d9c9ac", 4],
      ["#fffaf0", 0],
    ] as const,
    ([wool, drop]) =>
      dot(0, 120 + drop, 50, wool) + repeat(12, (i) => place(0, 120 + drop, dot(0, -47, 17, wool), 1, i * 30)),
  ) +
  both(
    shape("M28 104Q58 96 74 124Q48 138 28 120Z", "#5a4150") + shape("M40 111Q55 108 65 122Q50 126 40 116Z", "#e8909a"),
  ) +
  sheet("M0 90Q34 90 34 126Q32 176 0 178Z", "#5a4150") +
  oval(0, 160, 20, 16, "#7d5e6a") +
  both(
    oval(16, 128, 8, 9, "#fff") +
      dot(15, 129, 5.2, INK) +
      dot(13.5, 127, 1.8, "#fff") +
      oval(25, 144, 5.5, 3.5, "#d9787e") +
      line("M44 150q8 0 6 7t-9 2M40 78q8-2 9 5", "#d9c9ac"),
  ) +
  fold("M0 149Q8 148 8 152L0 159Z", "#f2a6a8") +
  line("M0 158v4M-10 162q5 7 10 0q5 7 10 0", INK) +
  repeat(5, (i) => dot(-28 + i * 14, 101 - Math.abs(i - 2) * 3, 12, SHADOW)) +
  repeat(5, (i) => dot(-28 + i * 14, 98 - Math.abs(i - 2) * 3, 12.5, "#fffaf0")) +
  line("M-8 84q2-9 10-6t0 10", "#d9c9ac") +
  line("M48 214Q58 228 72 212", "#fffaf0", 19) +
  oval(75, 208, 10, 9, "#5a4150") +
  line("M77 208h7", INK, 1.5);
