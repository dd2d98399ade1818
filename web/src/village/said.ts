import type { Remark } from "../../../shared/remarks.ts";
import { current, language } from "../language/current.ts";
import type { NameOf } from "./sentences.ts";

/** A line, a quotation or a ballot's reason. */
interface Said {
  text: string;
  remarks?: readonly Remark[] | undefined;
}

/**
 * A villager's words in the reader's language, and anyone else's as they were written. `lang` is empty where there is
 * no telling what a person typed in.
 */
export function wordsOf({ text, remarks }: Said, name: NameOf): { text: string; lang: string } {
  const worded = remarks && current().interpreter?.word(remarks, name);
  return worded ? { text: worded, lang: language() } : { text, lang: remarks || language() === "en" ? "en" : "" };
}
