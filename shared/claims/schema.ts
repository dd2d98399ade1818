import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { CENTER_CARDS } from "../one-night/choices.ts";
import { ROLES } from "../roles.ts";
import { IndexSchema } from "../schemas.ts";
import type { Seat } from "../seats.ts";
import { type Fact, type SpeechContext, TOPICS } from "./facts.ts";

const role = v.picklist(ROLES);
const seat = IndexSchema;
const card = v.pipe(IndexSchema, v.maxValue(CENTER_CARDS - 1));
const topic = v.picklist(TOPICS);

const FactSchema: v.GenericSchema<Fact> = v.variant("kind", [
  v.object({ kind: v.picklist(["dealt", "now"]), role }),
  v.object({ kind: v.picklist(["accuses", "trusts", "robbed", "gave", "partner", "protected"]), seat }),
  v.object({ kind: v.picklist(["saw", "copied"]), seat, role }),
  v.object({ kind: v.literal("swapped"), seats: v.strictTuple([seat, seat]) }),
  v.object({ kind: v.literal("center"), role, card: v.optional(card) }),
  v.object({ kind: v.literal("drank"), card }),
  v.object({ kind: v.literal("asks"), seat, topic: v.optional(topic), about: v.optional(seat) }),
  v.object({ kind: v.literal("asks-all"), topic, about: v.optional(seat) }),
  v.object({ kind: v.picklist(["skipped", "circle"]) }),
]);

/** A statement, with the facts that its speaker was shown. Without them, the room hears the text for itself. */
export const UtteranceSchema = v.object({
  text: v.string(),
  facts: v.optional(v.pipe(v.array(FactSchema), v.maxLength(LIMITS.factsPerLine))),
});

function seatsIn(fact: Fact): Seat[] {
  if ("seats" in fact) return fact.seats;
  const about = "about" in fact && fact.about !== undefined ? [fact.about] : [];
  return "seat" in fact ? [fact.seat, ...about] : about;
}

/** Whether a fact can be stated at this table: its seats are there, and its role is in the game. */
export const fitsTable = (fact: Fact, { names, roles }: SpeechContext): boolean =>
  seatsIn(fact).every((named) => named < names.length) &&
  (!("role" in fact) || roles.includes(fact.role)) &&
  (!("seats" in fact) || fact.seats[0] < fact.seats[1]);
