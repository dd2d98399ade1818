import { t } from "../../language/words.ts";
import type { Advice } from "../../village/Hint.tsx";
import type { Game } from "./game.ts";

/** The advice for a first match. At night it is the same for every role, so that it gives none away. */
export function hintFor(game: Game): Advice | undefined {
  const { phase } = game.view();
  switch (phase.kind) {
    case "night":
      return { id: "night", text: t("Cards can move tonight. You win with the card you hold at dawn.") };
    case "day":
      return phase.round === 1
        ? { id: "first-round", text: t("Say what you were and what you saw, or lie. Quick claim writes it for you.") }
        : { id: "notebook", text: t("The Notebook marks stories that clash.") };
    case "open":
      return {
        id: "open",
        text: t("Say what you were and what you saw, or lie. Press Ready to vote when you have heard enough."),
      };
    case "vote":
      return { id: "vote", text: t("The Village needs to catch just one wolf card.") };
    default:
      return undefined;
  }
}
