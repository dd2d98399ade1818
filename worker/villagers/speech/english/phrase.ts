import type { PersonaName } from "../../../../shared/personas.ts";
import type { RemarkKey } from "../../../../shared/remarks.ts";
import type { Register } from "../traits.ts";

/**
 * The ways to put one remark: some for anyone, some for a register, some for one persona. Each is whole sentences.
 * `{slot}` is filled in, and `{aRole}` is `{role}` with its article. `(this|that)` is short for two wordings.
 */
export type Phrase = { any: readonly string[] } & { [Voice in Register | PersonaName]?: readonly string[] };

export type Phrases = Partial<Record<RemarkKey, Phrase>>;
