import * as v from "valibot";
import type { SettingsChange } from "../../../../shared/commands.ts";
import { MODES } from "../../../../shared/modes.ts";
import { SettingsSchema } from "../../../../shared/settings.ts";
import { read, write } from "../../kit/storage.ts";

const ChoicesSchema = v.partial(v.pick(SettingsSchema, ["mode", "players", "level", "model", ...MODES]));

/** What was last chosen on this device: the setup screen starts from it. */
export const lastChoices = (): SettingsChange => read("setup", ChoicesSchema) ?? {};

export const keepChoices = (change: SettingsChange): void => write("setup", { ...lastChoices(), ...change });
