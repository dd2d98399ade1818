import { isSameCard } from "../../../../shared/classic/deck.ts";
import { countAt, majorityOf, mostPointedAt } from "../../../../shared/classic/history.ts";
import type { NightStep, Offer } from "../../../../shared/classic/view.ts";
import type { Seat } from "../../../../shared/seats.ts";
import type { Status } from "../../village/ActionDock.tsx";
import type { Seats } from "../../village/seats.ts";
import type { NameOf } from "../../village/sentences.ts";
import type { Announcement } from "./announcements.ts";
import { stepName } from "./cards.ts";
import type { Game } from "./game.ts";

export const VERBS: Record<Offer["type"], string> = {
  kill: "Kill",
  protect: "Protect",
  look: "Check",
  shoot: "Shoot",
  vote: "Vote for",
};

const PROMPTS: Record<Exclude<Offer["type"], "vote">, Status> = {
  kill: { title: "Choose a victim", detail: "Tap a house. The pack sees your pick." },
  protect: { title: "Wake up, Doctor", detail: "Tap the house to protect tonight." },
  look: { title: "Wake up, Seer", detail: "Tap a house to learn if a Werewolf lives there." },
  shoot: { title: "Your last shot", detail: "You are dead. Tap a house to take someone with you." },
};

/** "Bram has 3 of 5 votes.", or how many it takes. */
export function standing(game: Game, name: NameOf): string {
  const needed = majorityOf(game.view().living.length);
  const [leader, rival] = mostPointedAt(game.ballots());
  if (leader === undefined) return `${needed} votes lynch.`;
  const count = `${countAt(game.ballots(), leader)} of ${needed} votes.`;
  return rival === undefined ? `${name(leader)} has ${count}` : `A tie at ${count}`;
}

function choosing(game: Game, offer: Offer, pending: Seat | null, name: NameOf): Status {
  const { type, chosen } = offer;
  if (pending !== null && pending !== chosen) {
    const isFinal = type === "look" || type === "shoot";
    const votes = `It makes ${countAt(game.ballots(), pending) + 1} of ${majorityOf(game.view().living.length)} votes.`;
    const detail = type === "vote" ? votes : isFinal ? "This cannot be undone." : "Confirm, or tap another house.";
    return { title: `${VERBS[type]} ${name(pending)}?`, detail };
  }
  if (type === "vote") {
    const title = chosen === null ? "Tap a house to vote" : `Your vote: ${name(chosen)}`;
    return { title, detail: standing(game, name) };
  }
  if (chosen === null) return PROMPTS[type];
  if (type === "protect") return { title: `You protect ${name(chosen)}`, detail: "You may still tap another house." };
  const rival = game.view().picks.find(({ seat, target }) => seat !== game.view().own?.seat && target !== chosen);
  const detail = rival ? `${name(rival.seat)} wants ${name(rival.target)}.` : "You may still tap another house.";
  return { title: `You picked ${name(chosen)}`, detail };
}

function atNight(game: Game, step: NightStep | null): Status {
  const { own, day, peaceful } = game.view();
  if (step === null) return { title: `Night ${day}`, detail: "The village sleeps until dawn." };
  const called = `The ${stepName(step)} ${step.role === "werewolf" ? "are" : "is"} called`;
  const title = step.role === "dusk" ? `Night ${day} falls` : called;
  if (!own) return { title, detail: "You are watching. Cards show only at death." };
  if (game.deathOf(own.seat)) return { title, detail: "You are dead, and can only watch." };
  if (step.role === "write-in" && isSameCard(step, own.card)) {
    return { title: "Your card is called", detail: "Show the moderator your choice." };
  }
  if (game.isAloud()) return { title, detail: "Count sheep, so that every thumb is moving." };
  if (own.card.role !== step.role) return { title, detail: "You are asleep. Wait for dawn." };
  const meets = peaceful && step.role === "werewolf";
  return { title, detail: meets ? "Tonight the pack only meets." : "Your part is done. Wait for dawn." };
}

function ofPhase(game: Game, seats: Seats): Status {
  const { phase, own, day } = game.view();
  switch (phase.kind) {
    case "cards":
      return {
        title: "Dusk is near",
        detail: `${phase.entered.length} of ${seats.all().length} have read their card.`,
      };
    case "night":
      return atNight(game, phase.step);
    case "dawn":
    case "day":
      return { title: own ? "You are dead" : `Day ${day}`, detail: standing(game, seats.isolated) };
    case "shot":
      return { title: `${seats.isolated(phase.hunter)} takes aim`, detail: "The Hunter has one last shot." };
    case "still":
      return phase.why === "idle"
        ? { title: "The village stands still", detail: "Nobody has acted for a day and a night." }
        : { title: "No person is left alive", detail: "The AI villagers can finish the game." };
    case "result":
      return { title: "The game is over", detail: "" };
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
  if (game.view().hurried) return { title: "Skipping ahead", detail: "The last days fly by." };
  if (announcement && pending === null) return { title: announcement.title, detail: announcement.sentences.join(" ") };
  if (game.news().length > 0) return { title: "For your eyes only", detail: "My card keeps this for you." };
  return offer ? choosing(game, offer, pending, seats.isolated) : ofPhase(game, seats);
}

/** The advice for a first match. It is the same for every card, so that it gives none away. */
export function hintFor(game: Game): string | undefined {
  const { phase, day, styles } = game.view();
  if (phase.kind === "night" && day === 1) return "Cards never move. Each is shown when its holder dies.";
  if (phase.kind === "night" && day === 2 && styles.some(Boolean)) {
    return "A lens marks a patient Detective, and a flame a quick Avenger.";
  }
  if (phase.kind !== "day") return undefined;
  if (game.can("ready") && day === 1) return "Talk first. The others vote once you do, or are Ready to vote.";
  if (day === 1) return "Every vote is open, and can be changed until one carries.";
  return day === 2 ? "The Notebook keeps every claim and ballot for you." : undefined;
}
