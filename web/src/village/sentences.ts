import type { OneNightTeam } from "../../../shared/one-night/roles/role.ts";
import type { Seat } from "../../../shared/seats.ts";

export type NameOf = (seat: Seat) => string;

export const HEADLINES: Record<OneNightTeam, string> = {
  village: "The Village wins",
  wolves: "The Wolves win",
  tanner: "The Tanner wins",
};

/** "Ada, Ben, and Cleo". */
export const listOf = (items: readonly string[], type: "conjunction" | "disjunction" = "conjunction"): string =>
  new Intl.ListFormat("en", { type }).format(items);
