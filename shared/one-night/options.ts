import * as v from "valibot";
import { IndexSchema } from "../schemas.ts";
import { FIXED_PRESETS } from "./deck.ts";
import { ONE_NIGHT_ROLES } from "./roles/index.ts";

export const NIGHT_STEP_SECONDS = [10, 15, 30] as const;
export const TURN_SECONDS = [30, 60, 120] as const;
export const DISCUSSION_MINUTES = [3, 5, 8] as const;
export const SPEAKING_ROUNDS = 2;

export const NIGHT_KINDS = ["role-by-role", "all-at-once"] as const;
export type NightKind = (typeof NIGHT_KINDS)[number];
export const DISCUSSION_KINDS = ["two-rounds", "open"] as const;
export type DiscussionKind = (typeof DISCUSSION_KINDS)[number];

/** Clocks run only when two or more people are dealt in. Protocol 1 knew only the first two options. */
export const OneNightOptionsSchema = v.object({
  nightStepSeconds: v.picklist(NIGHT_STEP_SECONDS),
  /** Null leaves speaking turns and the vote untimed. */
  turnSeconds: v.nullable(v.picklist(TURN_SECONDS)),
  /** Null follows the head count: All at once for two or more people. */
  night: v.optional(v.nullable(v.picklist(NIGHT_KINDS)), "role-by-role"),
  discussion: v.optional(v.picklist(DISCUSSION_KINDS), "two-rounds"),
  /** For an Open discussion. Null leaves it and the vote untimed. */
  discussionMinutes: v.optional(v.nullable(v.picklist(DISCUSSION_MINUTES)), 5),
});
export type OneNightOptions = v.InferOutput<typeof OneNightOptionsSchema>;

export const DeckChoiceSchema = v.union([
  v.object({ preset: v.picklist(FIXED_PRESETS) }),
  v.object({ preset: v.literal("random"), seed: IndexSchema }),
  v.object({ cards: v.array(v.picklist(ONE_NIGHT_ROLES)) }),
]);

export const CustomNightOptionsSchema = v.object({ ...OneNightOptionsSchema.entries, deck: DeckChoiceSchema });
export type CustomNightOptions = v.InferOutput<typeof CustomNightOptionsSchema>;

export const ONE_NIGHT_DEFAULTS: OneNightOptions = {
  nightStepSeconds: 15,
  turnSeconds: 60,
  night: "role-by-role",
  discussion: "two-rounds",
  discussionMinutes: 5,
};

export const CUSTOM_NIGHT_DEFAULTS: CustomNightOptions = {
  ...ONE_NIGHT_DEFAULTS,
  night: null,
  discussion: "open",
  deck: { preset: "first-evening" },
};

export const nightKindFor = ({ night }: OneNightOptions, people: number): NightKind =>
  night ?? (people > 1 ? "all-at-once" : "role-by-role");
