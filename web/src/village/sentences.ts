import type { OneNightTeam } from "../../../shared/one-night/roles/role.ts";
import type { Seat } from "../../../shared/seats.ts";
import { t } from "../language/words.ts";

export type NameOf = (seat: Seat) => string;

export const headline = (winner: OneNightTeam): string =>
  ({
    village: t("The Village wins"),
    wolves: t("The Wolves win"),
    tanner: t("The Tanner wins"),
  })[winner];
