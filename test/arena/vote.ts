import * as v from "valibot";
import { hear } from "../../shared/claims/hear.ts";
import { ONE_NIGHT_ROLES } from "../../shared/one-night/roles/index.ts";
import { at, seatsOf } from "../../shared/seats.ts";
import { rankBallots } from "../../worker/villagers/one-night/ballot.ts";
import { blankNotes, note } from "../../worker/villagers/one-night/notes.ts";
import { outlookOf } from "../../worker/villagers/one-night/outlook.ts";
import { storyIn } from "../../worker/villagers/one-night/story.ts";
import { Cards, Place } from "./games.ts";
import { printLine, readLines } from "./jsonl.ts";
import { readFact } from "./notation.ts";

const SeatView = v.pipe(
  v.object({
    id: v.unknown(),
    names: v.pipe(v.array(v.string()), v.minLength(2)),
    deck: Cards,
    seat: Place,
    knows: v.array(v.pipe(v.string(), v.transform(readFact))),
    said: v.array(v.object({ seat: Place, text: v.string() })),
  }),
  v.check(({ names, deck }) => deck.length >= names.length, "the deck has fewer cards than the table has seats"),
  v.check(
    ({ names, seat, said }) => seat < names.length && said.every((line) => line.seat < names.length),
    "a seat is not at the table",
  ),
);

/** Prints a Sharp villager's ballot for each view of a file. Whoever made the statements is taken for a person. */
export function run([file]: string[]): void {
  for (const { id, names, deck, seat, knows, said } of readLines(file, SeatView)) {
    const story = storyIn(knows);
    if (!story) throw new Error(`${JSON.stringify(id)} does not know what it was dealt`);
    const { seats } = said
      .map((line) => ({ ...line, facts: hear(line.text, { names, speaker: line.seat, roles: ONE_NIGHT_ROLES }) }))
      .reduce(note, blankNotes(names.length));
    const outlook = outlookOf({ seat, story }, { deck, seats, people: seatsOf(names.length), aloud: false }, "sharp");
    printLine({ id, vote: at(rankBallots(outlook), 0) + 1 });
  }
}
