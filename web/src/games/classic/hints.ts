import type { Game } from "./game.ts";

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
