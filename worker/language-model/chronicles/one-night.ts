import type { Learned } from "../../../shared/one-night/learned.ts";
import type { OneNightReport } from "../../../shared/one-night/report.ts";
import { ROLE_NAMES } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { Chronicler } from "../prose.ts";

function deed(learned: Learned, nameOf: (seat: Seat) => string): string {
  switch (learned.kind) {
    case "partner":
      return `woke and was shown ${nameOf(learned.seat)}`;
    case "alone":
      return "woke and was shown nobody";
    case "center":
      return `saw a ${ROLE_NAMES[learned.role]} card in the center`;
    case "saw":
      return `saw the ${ROLE_NAMES[learned.role]} card of ${nameOf(learned.seat)}`;
    case "robbed":
      return `took the ${ROLE_NAMES[learned.role]} card from ${nameOf(learned.seat)}`;
    case "swapped":
      return `swapped the cards of ${learned.seats.map(nameOf).join(" and ")}`;
    case "woke":
      return `woke up as the ${ROLE_NAMES[learned.role]}`;
    case "copied":
      return `copied the ${ROLE_NAMES[learned.role]} card of ${nameOf(learned.seat)}`;
    case "drank":
      return "took a card from the center, unseen";
    case "gave":
      return `gave a center card to ${nameOf(learned.seat)}`;
    case "skipped":
      return "did nothing";
  }
}

export const oneNightChronicler: Chronicler<OneNightReport> = {
  events: ({ night, result }, nameOf) => [
    ...result.dealt.map((card, seat) => `${nameOf(seat)} was dealt the ${ROLE_NAMES[card]}.`),
    ...night.flatMap((step) =>
      step.kind === "woke" ? step.learned.map((each) => `At night ${nameOf(step.seat)} ${deed(each, nameOf)}.`) : [],
    ),
    ...result.ballots.map(
      ({ target }, seat) =>
        `${nameOf(seat)}, by then the ${ROLE_NAMES[at(result.roles, seat)]}, voted for ${nameOf(target)}.`,
    ),
    `Eliminated: ${result.eliminated.map(nameOf).join(" and ") || "nobody"}.`,
    `The ${result.winner} won.`,
  ],
};
