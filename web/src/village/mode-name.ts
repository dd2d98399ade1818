import type { Mode } from "../../../shared/modes.ts";
import { t } from "../language/words.ts";

export const modeName = (mode: Mode): string =>
  ({
    "one-night": t("Standard Night [a game’s name]"),
    "custom-night": t("Custom Night [a game’s name]"),
    classic: t("Classic [a game’s name]"),
  })[mode];
