import { speak } from "../../worker/villagers/one-night/index.ts";
import { printLine } from "./jsonl.ts";
import { writeFacts } from "./notation.ts";
import { readViews } from "./views.ts";

/** Prints a Sharp villager's next statement for each view of a file. It is empty if the villager would keep quiet. */
export function run([file]: string[]): void {
  for (const { id, mind, knows, random } of readViews(file)) {
    const { text = "", facts = [] } = speak(mind, knows, random) ?? {};
    printLine({ id, text, facts: writeFacts(facts) });
  }
}
