import type { SpeechContext } from "../../../../../shared/claims/facts.ts";
import { type ClassicRole, rolesIn } from "../../../../../shared/classic/deck.ts";
import type { ClassicView } from "../../../../../shared/classic/view.ts";
import { aCard, ROLE_NAMES } from "../../../../../shared/roles.ts";
import { otherSeats } from "../../../../../shared/seats.ts";
import { askSeat, type Chip, type Question, stanceChips } from "../../../village/phrases.ts";

/** What can be claimed with this deck. It knows no secret, so a lie takes the same taps as the truth. */
export function claimsFor(view: Pick<ClassicView, "deck" | "living">, setting: SpeechContext): Question {
  const others = otherSeats(setting.names.length, setting.speaker);
  const living = others.filter((seat) => view.living.includes(seat));
  const orUnsaid = (claim: string, { ask, chips }: Question): Question => ({
    ask,
    chips: [...chips, { label: "Not saying", next: () => claim }],
  });
  const finding = (said: string): Question => ({
    ask: "What did you learn?",
    chips: [
      { label: "A Werewolf", card: "werewolf", next: () => `${said} a Werewolf.` },
      { label: "Not a Werewolf", card: "villager", next: () => `${said} not a Werewolf.` },
    ],
  });

  function story(role: ClassicRole): string | Question {
    const claim = `I am ${aCard(role)}.`;
    if (role === "seer") {
      const checked = (name: string): Question => finding(`${claim} I checked ${name}, and ${name} is`);
      return orUnsaid(claim, askSeat("Whom did you check?", others, setting, checked));
    }
    if (role !== "doctor") return claim;
    const guarded = (name: string): string => `${claim} I protected ${name}.`;
    return orUnsaid(claim, askSeat("Whom did you protect?", others, setting, guarded));
  }

  const cards = rolesIn(view.deck).map((card): Chip => ({ label: ROLE_NAMES[card], card, next: () => story(card) }));
  return { ask: "Claim a card, true or not, or name a player", chips: [...cards, ...stanceChips(living, setting)] };
}
