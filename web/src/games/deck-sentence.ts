import type { Role } from "../../../shared/roles.ts";
import { language } from "../language/current.ts";
import { roleName, t } from "../language/words.ts";

type Listed = { role: Role } | { role: "write-in"; name: string };

const nameOf = (card: Listed): string => (card.role === "write-in" ? card.name : roleName(card.role));

/** "2 Werewolves, Seer, 3 Villagers". A typed name has no known plural, so it is "Cupid × 2". */
export function listCards(cards: readonly Listed[]): string {
  const counted = [...new Map(cards.map((card) => [nameOf(card), card.role]))].map(([name, role]) => {
    const count = cards.filter((card) => nameOf(card) === name).length;
    if (count === 1) return name;
    if (role === "write-in") return `${name}\u00a0×\u00a0${count}`;
    return t("{count}\u00a0{role, card, plural} [two or more cards of a deck]", { count, role });
  });
  return new Intl.ListFormat(language(), { style: "narrow" }).format(counted);
}
