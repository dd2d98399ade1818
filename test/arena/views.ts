import * as v from "valibot";
import { REMEMBERED_LINES } from "../../shared/claims/facts.ts";
import { hear } from "../../shared/claims/hear.ts";
import type { Line } from "../../shared/minutes.ts";
import { rolesOf, sortedDeck } from "../../shared/one-night/deck.ts";
import { PERSONAS } from "../../shared/personas.ts";
import { seeded } from "../../shared/random.ts";
import { seatsOf } from "../../shared/seats.ts";
import { blankNotes, note } from "../../worker/villagers/one-night/notes.ts";
import { storyOf } from "../../worker/villagers/one-night/story.ts";
import { Cards, Place } from "./games.ts";
import { readLines } from "./jsonl.ts";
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
  v.check(({ names, deck }) => deck.length === names.length + 3, "the deck must have three cards more than the seats"),
  v.check(
    ({ names, seat, said }) => seat < names.length && said.every((line) => line.seat < names.length),
    "a seat is not at the table",
  ),
  v.check(
    ({ deck, knows }) => deck.some((card) => card === storyOf(knows).role),
    "the seat does not know of being dealt a card of the deck",
  ),
);

/** Each view of a file, as a Sharp villager in an Open discussion has it. Whoever spoke is taken for a person. */
export function* readViews(file: string | undefined) {
  for (const { id, names, deck: cards, seat, knows, said } of readLines(file, SeatView)) {
    const deck = sortedDeck(cards);
    const lines: Line[] = [];
    for (const line of said) {
      const previous = lines.slice(-REMEMBERED_LINES);
      const facts = hear(line.text, { names, speaker: line.seat, roles: rolesOf(deck), game: "one-night", previous });
      lines.push({ ...line, facts, audience: "all", round: 1, n: lines.length + 1 });
    }
    const mind = {
      seat,
      names,
      view: { deck, phase: { kind: "open", ready: [] } },
      notes: lines.reduce((notes, line) => note(notes, line, { deck }), blankNotes(names.length)),
      whispers: [],
      people: seatsOf(names.length),
      persona: seat % PERSONAS.length,
      level: "sharp",
      aloud: false,
    } as const;
    // The id plays no part, so the same view always gets the same answer.
    yield { id, mind, knows: storyOf(knows), random: seeded(`${seat}/${JSON.stringify(knows)}`) };
  }
}
