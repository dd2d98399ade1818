import { BERRY, CREAM, GOLD, INK } from "../colors.ts";
import { crescent } from "../motifs.ts";
import { both, box, dot, fold, line, oval, place, repeat, shape, sheet } from "../paper.ts";

const miniCard = (): string =>
  box(-15, -21, 30, 42, CREAM, 4) + box(-12, -18, 24, 36, "#2b2a70", 2) + crescent(0, -3, 8, GOLD, -45);

/** A frog in a jester's cap, with a card in each hand. */
export default (): string =>
  box(-100, 0, 200, 280, "#e8822e") +
  repeat(35, (i) => place(-100 + (i % 5) * 50, Math.floor(i / 5) * 70, shape("M0-35L25 0L0 35L-25 0Z", "#f5a63e"))) +
  sheet("M0 176H34Q56 210 54 280H0Z", "#3a2a7a") +
  shape("M0 176H34Q56 210 54 280H0Z", BERRY) +
  dot(0, 236, 5, GOLD) +
  dot(0, 258, 5, GOLD) +
  sheet("M0 168H44L66 196L42 196L42 216L20 204L0 224Z", CREAM) +
  shape("M-26 104Q-30 60-58 58Q-70 58-76 70Q-76 28-42 28Q-8 32 4 76V104Z", BERRY) +
  shape("M26 104Q30 60 58 58Q70 58 76 70Q76 28 42 28Q10 32 0 70V104Z", "#3a2a7a") +
  both(dot(76, 75, 8, CREAM) + line("M76 78v4", INK, 1.6)) +
  sheet("M0 104H14Q18 84 37 84Q60 86 59 114Q74 128 72 148Q66 186 0 188Z", "#3f9448", 4) +
  fold("M0 160Q44 160 68 143Q66 182 0 187Z", "#cfe38a") +
  fold("M0 94Q8 94 16 96L14 107Q6 105 0 105Z", GOLD) +
  both(dot(37, 108, 16, CREAM) + oval(55, 134, 8, 5, "#f08a6a") + oval(7, 130, 1.8, 2.6, "#1d5432")) +
  dot(-33, 109, 8.5, INK) +
  dot(-36, 105, 2.8, "#fff") +
  dot(40, 111, 8, INK) +
  shape("M20 108A17 17 0 0 1 54 104Z", "#2c7a3c") +
  line("M20 108L54 104", INK, 2.6) +
  shape("M-54 143Q0 160 56 139Q40 176 0 176Q-36 176-54 143", "#4a0f2b") +
  shape("M-18 173Q0 156 24 171Q2 180-18 173", "#f0707a") +
  line("M-58 146l6-6M53 136l7 6", "#1d5432", 2.6) +
  both(
    line("M44 250Q66 252 66 226", "#3f9448", 11) +
      place(70, 196, miniCard(), 1.1, 14) +
      line("M65 227L54 213M66 226L66 211M67 227L77 217", "#58b055", 4.5) +
      dot(54, 213, 3.8, "#8fd06a") +
      dot(66, 211, 3.8, "#8fd06a") +
      dot(77, 217, 3.8, "#8fd06a"),
  );
