import type { Archive } from "./archive/archive.ts";
import type { DropsSettings } from "./drops/drops.ts";
import type { ModelEnv } from "./language-model/ask.ts";
import type { Room } from "./room/room.ts";

/** The bindings and settings of wrangler.toml. */
export interface Env extends ModelEnv, DropsSettings {
  ROOMS: DurableObjectNamespace<Room>;
  ARCHIVES: DurableObjectNamespace<Archive>;
  /** The limits are missing under `wrangler pages dev`, and nothing is limited there. */
  NEW_MATCHES?: RateLimit;
  WRONG_CODES?: RateLimit;
  REPORT_READS?: RateLimit;
  /** Where the objects' files are, on a host's own machine. The launcher adds these. */
  ROOMS_FOLDER?: Fetcher;
  ARCHIVES_FOLDER?: Fetcher;
  PUBLIC_ORIGIN?: string;
}
