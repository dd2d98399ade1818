import { CREAM, GOLD, INK, SHADOW, TIMBER } from "../colors.ts";
import { both, box, dot, fold, line, oval, place, shape, sheet } from "../paper.ts";

const drop = (x: number, y: number): string => shape(`M${x} ${y}q8 11 0 12q-8-1 0-12`, "#4fb0ec");

/** A donkey who has had enough, before a hide on its frame. */
export default (): string =>
  box(-100, 0, 200, 280, "#5e3620") +
  both(
    line("M86 0V280M0 16H100", "#8a5630", 8) +
      line("M66 34L84 18M70 50L86 58M66 128L86 116M66 128L86 142M76 196L86 184M30 36L40 16", CREAM, 1.6),
  ) +
  sheet("M0 28Q16 26 24 34Q44 44 64 28L76 48Q60 70 68 100Q74 128 68 156Q66 180 82 194L72 226L0 250Z", "#dda15e") +
  fold("M0 44Q34 56 56 48Q50 76 57 104Q62 130 57 158Q56 186 66 202L0 240Z", "#efc485") +
  sheet("M0 168H32Q62 192 64 280H0Z", "#2f5a56") +
  sheet("M0 216H22V184H30L34 226L48 280H0Z", "#a8602c") +
  both(dot(26, 221, 3, GOLD) + line("M4 226h5M14 226h4M30 236l1 5M33 248l1 5M36 260l1 5", CREAM, 1.4)) +
  sheet("M24 80Q56 70 74 102Q88 130 80 162Q50 146 44 112L30 102Z", "#5f6480") +
  both(
    shape("M52 96Q74 108 75 146Q56 130 52 96", "#d9909a") +
      shape("M83 142Q83 153 80 162Q72 158 67 152Q77 152 83 142", "#2a2440"),
  ) +
  sheet("M0 70Q38 70 43 108Q46 134 33 160H0Z", "#8d92ab", 4) +
  sheet("M0 142Q26 142 35 162Q42 200 0 202Z", "#eee6dc", 3) +
  both(
    oval(22, 122, 15, 17, "#b9bccb") +
      dot(22, 121, 11.5, "#fff") +
      dot(21, 124, 6.6, INK) +
      dot(19, 124, 1.8, "#fff") +
      shape("M10 116Q22 102 34 116V123Z", "#5f6480") +
      line("M10 116L35 123", INK, 2.6) +
      line("M10 98q8 8 24 9", "#2a2440", 3.2) +
      line("M14 137q8 4 16-1", "#5f6480", 1.6) +
      place(15, 164, oval(0, 0, 3.8, 6.4, "#5f5877"), 1, -24),
  ) +
  line("M-17 189q17-14 34 0", INK, 2.6) +
  shape("M-20 78Q-16 60-4 62L0 54L6 62Q20 60 22 78L15 75L13 92L5 84L-1 102L-8 84L-15 90L-14 76Z", "#2a2440") +
  drop(-32, 130) +
  place(
    0,
    36,
    oval(1, 7, 34, 8, SHADOW) +
      dot(-14, -3, 12, "#a9b4cf") +
      dot(6, -7, 15, "#a9b4cf") +
      box(-35, -4, 70, 16, "#a9b4cf", 8) +
      line("M-2-12q4-6 11-5", "#eef4f8", 2.4),
  ) +
  drop(-30, 53) +
  drop(31, 52) +
  place(
    0,
    218,
    sheet("M0-6Q26-6 46-14V-3Q26 10 0 10Z", "#dfeef5") +
      fold("M0-6Q26-6 46-14V-9Q26 0 0 0Z", "#8793aa") +
      both(
        line("M48-9L72-19", TIMBER, 9) +
          place(58, -12, box(-9, -10, 18, 22, "#8d92ab", 7) + box(-9, -11, 18, 10, "#2a2440", 4), 1, -22),
      ),
  );
