import type { OneNightTeam } from "../../../shared/one-night/roles/role.ts";
import type { Seat } from "../../../shared/seats.ts";

export type NameOf = (seat: Seat) => string;

export const HEADLINES: Record<OneNightTeam, string> = {
  village: "The Village wins",
  wolves: "The Wolves win",
  tanner: "The Tanner wins",
};
