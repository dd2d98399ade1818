import { t } from "../../language/words.ts";
import type { Game } from "./game.ts";

/** The advice for a first match. At night it is the same for every role, so that it gives none away. */
export function hintFor(game: Game): string | undefined {
  const { phase } = game.view();
  switch (phase.kind) {
    case "night":
      return t("Cards can move tonight. You win with the card you hold at dawn.");
    case "day":
      return phase.round === 1
        ? t("Say what you were and what you saw, or lie. Quick claim writes it for you.")
        : t("The Notebook marks stories that clash.");
    case "open":
      return t("Say what you were and what you saw, or lie. Press Ready to vote when you have heard enough.");
    case "vote":
      return t("The Village needs to catch just one wolf card.");
    default:
      return undefined;
  }
}
