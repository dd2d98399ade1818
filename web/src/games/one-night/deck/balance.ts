import { canTell } from "../../../../../shared/one-night/retrace.ts";
import { isWolf, type OneNightRole } from "../../../../../shared/one-night/roles/index.ts";
import { teamOf } from "../../../../../shared/one-night/verdict.ts";
import { t } from "../../../language/words.ts";

/** Why a legal deck may make a poor game. */
export function warningFor(cards: readonly OneNightRole[]): string | undefined {
  const pack = cards.filter((card) => teamOf(card) === "wolves").length;
  if (pack / cards.length > 3 / 7) return t("This deck is lopsided: the Wolves may outnumber the Village.");
  if (cards.filter(isWolf).length / cards.length < 1 / 7)
    return t("This deck is lopsided: one wolf stands against many.");
  const learns = (card: OneNightRole): boolean => canTell(card, "saw", "center", "now", "partner", "copied");
  const isBlind = !cards.some((card) => teamOf(card) === "village" && learns(card));
  return isBlind ? t("This deck is lopsided: nobody in the Village sees a card at night.") : undefined;
}
