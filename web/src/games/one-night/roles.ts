import type { OneNightRole } from "../../../../shared/one-night/deck.ts";
import { teamOf } from "../../../../shared/one-night/verdict.ts";
import { pluralOf, ROLE_NAMES, type Role } from "../../../../shared/roles.ts";

export const POWERS: Record<OneNightRole, string> = {
  werewolf: "Meet the other Werewolf. If you are alone, look at one center card.",
  seer: "Look at one other player’s card, or at two center cards.",
  robber: "Swap cards with another player, and see the one you took.",
  troublemaker: "Swap two other players’ cards, unseen.",
  insomniac: "Wake last, and see which card you ended with.",
  villager: "Sleep through the night. By day, listen for the lie.",
};

export const teamLine = (card: OneNightRole): string =>
  `${teamOf(card) === "wolves" ? "Wolf" : "Village"} team, unless your card moves tonight.`;

/** A night step is named after whoever it calls. */
export const stepName = (card: Role): string => (card === "werewolf" ? pluralOf(card) : ROLE_NAMES[card]);
