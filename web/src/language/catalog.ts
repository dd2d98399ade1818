import type { RefusalCode } from "../../../shared/refusals.ts";
import type { RemarkKey } from "../../../shared/remarks.ts";
import type { ByRole } from "../../../shared/roles.ts";
import type { PartName } from "./languages.ts";

/** An ICU message, compiled. One with no slot is its text. */
export type Message = string | ((slots: object) => unknown[]);

export interface Part {
  /** The build numbers the messages. This is the number of the part's first. */
  first: number;
  messages: Message[];
  /** The wordings of what villagers say. English has none: a line brings its own. */
  remarks?: Partial<Record<RemarkKey, Message[]>>;
  /** The code that words them and suggests what typed words mean. It comes with the match's part. */
  interpreter?: typeof import("../village/interpreter/index.ts") | undefined;
}

/** The part that the first screen needs, and the way to the others. */
export interface Catalog extends Part {
  /** The forms of each role's name. Every language has `name`, `plural` and `a`, and may add its own. */
  roles: ByRole<Record<string, string>>;
  /** English has none: a refusal brings its own. */
  reasons: Partial<Record<RefusalCode, string>>;
  parts: Record<PartName, () => Promise<{ default: Part }>>;
}
