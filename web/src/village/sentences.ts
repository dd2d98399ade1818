import type { Seat } from "../../../shared/seats.ts";

export type NameOf = (seat: Seat) => string;

/** "Ada, Ben, and Cleo". */
export const listOf = (items: readonly string[], type: "conjunction" | "disjunction" = "conjunction"): string =>
  new Intl.ListFormat("en", { type }).format(items);
