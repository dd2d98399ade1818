import * as v from "valibot";
import type { Choice } from "../../shared/one-night/actions.ts";
import { CENTER_CARDS, choicesFor, isSameChoice } from "../../shared/one-night/choices.ts";
import { knowledge, learnedBy } from "../../shared/one-night/learned.ts";
import { playNight } from "../../shared/one-night/trace.ts";
import { Cards, NightEntry, Place, writeEnding } from "./games.ts";
import { printLine, readLines } from "./jsonl.ts";
import { writeFact } from "./notation.ts";

const Game = v.pipe(
  v.object({
    id: v.unknown(),
    dealt: Cards,
    centre: v.pipe(Cards, v.length(CENTER_CARDS)),
    night: v.array(NightEntry),
    votes: v.array(Place),
  }),
  v.check(({ dealt, votes }) => votes.length === dealt.length, "every seat casts one vote"),
  v.check(({ dealt, votes }) => votes.every((seat) => seat < dealt.length), "a seat is not at the table"),
);

/** Prints how each game of a file ends. Roles act in the night's order, whatever the file's. */
export function run([file]: string[]): void {
  for (const { id, dealt, centre, night, votes } of readLines(file, Game)) {
    const players = dealt.length;
    const left = night.flat();
    const { trace, cards, roles } = playNight({ dealt, center: centre }, (seat, question): Choice => {
      const legal = choicesFor(question, seat, players);
      const next = left.findIndex(
        (deed) => deed.seat === seat && legal.some((each) => isSameChoice(each, deed.choice)),
      );
      return next < 0 ? { kind: "nothing" } : left.splice(next, 1)[0]!.choice;
    });
    if (left[0]) throw new Error(`${JSON.stringify(id)}: seat ${left[0].seat + 1} cannot ${left[0].choice.kind} so`);
    const knows = dealt.map((role, seat) =>
      knowledge({ dealt: role, learned: learnedBy(seat, trace, players) }).map(writeFact),
    );
    printLine({ id, knows, ...writeEnding(cards.slice(0, players), roles, votes) });
  }
}
