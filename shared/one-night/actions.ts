import * as v from "valibot";
import { UtteranceSchema } from "../claims/schema.ts";
import { IndexSchema } from "../schemas.ts";

const ChoiceSchema = v.variant("kind", [
  v.object({ kind: v.literal("peek"), cards: v.pipe(v.array(IndexSchema), v.maxLength(3)) }),
  v.object({ kind: v.picklist(["check", "rob", "copy", "give"]), seat: IndexSchema }),
  v.object({ kind: v.literal("swap"), seats: v.strictTuple([IndexSchema, IndexSchema]) }),
  v.object({ kind: v.literal("drink"), card: IndexSchema }),
  v.object({ kind: v.literal("nothing") }),
]);
/** A seat's answer to one question of the night. Cards and seats may come in any order. */
export type Choice = v.InferOutput<typeof ChoiceSchema>;

export const OneNightActionSchema = v.variant("type", [
  v.object({ type: v.literal("enter") }),
  v.object({ type: v.literal("night"), choice: ChoiceSchema }),
  /** `count` is how much of `learned` the player saw, so a late tap cannot dismiss something newer. */
  v.object({ type: v.literal("gotIt"), count: IndexSchema }),
  v.object({ type: v.literal("speak"), ...UtteranceSchema.entries }),
  v.object({ type: v.literal("pass") }),
  /** Ready to vote, or taking it back, in an Open discussion. */
  v.object({ type: v.literal("ready"), ready: v.boolean() }),
  v.object({ type: v.literal("vote"), target: IndexSchema }),
]);
export type OneNightAction = v.InferOutput<typeof OneNightActionSchema>;
