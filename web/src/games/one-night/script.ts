import { type NightStep, nightSteps } from "../../../../shared/one-night/steps.ts";
import type { OneNightView } from "../../../../shared/one-night/view.ts";
import { at } from "../../../../shared/seats.ts";
import { listOf } from "../../language/words.ts";
import type { Script } from "../../village/narrator/script.ts";
import type { Seats } from "../../village/seats.ts";
import { headline } from "../../village/sentences.ts";
import { alsoWon, reasonFor } from "./result/story.ts";
import { stepName, WORDS } from "./roles.ts";

const NIGHTFALL = "Night falls on Moonhollow.";

function summonsOf({ name, calls }: NightStep): string {
  if (name !== "everyone") return WORDS[name].summons ?? "";
  return `${listOf(calls.map((card) => stepName(card.name)))}: wake, all at once, and do as your phone tells you.`;
}

export function scriptOf({ phase, deck, night }: OneNightView, seats: Seats): Script {
  switch (phase.kind) {
    case "cards":
      return { title: "The cards are dealt", call: "Look at your card, and show it to nobody." };
    case "night": {
      if (!phase.step) return { title: "Night", call: `${NIGHTFALL} The village sleeps.` };
      const steps = nightSteps(deck, night);
      const index = steps.findIndex(({ name }) => name === phase.step);
      const before = steps[index - 1];
      const opening = before ? `${stepName(before.name)}, sleep.` : NIGHTFALL;
      return { title: `Night: ${stepName(phase.step)}`, call: `${opening} ${summonsOf(at(steps, index))}` };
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
      return {
        title: "Discussion",
        news: ["The sun rises. Anyone may speak."],
        call: "When you have heard enough, press Ready to vote.",
      };
    case "vote":
      return { title: "The vote", call: "The talk is over. Pin your plank on the one you take for a wolf." };
    case "result":
      return {
        title: "The ballots are in",
        news: [reasonFor(phase, seats.isolated)],
        call: [`${headline(phase.winner)}.`, ...alsoWon(phase, seats.isolated)].join(" "),
      };
  }
}
