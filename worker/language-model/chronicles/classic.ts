import { cardName } from "../../../shared/classic/deck.ts";
import type { Death } from "../../../shared/classic/history.ts";
import type { ClassicEvent, ClassicReport } from "../../../shared/classic/report.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { Chronicler } from "../prose.ts";

/** The end of a long game is what decided it. */
const MOST_EVENTS = 60;

const DEATHS: Record<Death["cause"], string> = {
  night: "was found dead",
  lynch: "was lynched",
  shot: "was shot by the Hunter",
  card: "died by a card's power",
};

const DEEDS = { death: "kill", save: "save" };

function told(event: ClassicEvent, nameOf: (seat: Seat) => string): string {
  switch (event.kind) {
    case "met":
      return `the pack met: ${event.seats.map(nameOf).join(", ")}`;
    case "attacked":
      return `the pack attacked ${nameOf(event.seat)}${event.saved ? ", who was saved" : ""}`;
    case "protected":
      return `${nameOf(event.by)} protected ${nameOf(event.seat)}`;
    case "looked":
      return `${nameOf(event.by)} saw that ${nameOf(event.seat)} was ${event.wolf ? "a wolf" : "no wolf"}`;
    case "died":
      return `${nameOf(event.seat)}, the ${cardName(event.card)}, ${DEATHS[event.cause]}`;
    case "spared":
      return "nobody was lynched";
  }
}

export const classicChronicler: Chronicler<ClassicReport> = {
  events: ({ cards, chapters, winner }, nameOf) => [
    ...cards.map((card, seat) => `${nameOf(seat)} was dealt the ${cardName(card)}.`),
    ...chapters
      .flatMap(({ day, night, writeIns, dawn, daylight }) => [
        ...night.map((event) => `Night ${day}: ${told(event, nameOf)}.`),
        ...writeIns.map(
          ({ name, seat, mark }) => `Night ${day}: the ${name ?? "write-in"} tried to ${DEEDS[mark]} ${nameOf(seat)}.`,
        ),
        ...[...dawn, ...(daylight?.events ?? [])].map((event) => `Day ${day}: ${told(event, nameOf)}.`),
      ])
      .slice(-MOST_EVENTS),
    `The ${winner} won.`,
  ],
};
