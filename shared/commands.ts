import * as v from "valibot";
import { ClassicActionSchema } from "./classic/actions.ts";
import { isCode } from "./code.ts";
import { HUNTING_STYLES } from "./modes.ts";
import { OneNightActionSchema } from "./one-night/actions.ts";
import { PERSONAS } from "./personas.ts";
import { IndexSchema, TokenSchema } from "./schemas.ts";
import { SettingsSchema } from "./settings.ts";

const command = <const Type extends string, const Fields extends v.ObjectEntries>(type: Type, fields: Fields) =>
  v.object({ type: v.literal(type), ...fields });

/** How a person appears. Without a portrait they get a free one; without a persona, their portrait's line. */
export const ProfileSchema = v.object({
  name: v.string(),
  portrait: v.optional(v.pipe(IndexSchema, v.maxValue(PERSONAS.length - 1))),
  persona: v.optional(v.string()),
  style: v.optional(v.nullable(v.picklist(HUNTING_STYLES))),
});
export type Profile = v.InferOutput<typeof ProfileSchema>;

export const SettingsChangeSchema = v.partial(SettingsSchema);
export type SettingsChange = v.InferOutput<typeof SettingsChangeSchema>;

export const CommandSchema = v.variant("type", [
  // A move in the game. A moderator names the seat they act for, or null for their own script.
  // It comes first because it is the commonest, and the options are tried in order.
  v.variant("mode", [
    command("play", { mode: v.literal("one-night"), seat: v.nullable(IndexSchema), action: OneNightActionSchema }),
    command("play", { mode: v.literal("classic"), seat: v.nullable(IndexSchema), action: ClassicActionSchema }),
  ]),
  // From any device. It does nothing but wake the room, which then finds the sockets that have fallen silent.
  command("rollCall", {}),
  // From a device that reads the game aloud, as it starts and stops.
  command("narrate", { speaking: v.boolean() }),
  // At the door
  /** With `ifNameFree`, a name that someone in the room has is refused instead of numbered. */
  command("join", { profile: ProfileSchema, ifNameFree: v.optional(v.boolean()) }),
  command("showTable", {}),
  // At the door or inside. To "claim" is to ask for a seat, which is open only to those with no part in the game.
  command("redeem", { token: TokenSchema }),
  command("claim", { member: IndexSchema }),
  command("withdrawClaim", {}),
  // Anyone inside
  command("rename", { profile: ProfileSchema }),
  /** `memory` is the page's own, and goes unread to the device that redeems the link. */
  command("linkDevice", { token: TokenSchema, memory: v.optional(v.string()) }),
  command("signOutOthers", {}),
  command("answerClaim", { claim: IndexSchema, approve: v.boolean() }),
  command("volunteer", { willing: v.boolean() }),
  command("exit", {}),
  command("comeBack", {}),
  command("playAgain", {}),
  command("moveOn", {}),
  /** From the only person in a game: the next villager speaks or votes without waiting. */
  command("nextLine", {}),
  command("inviteTheDead", { code: v.pipe(v.string(), v.check(isCode)) }),
  // The host
  command("configure", { settings: SettingsChangeSchema }),
  /** `away` says what becomes of people who are disconnected. Without it, Start is refused if there are any. */
  command("start", { away: v.optional(v.picklist(["keep", "drop"])) }),
  command("addPhoneless", { name: v.string() }),
  command("split", {}),
  command("remove", { member: IndexSchema }),
  command("readmit", { member: IndexSchema }),
  command("lock", { locked: v.boolean() }),
  command("pause", { paused: v.boolean() }),
  command("handOver", { seat: IndexSchema }),
]);

export type Command = v.InferOutput<typeof CommandSchema>;
export type CommandType = Command["type"];
export type CommandOf<Type extends CommandType> = Extract<Command, { type: Type }>;

/** A move in any game. One that has a `text` is a statement. */
export type GameAction = CommandOf<"play">["action"];
