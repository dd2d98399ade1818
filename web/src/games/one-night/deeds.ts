import type { Learned } from "../../../../shared/one-night/learned.ts";
import type { OneNightResult } from "../../../../shared/one-night/view.ts";
import { aCard, ROLE_NAMES } from "../../../../shared/roles.ts";
import { at, type Seat } from "../../../../shared/seats.ts";
import type { NameOf } from "../../village/sentences.ts";
import type { Meeting } from "./night/findings.ts";

// The night as it really went, in the words that the result and the Battle report share.

/** "Seer", or "Doppelgänger-Seer" for a card that counts as another. */
export function finalCard({ final, roles }: OneNightResult, seat: Seat): string {
  const [card, role] = [at(final, seat), at(roles, seat)];
  return card === role ? ROLE_NAMES[card] : `${ROLE_NAMES[card]}-${ROLE_NAMES[role]}`;
}

/** `who` stands for the seat that acted, since the first sentence of a step also says what it was dealt. */
export function deedOf(news: Exclude<Learned, Meeting>, seat: Seat, who: string, name: NameOf): string {
  switch (news.kind) {
    case "center":
      return `${who} saw that center card ${news.card + 1} was ${aCard(news.role)}.`;
    case "saw":
      return `${who} looked at ${name(news.seat)} and saw ${aCard(news.role)}.`;
    case "robbed":
      return `${who} robbed ${name(news.seat)}.`;
    case "swapped":
      return `${who} swapped ${name(news.seats[0])} and ${name(news.seats[1])}.`;
    case "woke":
      return `${who} woke last and found ${aCard(news.role)} in hand.`;
    case "copied":
      return `${who} copied ${name(news.seat)}, ${aCard(news.role)}.`;
    case "drank":
      return `${who} took center card ${news.card + 1}.`;
    case "gave":
      return news.seat === seat
        ? `${who} took center card ${news.card + 1}.`
        : `${who} gave center card ${news.card + 1} to ${name(news.seat)}.`;
    case "skipped":
      return `${who} did nothing.`;
  }
}
