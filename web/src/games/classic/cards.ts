import { type Card, type ClassicRole, isSameCard, NIGHT_ORDER, sideOf } from "../../../../shared/classic/deck.ts";
import type { ClassicView, NightStep } from "../../../../shared/classic/view.ts";
import type { HuntingStyle } from "../../../../shared/modes.ts";
import { aCard, ROLE_NAMES } from "../../../../shared/roles.ts";
import type { IconName } from "../../art/icons.ts";

const POWERS: Record<ClassicRole, string> = {
  werewolf: "Each night, agree with your pack on a victim. By day, pass for a Villager.",
  doctor: "Each night, protect one player, even yourself. Never the same one twice running.",
  seer: "Each night, learn whether one other player is a Werewolf.",
  hunter: "When you die, by any cause, you may shoot one player.",
  villager: "Sleep through the night. By day, find the liars and vote them out.",
};

export const powerOf = (card: Card): string =>
  card.role === "write-in" ? card.text || "The moderator knows what this card does." : POWERS[card.role];

export const teamLine = (card: Card): string =>
  sideOf(card) === "wolves"
    ? "Wolf team: survive until you are as many as the rest."
    : "Village team: survive until the last Werewolf is dead.";

/** "a Werewolf", "the Seer". */
export const cardPhrase = (card: Card): string => (card.role === "write-in" ? `the ${card.name}` : aCard(card.role));

/** One of each kind of card, with the number of its copies. */
export const kindsIn = (deck: readonly Card[]): { card: Card; copies: number }[] =>
  deck
    .filter((card, index) => deck.findIndex((first) => isSameCard(first, card)) === index)
    .map((card) => ({ card, copies: deck.filter((other) => isSameCard(other, card)).length }));

export function stepName(step: NightStep): string {
  if (step.role === "write-in") return step.name;
  if (step.role === "dusk") return "Dusk";
  return step.role === "werewolf" ? "Werewolves" : ROLE_NAMES[step.role];
}

/** The cards that the night of `view.day` calls, in order: those with a copy that had not been shown by dusk. */
export function callsOf({ deck, deaths, day }: ClassicView, moderated: boolean): NightStep[] {
  const shown = deaths.filter((death) => death.day < day).map(({ card }) => card);
  const hidden = kindsIn(deck)
    .filter(({ card, copies }) => copies > shown.filter((other) => isSameCard(other, card)).length)
    .map(({ card }) => card);
  const printed = NIGHT_ORDER.filter((role) => hidden.some((card) => card.role === role)).map((role) => ({ role }));
  return [...printed, ...hidden.filter((card) => card.role === "write-in").filter(() => moderated)];
}

/** How each hunting style shows on a house. */
export const HUNTERS: Record<HuntingStyle, { name: string; icon: IconName; manner: string }> = {
  detective: { name: "Detective", icon: "lens", manner: "patient, and wants evidence." },
  avenger: { name: "Avenger", icon: "flame", manner: "quick, and follows the mob." },
};
