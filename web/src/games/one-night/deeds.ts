import type { Learned } from "../../../../shared/one-night/learned.ts";
import type { OneNightRole } from "../../../../shared/one-night/roles/index.ts";
import type { OneNightResult } from "../../../../shared/one-night/view.ts";
import { at, type Seat } from "../../../../shared/seats.ts";
import { roleName, t } from "../../language/words.ts";
import type { NameOf } from "../../village/sentences.ts";
import type { Meeting } from "./night/findings.ts";

// The night as it really went, in the words that the result and the Battle report share.

/** "Seer", or "Doppelgänger-Seer" for a card that counts as another. */
export function finalCard({ final, roles }: OneNightResult, seat: Seat): string {
  const [card, role] = [at(final, seat), at(roles, seat)];
  return card === role
    ? roleName(card)
    : t("{copier, card}-{role, card} [a card, and the role that it copied]", { copier: card, role });
}

/** The first sentence of a step also says what the seat was `dealt`. */
export function deedOf(news: Exclude<Learned, Meeting>, seat: Seat, nameOf: NameOf, dealt?: OneNightRole): string {
  const name = nameOf(seat);
  const target = "seat" in news ? nameOf(news.seat) : "";
  const number = "card" in news ? news.card + 1 : 0;
  const role = "role" in news ? news.role : "";
  // A card is given only after it has been seen, so giving never opens a step.
  if (news.kind === "gave" && news.seat !== seat) {
    return t("{name} gave center card {number} to {target}.", { name, number, target });
  }
  switch (news.kind) {
    case "center":
      return dealt
        ? t("{name}, {dealt, card, a}, saw that center card {number} was {role, card, a}.", {
            name,
            dealt,
            number,
            role,
          })
        : t("{name} saw that center card {number} was {role, card, a}.", { name, number, role });
    case "saw":
      return dealt
        ? t("{name}, {dealt, card, a}, looked at {target} and saw {role, card, a}.", { name, dealt, target, role })
        : t("{name} looked at {target} and saw {role, card, a}.", { name, target, role });
    case "robbed":
      return dealt
        ? t("{name}, {dealt, card, a}, robbed {target}.", { name, dealt, target })
        : t("{name} robbed {target}.", { name, target });
    case "swapped": {
      const [one, other] = [nameOf(news.seats[0]), nameOf(news.seats[1])];
      return dealt
        ? t("{name}, {dealt, card, a}, swapped {one} and {other}.", { name, dealt, one, other })
        : t("{name} swapped {one} and {other}.", { name, one, other });
    }
    case "woke":
      return dealt
        ? t("{name}, {dealt, card, a}, woke last and found {role, card, a} in hand.", { name, dealt, role })
        : t("{name} woke last and found {role, card, a} in hand.", { name, role });
    case "copied":
      return dealt
        ? t("{name}, {dealt, card, a}, copied {target}, {role, card, a}.", { name, dealt, target, role })
        : t("{name} copied {target}, {role, card, a}.", { name, target, role });
    case "drank":
    case "gave":
      return dealt
        ? t("{name}, {dealt, card, a}, took center card {number}.", { name, dealt, number })
        : t("{name} took center card {number}.", { name, number });
    case "skipped":
      return dealt ? t("{name}, {dealt, card, a}, did nothing.", { name, dealt }) : t("{name} did nothing.", { name });
  }
}
