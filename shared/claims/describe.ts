import { ROLE_NAMES } from "../roles.ts";
import { at, type Seat } from "../seats.ts";
import type { Fact } from "./facts.ts";

/** A fact in a few words, as the "Heard as:" line shows it. */
export function describeFact(fact: Fact, names: readonly string[]): string {
  const name = (seat: Seat): string => at(names, seat);
  switch (fact.kind) {
    case "dealt":
    case "now":
      return `${fact.kind} ${ROLE_NAMES[fact.role]}`;
    case "center":
      return `${ROLE_NAMES[fact.role]} in the center`;
    case "saw":
      return `saw ${name(fact.seat)} as ${ROLE_NAMES[fact.role]}`;
    case "swapped":
      return `swapped ${fact.seats.map(name).join(" and ")}`;
    case "partner":
      return `woke with ${name(fact.seat)}`;
    case "robbed":
    case "protected":
    case "accuses":
    case "trusts":
    case "asks":
      return `${fact.kind} ${name(fact.seat)}`;
    case "copied":
      return `copied ${name(fact.seat)} as ${ROLE_NAMES[fact.role]}`;
    case "drank":
      return `took center card ${fact.card + 1}`;
    case "gave":
      return `gave it to ${name(fact.seat)}`;
    case "asks-all":
      return "asks everyone";
    case "skipped":
      return "skipped the night action";
    case "circle":
      return "proposes a vote in a circle";
  }
}
