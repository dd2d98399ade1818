import type { SpeechContext } from "../../../../../shared/claims/facts.ts";
import type { OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import { aCard, ROLE_NAMES } from "../../../../../shared/roles.ts";
import { otherSeats } from "../../../../../shared/seats.ts";
import { askCard, askSeat, type Chip, type Question, stanceChips } from "../../../village/phrases.ts";

/** Every story that a card of this deck can tell. It knows no secret, so a lie takes the same taps as the truth. */
export function claimsFor(deck: readonly OneNightRole[], setting: SpeechContext): Question {
  const cards = [...new Set(deck)];
  const others = otherSeats(setting.names.length, setting.speaker);
  const either = (ask: string, ...chips: Chip[]): Question => ({ ask, chips });
  const nothing = (claim: string): Chip => ({ label: "Did nothing", next: () => `${claim} I did nothing.` });
  const orNothing = (claim: string, { ask, chips }: Question): Question => either(ask, ...chips, nothing(claim));

  const stories: Partial<Record<OneNightRole, (claim: string) => string | Question>> = {
    werewolf: (claim) => {
      const { ask, chips } = askSeat(
        "Who woke with you?",
        others,
        setting,
        (name) => `${claim} My partner was ${name}.`,
      );
      const peek = (): Question =>
        askCard("What was in the center?", cards, (card) => `${claim} I saw ${aCard(card)} in the center.`);
      return either(ask, ...chips, { label: "Nobody", next: peek });
    },
    seer: (claim) => {
      const { ask, chips } = askSeat("Whose card did you see?", others, setting, (name) =>
        askCard("What was it?", cards, (card) => `${claim} I checked ${name} and saw ${aCard(card)}.`),
      );
      const peek = (): Question =>
        askCard("The first center card?", cards, (one) =>
          askCard(
            "And the second?",
            cards,
            (other) => `${claim} I saw ${aCard(one)} and ${aCard(other)} in the center.`,
          ),
        );
      return either(ask, ...chips, { label: "The center", next: peek }, nothing(claim));
    },
    robber: (claim) =>
      orNothing(
        claim,
        askSeat("Whom did you rob?", others, setting, (name) =>
          askCard(
            "What did you take?",
            cards.filter((card) => card !== "robber"),
            (card) => `${claim} I robbed ${name}, and now I am ${aCard(card)}.`,
          ),
        ),
      ),
    troublemaker: (claim) =>
      orNothing(
        claim,
        askSeat("Whose card did you swap?", others, setting, (first, seat) =>
          askSeat(
            "With whose?",
            others.filter((other) => other !== seat),
            setting,
            (second) => `${claim} I swapped ${first} and ${second}.`,
          ),
        ),
      ),
    insomniac: (claim) => askCard("What did you wake up as?", cards, (card) => `${claim} I woke up as ${aCard(card)}.`),
  };

  return either(
    "Claim a card, true or not, or name a player",
    ...cards.map((card) => ({
      label: ROLE_NAMES[card],
      card,
      next: () => (stories[card] ?? String)(`I was ${aCard(card)}.`),
    })),
    ...stanceChips(others, setting),
  );
}
