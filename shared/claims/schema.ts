import * as v from "valibot";
import { LIMITS } from "../limits.ts";
import { CENTER_CARDS } from "../one-night/choices.ts";
import { ROLES } from "../roles.ts";
import { IndexSchema } from "../schemas.ts";
import { type Fact, type SpeechContext, seatsIn, TOPICS } from "./facts.ts";
import { canState } from "./powers.ts";

const role = v.picklist(ROLES);
const seat = IndexSchema;
const card = v.pipe(IndexSchema, v.maxValue(CENTER_CARDS - 1));
const topic = v.picklist(TOPICS);

const AssentSchema = v.variant("kind", [
  v.object({ kind: v.literal("dealt"), role }),
  v.object({ kind: v.picklist(["accuses", "trusts"]), seat }),
]);

export const FactSchema: v.GenericSchema<Fact> = v.variant("kind", [
  v.object({ kind: v.picklist(["dealt", "now"]), role }),
  v.object({ kind: v.picklist(["accuses", "trusts", "robbed", "gave", "partner", "protected"]), seat }),
  v.object({ kind: v.picklist(["saw", "copied"]), seat, role }),
  v.object({ kind: v.literal("swapped"), seats: v.strictTuple([seat, seat]) }),
  v.object({ kind: v.literal("center"), role, card: v.optional(card) }),
  v.object({ kind: v.literal("drank"), card }),
  v.object({
    kind: v.literal("asks"),
    seat,
    topic: v.optional(topic),
    about: v.optional(seat),
    yes: v.optional(AssentSchema),
  }),
  v.object({ kind: v.literal("asks-all"), topic, about: v.optional(seat) }),
  v.object({ kind: v.picklist(["skipped", "circle"]) }),
]);

/** A statement, with the facts that its speaker was shown. Without them, the room hears the text for itself. */
export const UtteranceSchema = v.object({
  text: v.string(),
  facts: v.optional(v.pipe(v.array(FactSchema), v.maxLength(LIMITS.factsPerLine))),
  /** The speaker was told that only what they tap counts, so not even the language model looks for more. */
  tapped: v.optional(v.boolean()),
});

export type Utterance = v.InferOutput<typeof UtteranceSchema>;

/** Whether a fact can be stated at this table: its seats are there, and the game has its role and its kind. */
export const fitsTable = (fact: Fact, context: SpeechContext): boolean =>
  seatsIn(fact).every((named) => named < context.names.length) &&
  canState(context, fact.kind) &&
  (!("role" in fact) || context.roles.includes(fact.role)) &&
  (!("seats" in fact) || fact.seats[0] < fact.seats[1]) &&
  (fact.kind !== "asks" || !fact.yes || fitsTable(fact.yes, context));
