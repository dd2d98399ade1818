import { vote } from "../../worker/villagers/one-night/index.ts";
import { printLine } from "./jsonl.ts";
import { readViews } from "./views.ts";

/** Prints a Sharp villager's ballot for each view of a file. */
export function run([file]: string[]): void {
  for (const { id, mind, knows, random } of readViews(file))
    printLine({ id, vote: vote(mind, knows, random).target + 1 });
}
