import { type Card, type ClassicRole, isSameCard, NIGHT_ORDER, sideOf } from "../../../../shared/classic/deck.ts";
import type { ClassicView, NightStep } from "../../../../shared/classic/view.ts";
import type { HuntingStyle } from "../../../../shared/modes.ts";
import type { IconName } from "../../art/icons.ts";
import { roleName, t } from "../../language/words.ts";

export const cardName = (card: Card): string => (card.role === "write-in" ? card.name : roleName(card.role));

export function powerOf(card: Card): string {
  if (card.role === "write-in") return card.text || t("The moderator knows what this card does.");
  const powers: Record<ClassicRole, string> = {
    werewolf: t("Each night, agree with your pack on a victim. By day, pass for a Villager."),
    doctor: t("Each night, protect one player, even yourself. Never the same one twice running."),
    seer: t("Each night, learn whether one other player is a Werewolf."),
    hunter: t("When you die, by any cause, you may shoot one player."),
    villager: t("Sleep through the night. By day, find the liars and vote them out."),
  };
  return powers[card.role];
}

export const teamLine = (card: Card): string =>
  sideOf(card) === "wolves"
    ? t("Wolf team: survive until you are as many as the rest.")
    : t("Village team: survive until the last Werewolf is dead.");

/** One of each kind of card, with the number of its copies. */
export const kindsIn = (deck: readonly Card[]): { card: Card; copies: number }[] =>
  deck
    .filter((card, index) => deck.findIndex((first) => isSameCard(first, card)) === index)
    .map((card) => ({ card, copies: deck.filter((other) => isSameCard(other, card)).length }));

export function stepName(step: NightStep): string {
  if (step.role === "write-in") return step.name;
  if (step.role === "dusk") return t("Dusk");
  return step.role === "werewolf" ? roleName(step.role, "plural") : roleName(step.role);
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
export const signOf = (style: HuntingStyle): { name: string; icon: IconName } =>
  style === "detective" ? { name: t("Detective"), icon: "lens" } : { name: t("Avenger"), icon: "flame" };
