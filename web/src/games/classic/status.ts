import { isSameCard } from "../../../../shared/classic/deck.ts";
import { countAt, majorityOf, mostPointedAt } from "../../../../shared/classic/history.ts";
import type { NightStep, Offer } from "../../../../shared/classic/view.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { paragraph, t } from "../../language/words.ts";
import type { Status } from "../../village/ActionDock.tsx";
import type { Advice } from "../../village/Hint.tsx";
import type { Seats } from "../../village/seats.ts";
import type { NameOf } from "../../village/sentences.ts";
import type { Announcement } from "./announcements.ts";

import type { Game } from "./game.ts";

/** What is asked before a pick is confirmed. */
export const questionOf = (type: Offer["type"], name: string): string =>
  ({
    kill: t("Kill {name}?", { name }),
    protect: t("Protect {name}?", { name }),
    look: t("Check {name}? [the Seer looks]", { name }),
    shoot: t("Shoot {name}?", { name }),
    vote: t("Vote for {name}? [to lynch them]", { name }),
  })[type];

export const readersLine = (count: number, players: number): string =>
  t("{count, plural, other {# of {players} have read their card.}}", { count, players });

const prompts = (): Record<Exclude<Offer["type"], "vote">, Status> => ({
  kill: { title: t("Choose a victim"), detail: t("Tap a house. The pack sees your pick.") },
  protect: { title: t("Wake up, Doctor"), detail: t("Tap the house to protect tonight.") },
  look: { title: t("Wake up, Seer"), detail: t("Tap a house to learn if a Werewolf lives there.") },
  shoot: { title: t("Your last shot"), detail: t("You are dead. Tap a house to take someone with you.") },
});

/** "Bram has 3 of 5 votes.", or how many it takes. */
export function standing(game: Game, name: NameOf): string {
  const needed = majorityOf(game.view().living.length);
  const [leader, rival] = mostPointedAt(game.ballots());
  if (leader === undefined) return t("{needed, plural, other {# votes lynch.}}", { needed });
  const count = countAt(game.ballots(), leader);
  return rival === undefined
    ? t("{name} has {count} of {needed, plural, other {# votes}}.", { name: name(leader), count, needed })
    : t("A tie at {count} of {needed, plural, other {# votes}}.", { count, needed });
}

function choosing(game: Game, offer: Offer, pending: Seat | null, name: NameOf): Status {
  const { type, chosen } = offer;
  if (pending !== null && pending !== chosen) {
    const isFinal = type === "look" || type === "shoot";
    const votes = t("It makes {count} of {needed, plural, other {# votes}}.", {
      count: countAt(game.ballots(), pending) + 1,
      needed: majorityOf(game.view().living.length),
    });
    const detail =
      type === "vote" ? votes : isFinal ? t("This cannot be undone.") : t("Confirm, or tap another house.");
    return { title: questionOf(type, name(pending)), detail };
  }
  if (type === "vote") {
    const title = chosen === null ? t("Tap a house to vote") : t("Your vote: {name}", { name: name(chosen) });
    return { title, detail: standing(game, name) };
  }
  if (chosen === null) return prompts()[type];
  if (type === "protect")
    return { title: t("You protect {name}", { name: name(chosen) }), detail: t("You may still tap another house.") };
  const rival = game.view().picks.find(({ seat, target }) => seat !== game.view().own?.seat && target !== chosen);
  const detail = rival
    ? t("{name} wants {victim}. [as the pack’s victim]", { name: name(rival.seat), victim: name(rival.target) })
    : t("You may still tap another house.");
  return { title: t("You picked {name}", { name: name(chosen) }), detail };
}

function stepTitle(step: NightStep, day: number): string {
  if (step.role === "dusk") return t("Night {day} falls", { day });
  if (step.role === "write-in") return t("The {title} is called [title is a card’s typed name]", { title: step.name });
  return step.role === "werewolf"
    ? t("The Werewolves are called")
    : t("The {role, card} is called", { role: step.role });
}

function atNight(game: Game, step: NightStep | null): Status {
  const { own, day, peaceful } = game.view();
  if (step === null) return { title: t("Night {day}", { day }), detail: t("The village sleeps until dawn.") };
  const title = stepTitle(step, day);
  if (!own) return { title, detail: t("You are watching. Cards show only at death.") };
  if (game.deathOf(own.seat)) return { title, detail: t("You are dead, and can only watch.") };
  if (step.role === "write-in" && isSameCard(step, own.card)) {
    return { title: t("Your card is called"), detail: t("Show the moderator your choice.") };
  }
  if (game.isAloud()) return { title, detail: t("Count sheep, so that every thumb is moving.") };
  if (own.card.role !== step.role) return { title, detail: t("You are asleep. Wait for dawn.") };
  const meets = peaceful && step.role === "werewolf";
  return { title, detail: meets ? t("Tonight the pack only meets.") : t("Your part is done. Wait for dawn.") };
}

function ofPhase(game: Game, seats: Seats): Status {
  const { phase, own, day } = game.view();
  switch (phase.kind) {
    case "cards":
      return {
        title: t("Dusk is near"),
        detail: readersLine(phase.entered.length, seats.all().length),
      };
    case "night":
      return atNight(game, phase.step);
    case "dawn":
    case "day":
      return { title: own ? t("You are dead") : t("Day {day}", { day }), detail: standing(game, seats.isolated) };
    case "shot":
      return {
        title: t("{name} takes aim", { name: seats.isolated(phase.hunter) }),
        detail: t("The Hunter has one last shot."),
      };
    case "still":
      return phase.why === "idle"
        ? { title: t("The village stands still"), detail: t("Nobody has acted for a day and a night.") }
        : { title: t("No person is left alive"), detail: t("The AI villagers can finish the game.") };
    case "result":
      return { title: t("The game is over"), detail: "" };
  }
}

/** The one line that always says what is happening, and what the player can do. */
export function statusOf(
  game: Game,
  seats: Seats,
  pending: Seat | null,
  announcement: Announcement | undefined,
): Status {
  const offer = game.offer();
  if (game.view().hurried) return { title: t("Skipping ahead"), detail: t("The last days fly by.") };
  if (announcement && pending === null)
    return { title: announcement.title, detail: paragraph(...announcement.sentences) };
  if (game.news().length > 0) return { title: t("For your eyes only"), detail: t("My card keeps this for you.") };
  return offer ? choosing(game, offer, pending, seats.isolated) : ofPhase(game, seats);
}

/** The advice for a first match. It is the same for every card, so that it gives none away. */
export function hintFor(game: Game): Advice | undefined {
  const { phase, day, styles } = game.view();
  if (phase.kind === "night" && day === 1)
    return { id: "night", text: t("Cards never move. Each is shown when its holder dies.") };
  if (phase.kind === "night" && day === 2 && styles.some(Boolean)) {
    return { id: "styles", text: t("A lens marks a patient Detective, and a flame a quick Avenger.") };
  }
  if (phase.kind !== "day") return undefined;
  if (game.can("ready") && day === 1)
    return { id: "ready", text: t("Talk first. The others vote once you do, or are Ready to vote.") };
  if (day === 1) return { id: "vote", text: t("Every vote is open, and can be changed until one carries.") };
  return day === 2 ? { id: "notebook", text: t("The Notebook keeps every claim and ballot for you.") } : undefined;
}
