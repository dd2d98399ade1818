import { type Profile, ProfileSchema } from "../../../shared/commands.ts";
import { read, write } from "../kit/storage.ts";

/** How this device's owner last chose to appear, in any match. */
export const rememberedProfile = (): Profile | undefined => read("profile", ProfileSchema);

export const rememberProfile = (profile: Profile): void => write("profile", profile);
