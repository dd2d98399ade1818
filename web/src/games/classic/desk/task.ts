import { mostPointedAt, type Pointer, targetOf } from "../../../../../shared/classic/history.ts";
import type { Desk, NightStep } from "../../../../../shared/classic/view.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { listNames } from "../../../village/people.ts";
import type { Seats } from "../../../village/seats.ts";
import type { Game } from "../game.ts";
import { standing, VERBS } from "../status.ts";

export type Gesture = Desk["offers"][number];

/** The choice that the moderator is to enter next: the first not yet made, or else the last, to correct it. */
export function gestureOf({ offers }: Desk): Gesture | undefined {
  const gestures = offers.filter(({ type }) => type !== "vote");
  return gestures.find(({ chosen }) => chosen === null) ?? gestures.at(-1);
}

/** Who points at whom in the step that is being called. */
export function pointersOf({ night }: Desk, step: NightStep | null | undefined): Pointer[] {
  if (step?.role === "werewolf") return night.picks;
  if (step?.role === "doctor") return night.protections;
  return step?.role === "seer" ? night.looks : [];
}

function atNight(game: Game, desk: Desk, step: NightStep, seats: Seats): string {
  const name = seats.isolated;
  const gesture = gestureOf(desk);
  const awake = listNames(desk.awake.map(seats.name));
  const pointers = pointersOf(desk, step);
  if (step.role === "dusk") return "Wait until every eye is closed.";
  if (step.role === "write-in") return `Awake: ${awake}. Tap a house to mark it for dawn.`;
  if (step.role === "werewolf" && game.view().peaceful) return `The pack is ${awake}. Point out any AI among them.`;
  if (gesture?.chosen === null) {
    return `Tap the house that ${gesture.type === "kill" ? "the pack" : name(gesture.seat)} points at.`;
  }
  if (desk.awake.some((seat) => targetOf(pointers, seat) === null)) return "An AI villager is choosing. One moment.";

  const chosen = listNames(mostPointedAt(pointers).map(seats.name));
  if (step.role === "werewolf") return `The pack points at ${chosen}. Nod to confirm.`;
  if (step.role === "doctor") return `Protected tonight: ${chosen}.`;
  const wolf = desk.night.looks.at(-1)?.wolf;
  return `Thumb ${wolf ? "up" : "down"}: ${chosen} is ${wolf ? "a" : "not a"} Werewolf.`;
}

/** What the moderator is to do now, besides reading the script. */
export function taskOf(game: Game, desk: Desk, seats: Seats, pending: Seat | null): string {
  const { phase } = game.view();
  const gesture = gestureOf(desk);
  if (pending !== null) {
    return gesture
      ? `${VERBS[gesture.type]} ${seats.isolated(pending)}?`
      : `${seats.isolated(pending)} is picked. Tap again to let go.`;
  }
  switch (phase.kind) {
    case "cards":
      return `${phase.entered.length} of ${seats.all().length} have read their card.`;
    case "night":
      return phase.step ? atNight(game, desk, phase.step, seats) : "";
    case "day":
      return `${standing(game, seats.isolated)} Tap the accused to count hands.`;
    case "shot":
      return gesture ? `Tap whom ${seats.isolated(phase.hunter)} shoots. Next holds fire.` : "The Hunter is choosing.";
    default:
      return "Read it out, then press Next.";
  }
}
