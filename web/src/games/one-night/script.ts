import type { OneNightTeam } from "../../../../shared/one-night/roles/role.ts";
import { type NightStep, nightSteps, type StepName } from "../../../../shared/one-night/steps.ts";
import type { OneNightView } from "../../../../shared/one-night/view.ts";
import { at } from "../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../language/words.ts";
import type { Script } from "../../village/narrator/script.ts";
import type { Seats } from "../../village/seats.ts";
import { alsoWon, reasonFor } from "./result/story.ts";
import { callsSeveral, stepName, wordsOf } from "./roles.ts";

const nightfall = (): string => t("Night falls on Moonhollow.");

const verdicts = (): Record<OneNightTeam, string> => ({
  village: t("The Village wins."),
  wolves: t("The Wolves win."),
  tanner: t("The Tanner wins."),
});

function dismissalOf(role: StepName): string {
  if (role === "everyone") return t("Everyone, sleep.");
  return callsSeveral(role) ? t("{role, card, plural}, sleep.", { role }) : t("{role, card}, sleep.", { role });
}

function summonsOf({ name, calls }: NightStep): string {
  if (name !== "everyone") return wordsOf(name).summons ?? "";
  const roles = listOf(calls.map((card) => stepName(card.name)));
  return t("{roles}: wake, all at once, and do as your phone tells you.", { roles });
}

export function scriptOf({ phase, deck, night }: OneNightView, seats: Seats): Script {
  switch (phase.kind) {
    case "cards":
      return { title: t("The cards are dealt"), call: t("Look at your card, and show it to nobody.") };
    case "night": {
      if (!phase.step) return { title: t("Night"), call: paragraph(nightfall(), t("The village sleeps.")) };
      const steps = nightSteps(deck, night);
      const index = steps.findIndex(({ name }) => name === phase.step);
      const before = steps[index - 1];
      const opening = before ? dismissalOf(before.name) : nightfall();
      return {
        title: t("Night: {step} [step: the role that is called]", { step: stepName(phase.step) }),
        call: paragraph(opening, summonsOf(at(steps, index))),
      };
    }
    case "day": {
      const isPerson = seats.of(phase.speaker).playedBy !== "villager";
      return {
        title: t("Round {round}", { round: phase.round }),
        news: [phase.round === 1 ? t("The sun rises. Each of you speaks twice.") : t("The second round begins.")],
        call: isPerson ? t("{name}, you have the floor.", { name: seats.isolated(phase.speaker) }) : undefined,
      };
    }
    case "open":
      return {
        title: t("Discussion"),
        news: [t("The sun rises. Anyone may speak.")],
        call: t("When you have heard enough, press Ready to vote."),
      };
    case "vote":
      return { title: t("The vote"), call: t("The talk is over. Pin your plank on the one you take for a wolf.") };
    case "result":
      return {
        title: t("The ballots are in"),
        news: [reasonFor(phase, seats.isolated)],
        call: paragraph(verdicts()[phase.winner], ...alsoWon(phase, seats.isolated)),
      };
  }
}
