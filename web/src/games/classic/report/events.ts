import type { Chapter, ClassicEvent } from "../../../../../shared/classic/report.ts";
import type { Happening } from "../../../village/report/Happenings.tsx";
import { listOf, type NameOf } from "../../../village/sentences.ts";
import { deathSentence } from "../tidings.ts";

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
      return { face: event.card.role, text: deathSentence(event, name) };
    case "spared":
      return { face: "back", text: SPARED[event.end] };
  }
}

export const dawnOf = ({ dawn }: Chapter, name: NameOf): Happening[] =>
  dawn.length > 0
    ? dawn.map((event) => happeningOf(event, name))
    : [{ face: "back", text: "Dawn came, and no player had died." }];
