import type { CardPlayed, Chapter, ClassicEvent } from "../../../../../shared/classic/report.ts";
import { listOf } from "../../../language/words.ts";
import type { Happening } from "../../../village/report/Happenings.tsx";
import { isolate } from "../../../village/seats.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { deathSentence } from "../announcements.ts";

const SPARED = {
  bell: "The bell rang before the village could agree. Nobody was lynched.",
  called: "The day ended with nobody lynched.",
};

export function happeningOf(event: ClassicEvent, name: NameOf): Happening {
  switch (event.kind) {
    case "met":
      return { face: "werewolf", text: `${listOf(event.seats.map(name))}, the Werewolves, met.` };
    case "attacked":
      return {
        face: "werewolf",
        text: `The pack went for ${name(event.seat)}.`,
        upshot: event.saved ? `${name(event.seat)} was saved.` : undefined,
      };
    case "protected":
      return {
        face: "doctor",
        text: `${name(event.by)}, the Doctor, ${event.seat === event.by ? "stayed home and barred the door" : `sat up with ${name(event.seat)}`}.`,
      };
    case "looked":
      return {
        face: "seer",
        text: `${name(event.by)}, the Seer, looked at ${name(event.seat)}${event.wolf ? "." : ": no wolf."}`,
        upshot: event.wolf ? "A wolf!" : undefined,
      };
    case "died":
      return {
        face: event.card.role,
        text: deathSentence(event, name),
        upshot: event.struckBy && `It was the work of the ${isolate(event.struckBy)}.`,
      };
    case "spared":
      return { face: "back", text: SPARED[event.end] };
  }
}

function playOf({ name: card, seat, mark, undone }: CardPlayed, name: NameOf): Happening {
  const [who, whom] = [card === null ? "write-in card" : isolate(card), name(seat)];
  const upshots =
    mark === "death"
      ? { ruled: `The moderator ruled that ${whom} lived.`, outweighed: `${whom} was saved.` }
      : { ruled: `The moderator ruled that ${whom} died.`, outweighed: `${whom} died all the same.` };
  const text = mark === "death" ? `The ${who} marked ${whom} to die.` : `The ${who} chose to save ${whom}.`;
  return { face: "write-in", text, upshot: undone ? upshots[undone] : undefined };
}

export const nightOf = ({ night, writeIns }: Chapter, name: NameOf): Happening[] => [
  ...night.map((event) => happeningOf(event, name)),
  ...writeIns.map((played) => playOf(played, name)),
];

export const dawnOf = ({ dawn }: Chapter, name: NameOf): Happening[] =>
  dawn.length > 0
    ? dawn.map((event) => happeningOf(event, name))
    : [{ face: "back", text: "Dawn came, and no player had died." }];
