import { CREAM, GOLD, INK, SHADOW } from "../colors.ts";
import { star } from "../motifs.ts";
import { both, box, dot, flip, line, oval, place, repeat, ring, shape } from "../paper.ts";

type Tones = readonly [dark: string, middle: string, light: string];

const AQUA: Tones = ["#0f6f86", "#22b5b8", "#9cebd9"];
const ROSE: Tones = ["#a82462", "#f2609a", "#ffc2cc"];

const ground = ([, middle, light]: Tones): string =>
  box(0, 0, 100, 280, middle) +
  shape("M0-22L130 122L0 266Z", `${light}77`) +
  shape("M0 12L100 122L0 232Z", light) +
  star(76, 32, 8, CREAM);

const TAIL = "M-44 262Q-88 250-85 208C-83 180-52 180-52 202C-52 214-68 216-68 205";
const HEAD = "M0 36Q14 40 24 62Q36 84 52 94Q68 122 64 148Q44 182 0 192Z";

const half = ([dark, middle, light]: Tones): string =>
  shape("M0 168H30Q56 196 58 280H0Z", dark) +
  shape("M0 180H18Q32 220 28 280H0Z", light) +
  repeat(5, (i) => line(`M1 ${210 + i * 14}q14 0 ${23 + i}-4`, middle, 2)) +
  repeat(4, (i) => dot(38 + i * 2, 208 + i * 18, 3.4, middle)) +
  repeat(5, (i) => place(8 + i * 8.5, 43 + i * 12, shape("M-6-4L11-7L4 11Z", GOLD))) +
  place(0, 4, shape(HEAD, SHADOW)) +
  shape(HEAD, dark) +
  shape("M0 48Q10 54 17 70Q28 92 46 102Q62 124 59 146Q40 174 0 182Z", middle) +
  shape("M0 170Q36 168 60 144Q46 178 0 187Z", light) +
  shape("M0 62L12 80L0 74ZM0 80L19 98L0 92ZM0 98L13 114L0 110Z", light) +
  dot(43, 123, 27, SHADOW) +
  dot(44, 119, 27, dark) +
  dot(44, 119, 23.5, middle) +
  ring(44, 119, 18.5, light, 2.6) +
  line("M1 170Q36 168 57 149", INK, 2.6) +
  oval(7, 152, 1.8, 2.8, dark) +
  dot(22, 148, 2.6, light) +
  dot(30, 154, 2, light);

const eye = (x: number, y: number): string =>
  dot(x, y, 12.5, INK) + dot(x, y, 10.5, GOLD) + dot(x, y, 6.4, INK) + dot(x - 2.5, y - 2.5, 2.2, "#fff");

/** A chameleon with a looking glass, halfway into someone else's colors. */
export default (): string =>
  ground(AQUA) +
  flip(ground(ROSE)) +
  line(TAIL, AQUA[0], 12) +
  line(TAIL, AQUA[1], 4) +
  half(ROSE) +
  flip(half(AQUA)) +
  eye(-48, 114) +
  eye(47, 123) +
  line("M42 256Q58 252 57 232", ROSE[1], 13) +
  place(
    64,
    192,
    oval(2, 3, 21, 26, SHADOW) +
      line("M0 24V58", GOLD, 7) +
      both(dot(5, -26, 4, GOLD)) +
      dot(0, -30, 4, GOLD) +
      oval(0, 0, 21, 26, GOLD) +
      oval(0, 0, 16, 21, "#dfeef5") +
      line("M-9 2L4-13M-6 11L9-6", "#fff", 3.5) +
      repeat(2, (i) => oval(0, 33 + i * 8, 10, 4.6, ROSE[2])),
    1,
    12,
  );
