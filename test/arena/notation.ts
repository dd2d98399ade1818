import { type Fact, TOPICS } from "../../shared/claims/facts.ts";
import { ROLES, type Role } from "../../shared/roles.ts";
import type { Seat } from "../../shared/seats.ts";

/** A fact with its seats counted from 1, such as "saw 3 werewolf". Null for a fact that the arena has no word for. */
export function writeFact(fact: Fact): string | null {
  switch (fact.kind) {
    case "dealt":
    case "now":
      return `${fact.kind} ${fact.role}`;
    case "center":
      return fact.card === undefined ? `centre ${fact.role}` : `centre ${fact.role} ${fact.card + 1}`;
    case "drank":
      return `drank ${fact.card + 1}`;
    case "asks":
      return ["asks", fact.seat + 1, fact.topic, fact.about === undefined ? "" : fact.about + 1].join(" ").trim();
    case "saw":
    case "copied":
      return `${fact.kind} ${fact.seat + 1} ${fact.role}`;
    case "swapped":
      return `swapped ${fact.seats[0] + 1} ${fact.seats[1] + 1}`;
    case "robbed":
    case "partner":
    case "accuses":
    case "trusts":
    case "gave":
      return `${fact.kind} ${fact.seat + 1}`;
    case "skipped":
    case "circle":
      return fact.kind;
    case "protected":
    case "asks-all":
      return null;
  }
}

export const writeFacts = (facts: readonly Fact[]): string[] => facts.flatMap((fact) => writeFact(fact) ?? []);

export function readFact(text: string): Fact {
  const [kind, first, second, third] = text.trim().split(/\s+/);
  const refuse = (): never => {
    throw new Error(`"${text}" is not a fact`);
  };
  const role = (word?: string): Role => ROLES.find((each) => each === word) ?? refuse();
  const seat = (word = ""): Seat => (/^[1-9]\d*$/.test(word) ? Number(word) - 1 : refuse());
  switch (kind) {
    case "dealt":
    case "now":
      return { kind, role: role(first) };
    case "centre":
      return { kind: "center", role: role(first), ...(second && { card: seat(second) }) };
    case "drank":
      return { kind, card: seat(first) };
    case "saw":
    case "copied":
      return { kind, seat: seat(first), role: role(second) };
    case "swapped":
      return { kind, seats: [Math.min(seat(first), seat(second)), Math.max(seat(first), seat(second))] };
    case "robbed":
    case "partner":
    case "accuses":
    case "trusts":
    case "gave":
      return { kind, seat: seat(first) };
    case "asks": {
      const topic = second && (TOPICS.find((each) => each === second) ?? refuse());
      return { kind, seat: seat(first), ...(topic && { topic }), ...(third && { about: seat(third) }) };
    }
    case "skipped":
    case "circle":
      return { kind };
    default:
      return refuse();
  }
}
