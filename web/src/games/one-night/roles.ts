import { cardOf, type OneNightRole } from "../../../../shared/one-night/roles/index.ts";
import type { StepName } from "../../../../shared/one-night/steps.ts";
import { teamOf } from "../../../../shared/one-night/verdict.ts";
import { pluralOf, ROLE_NAMES } from "../../../../shared/roles.ts";

export const POWERS: Record<OneNightRole, string> = {
  doppelganger: "Look at another player’s card, and become that role.",
  werewolf: "Meet the other Werewolf. If you are alone, look at one center card.",
  minion: "See who the wolves are. They do not see you. You win with them, even if you fall.",
  mason: "Meet the other Mason, or learn that there is none.",
  seer: "Look at one other player’s card, or at two center cards.",
  robber: "Swap cards with another player, and see the one you took.",
  troublemaker: "Swap two other players’ cards, unseen.",
  drunk: "Exchange your card with a center card, unseen.",
  insomniac: "Wake last, and see which card you ended with.",
  hunter: "Sleep. If you are eliminated, the player you voted for goes with you.",
  tanner: "Sleep. You win only by being eliminated.",
  villager: "Sleep through the night. By day, listen for the lie.",
};

export const teamLine = (card: OneNightRole): string =>
  `${teamOf(card) === "wolves" ? "Wolf" : "Village"} team, unless your card moves tonight.`;

/** A night step is named after whoever it calls. */
export function stepName(step: StepName): string {
  if (step === "everyone") return "Everyone";
  return cardOf(step).copies > 1 ? pluralOf(step) : ROLE_NAMES[step];
}
