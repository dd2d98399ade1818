import type { CardPlayed, Chapter, ClassicEvent } from "../../../../../shared/classic/report.ts";
import { listOf, t } from "../../../language/words.ts";
import type { Happening } from "../../../village/report/Happenings.tsx";
import { isolate } from "../../../village/seats.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { deathSentence } from "../announcements.ts";

export function happeningOf(event: ClassicEvent, name: NameOf): Happening {
  switch (event.kind) {
    case "met":
      return { face: "werewolf", text: t("{names}, the Werewolves, met.", { names: listOf(event.seats.map(name)) }) };
    case "attacked":
      return {
        face: "werewolf",
        text: t("The pack went for {name}.", { name: name(event.seat) }),
        upshot: event.saved ? t("{name} was saved.", { name: name(event.seat) }) : undefined,
      };
    case "protected":
      return {
        face: "doctor",
        text:
          event.seat === event.by
            ? t("{doctor}, the Doctor, stayed home and barred the door.", { doctor: name(event.by) })
            : t("{doctor}, the Doctor, sat up with {name}.", { doctor: name(event.by), name: name(event.seat) }),
      };
    case "looked":
      return {
        face: "seer",
        text: event.wolf
          ? t("{seer}, the Seer, looked at {name}.", { seer: name(event.by), name: name(event.seat) })
          : t("{seer}, the Seer, looked at {name}: no wolf.", { seer: name(event.by), name: name(event.seat) }),
        upshot: event.wolf ? t("A wolf!") : undefined,
      };
    case "died":
      return {
        face: event.card.role,
        text: deathSentence(event, name),
        upshot:
          event.struckBy &&
          t("It was the work of the {title}. [title is a card’s typed name]", { title: isolate(event.struckBy) }),
      };
    case "spared":
      return {
        face: "back",
        text:
          event.end === "bell"
            ? t("The bell rang before the village could agree. Nobody was lynched.")
            : t("The day ended with nobody lynched."),
      };
  }
}

function playOf({ name: card, seat, mark, undone }: CardPlayed, nameOf: NameOf): Happening {
  const name = nameOf(seat);
  const upshots =
    mark === "death"
      ? { ruled: t("The moderator ruled that {name} lived.", { name }), outweighed: t("{name} was saved.", { name }) }
      : {
          ruled: t("The moderator ruled that {name} died.", { name }),
          outweighed: t("{name} died all the same.", { name }),
        };
  const title = card === null ? null : isolate(card);
  const marked =
    title === null
      ? t("The write-in card marked {name} to die.", { name })
      : t("The {title} marked {name} to die. [title is a card’s typed name]", { title, name });
  const saved =
    title === null
      ? t("The write-in card chose to save {name}.", { name })
      : t("The {title} chose to save {name}. [title is a card’s typed name]", { title, name });
  return { face: "write-in", text: mark === "death" ? marked : saved, upshot: undone ? upshots[undone] : undefined };
}

export const nightOf = ({ night, writeIns }: Chapter, name: NameOf): Happening[] => [
  ...night.map((event) => happeningOf(event, name)),
  ...writeIns.map((played) => playOf(played, name)),
];

export const dawnOf = ({ dawn }: Chapter, name: NameOf): Happening[] =>
  dawn.length > 0
    ? dawn.map((event) => happeningOf(event, name))
    : [{ face: "back", text: t("Dawn came, and no player had died.") }];
