import { nightSteps, type StepName } from "../../../../shared/one-night/steps.ts";
import type { OneNightView } from "../../../../shared/one-night/view.ts";
import type { Script } from "../../village/narrator/script.ts";
import type { Seats } from "../../village/seats.ts";
import { reasonFor } from "./result/story.ts";
import { stepName } from "./roles.ts";

const NIGHTFALL = "Night falls on Moonhollow.";

/** Short enough for the shortest night step. Phones do the waking, so nobody is told to close their eyes. */
const SUMMONS: Partial<Record<StepName, string>> = {
  werewolf: "Werewolves, wake and know one another.",
  seer: "Seer, wake. Look at one player’s card, or two in the center.",
  robber: "Robber, wake. You may take another player’s card.",
  troublemaker: "Troublemaker, wake. You may swap two other players’ cards.",
  insomniac: "Insomniac, wake and see your card.",
};

export function scriptOf({ phase, deck, night }: OneNightView, seats: Seats): Script {
  switch (phase.kind) {
    case "cards":
      return { title: "The cards are dealt", call: "Look at your card, and show it to nobody." };
    case "night": {
      if (!phase.step) return { title: "Night", call: `${NIGHTFALL} The village sleeps.` };
      const steps = nightSteps(deck, night).map(({ name }) => name);
      const before = steps[steps.indexOf(phase.step) - 1];
      const opening = before ? `${stepName(before)}, sleep.` : NIGHTFALL;
      return {
        title: `Night: ${stepName(phase.step)}`,
        call: `${opening} ${SUMMONS[phase.step] ?? `${stepName(phase.step)}, wake.`}`,
      };
    }
    case "day": {
      const isPerson = seats.of(phase.speaker).playedBy !== "villager";
      return {
        title: `Round ${phase.round}`,
        news: [phase.round === 1 ? "The sun rises. Each of you speaks twice." : "The second round begins."],
        call: isPerson ? `${seats.isolated(phase.speaker)}, you have the floor.` : undefined,
      };
    }
    case "open":
      return { title: "Discussion", news: ["The sun rises. Anyone may speak."] };
    case "vote":
      return { title: "The vote", call: "The talk is over. Pin your plank on the one you take for a Werewolf." };
    case "result":
      return {
        title: "The ballots are in",
        news: [reasonFor(phase, seats.isolated)],
        call: phase.winner === "village" ? "The Village wins." : "The Wolves win.",
        urgent: true,
      };
  }
}
