import * as v from "valibot";
import { UtteranceSchema } from "../claims/schema.ts";
import { AUDIENCES } from "../minutes.ts";
import { PLAYERS } from "../modes.ts";
import { IndexSchema } from "../schemas.ts";

/** What a moderator can make a write-in card do to a player. */
export const MARKS = ["death", "save"] as const;
export type Mark = (typeof MARKS)[number];

/** Moves with nothing to choose. A view lists the open ones in `can`. */
const PLAYER_SIGNALS = ["enter", "ready", "resume", "watch", "skip"] as const;
const MODERATOR_SIGNALS = ["next", "endDay"] as const;
export type PlayerSignal = (typeof PLAYER_SIGNALS)[number];
export type ModeratorSignal = (typeof MODERATOR_SIGNALS)[number];

/** Takes up an offer. Null withdraws a ballot or a wolf's pick, or holds the Hunter's fire. */
const PointingSchema = v.object({
  type: v.picklist(["kill", "protect", "look", "vote", "shoot"]),
  target: v.nullable(IndexSchema),
});
export type Pointing = v.InferOutput<typeof PointingSchema>;

const SeatsSchema = v.pipe(v.array(IndexSchema), v.maxLength(PLAYERS.classic.max));

export const ClassicActionSchema = v.variant("type", [
  v.object({ type: v.picklist(PLAYER_SIGNALS) }),
  v.object({ type: v.literal("speak"), to: v.picklist(AUDIENCES), ...UtteranceSchema.entries }),
  PointingSchema,
  /** `count` is how much of `learned` the player saw, so a late tap cannot dismiss something newer. */
  v.object({ type: v.literal("gotIt"), count: IndexSchema }),

  // A moderator's own moves, sent with no seat.
  v.object({ type: v.picklist([...MODERATOR_SIGNALS, "back"]) }),
  /** A show of hands: the voters now point at the target, and the `lowered` at nobody. Other ballots stand. */
  v.object({ type: v.literal("hands"), target: IndexSchema, voters: SeatsSchema, lowered: v.optional(SeatsSchema) }),
  /**
   * Carries out a write-in card. At night it takes effect at dawn, and null rubs out every mark on the target. By day a
   * death is at once, and `by` may give the card's place in the deck.
   */
  v.object({
    type: v.literal("mark"),
    target: IndexSchema,
    mark: v.nullable(v.picklist(MARKS)),
    by: v.optional(IndexSchema),
  }),
  /** Rubs out only the mark of the card that is being called. */
  v.object({ type: v.literal("unmark"), target: IndexSchema }),
  /** Decides for a player who is both marked to die and saved. */
  v.object({ type: v.literal("settle"), target: IndexSchema, mark: v.picklist(MARKS) }),
]);
export type ClassicAction = v.InferOutput<typeof ClassicActionSchema>;
