import { CREAM, GOLD } from "../colors.ts";
import { crescent, sprig, star } from "../motifs.ts";
import { both, box, dot, fold, place, repeat, sheet } from "../paper.ts";

/** A cottage in the cup of the moon. */
export default (): string =>
  box(-100, 0, 200, 280, "#2b2a70") +
  dot(0, 140, 78, "#37378a") +
  dot(0, 140, 62, "#1f1d55") +
  `<rect x="-83" y="17" width="166" height="246" rx="6" fill="none" stroke="${GOLD}" stroke-width="2"/>` +
  [0, 180]
    .map((turn) =>
      place(
        0,
        140,
        star(0, -98, 13, GOLD) + both(place(16, -88, sprig("#7c7fd0", 4), 1, 82) + star(68, -108, 5, GOLD)),
        1,
        turn,
      ),
    )
    .join("") +
  repeat(24, (i) => place(0, 140, dot(0, -70, 2, GOLD), 1, i * 15)) +
  fold("M0 106L19 126V168H0Z", CREAM) +
  sheet("M0 94Q10 114 28 128L22 134L0 114Z", "#dc5245", 2) +
  fold("M0 132q7 0 7 8v12H0Z", "#2b2a70") +
  crescent(0, 140, 54, GOLD, -45);
