import type { SpeechContext } from "../../../shared/claims/facts.ts";
import { hear } from "../../../shared/claims/hear.ts";
import { ROLE_NAMES, type Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";

export interface Chip {
  label: string;
  card?: Role;
  seat?: Seat;
  /** A finished sentence, or the next thing to pick. */
  next(): string | Question;
}

export interface Question {
  ask: string;
  chips: Chip[];
}

/** How a sentence names a seat: by name, unless the name would be misheard, as "Seer" or "Nobody" would. */
function mention(seat: Seat, setting: SpeechContext): string {
  const name = at(setting.names, seat);
  const [fact, more] = hear(`I vote for ${name}.`, setting);
  const isPlain = !setting.roles.some((role) => name.toLowerCase().includes(role));
  return isPlain && !more && fact?.kind === "accuses" && fact.seat === seat ? name : `seat ${seat + 1}`;
}

export const askSeat = (
  ask: string,
  seats: readonly Seat[],
  setting: SpeechContext,
  next: (name: string, seat: Seat) => string | Question,
): Question => ({
  ask,
  chips: seats.map((seat) => ({
    label: at(setting.names, seat),
    seat,
    next: () => next(mention(seat, setting), seat),
  })),
});

export const askCard = (ask: string, cards: readonly Role[], next: (card: Role) => string | Question): Question => ({
  ask,
  chips: cards.map((card) => ({ label: ROLE_NAMES[card], card, next: () => next(card) })),
});

/** What can be said of another seat in any game. */
export const stanceChips = (others: readonly Seat[], setting: SpeechContext): Chip[] => [
  { label: "Accuse", next: () => askSeat("Accuse whom?", others, setting, (name) => `I vote for ${name}.`) },
  { label: "Trust", next: () => askSeat("Trust whom?", others, setting, (name) => `I trust ${name}.`) },
  { label: "Ask", next: () => askSeat("Ask whom?", others, setting, (name) => `${name}, what is your role?`) },
];
