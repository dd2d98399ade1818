import * as v from "valibot";
import { interpret } from "../../shared/claims/hear.ts";
import { PLAYERS } from "../../shared/modes.ts";
import { deckFor, rolesOf } from "../../shared/one-night/deck.ts";
import { ROLES } from "../../shared/roles.ts";
import { printLine, readLines } from "./jsonl.ts";
import { writeFacts } from "./notation.ts";

const Statement = v.pipe(
  v.object({
    id: v.unknown(),
    names: v.array(v.string()),
    seat: v.pipe(v.number(), v.integer()),
    text: v.string(),
    roles: v.optional(v.array(v.picklist(ROLES)), rolesOf(deckFor(PLAYERS["one-night"].max))),
    game: v.optional(v.picklist(["one-night", "classic"]), "one-night"),
  }),
  v.check(({ names, seat }) => seat >= 1 && seat <= names.length, "the seat is not at the table"),
);

/** Prints the facts heard in each statement of a file, and the other readings that the page would offer. */
export function run([file]: string[]): void {
  for (const { id, seat, text, ...table } of readLines(file, Statement)) {
    const { facts, maybe } = interpret(text, { ...table, speaker: seat - 1 });
    printLine({ id, facts: writeFacts(facts), maybe: maybe.map(writeFacts) });
  }
}
