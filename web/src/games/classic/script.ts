import { isSameCard } from "../../../../shared/classic/deck.ts";
import { majorityOf } from "../../../../shared/classic/history.ts";
import type { ClassicView, NightStep } from "../../../../shared/classic/view.ts";
import type { Script } from "../../village/narrator/script.ts";
import type { NameOf } from "../../village/sentences.ts";
import { announcementOf, endedAtDawn } from "./announcements.ts";
import { callsOf, stepName } from "./cards.ts";

function summons(step: NightStep, peaceful: boolean): string {
  switch (step.role) {
    case "dusk":
      return "Night falls. Everyone, close your eyes and drum on your knees.";
    case "werewolf":
      return peaceful
        ? "Werewolves, open your eyes and know one another. Tonight you only meet."
        : "Werewolves, open your eyes. Without a sound, agree on a victim.";
    case "doctor":
      return "Doctor, open your eyes. Choose one player to protect.";
    case "seer":
      return "Seer, open your eyes. Choose one player, and learn whether they are a Werewolf.";
    case "write-in":
      return `${step.name}, open your eyes. ${step.text}`.trim();
  }
}

const ENDINGS = {
  village: "The last Werewolf is dead. The Village wins.",
  wolves: "The pack overruns the village. The Wolves win.",
};
const SUNRISE = "The sun rises. Everyone, open your eyes.";

const dismissal = (step: NightStep | undefined): string[] => (step ? [`${stepName(step)}, close your eyes.`] : []);

/** What is said to end the night. */
export const wakingOf = (view: ClassicView, moderated: boolean): string[] => [
  ...dismissal(callsOf(view, moderated).at(-1)),
  SUNRISE,
];

/** Being sent to sleep is news and not a call, so it is said however quickly the steps go by. */
function nightScript(view: ClassicView, step: NightStep, again: boolean, moderated: boolean): Script {
  const title = `Night ${view.day}: ${stepName(step)}`;
  const call = summons(step, view.peaceful);
  if (step.role === "dusk") return { title, news: [again ? "Back to dusk. Everyone, close your eyes." : call] };
  if (again) return { title, news: [`Back to the ${stepName(step)}. Everyone, close your eyes.`], call };
  const calls = callsOf(view, moderated);
  return { title, news: dismissal(calls[calls.findIndex((called) => isSameCard(called, step)) - 1]), call };
}

/** What is read out now, by a moderator or by a device. It follows from public facts alone. */
export function scriptOf(view: ClassicView, name: NameOf, moderated: boolean): Script {
  const { phase, day, hurried } = view;
  const news = announcementOf(view, name)?.sentences ?? [];
  if (hurried && phase.kind !== "result") return { title: "Skipping ahead", call: "The days fly by.", skips: true };
  switch (phase.kind) {
    case "cards":
      return {
        title: "The cards are dealt",
        news: [phase.again ? "Back to the cards. Everyone, open your eyes." : "Welcome to Moonhollow."],
        call: "Look at your card, and show it to nobody.",
      };
    case "night": {
      if (!phase.step) {
        return { title: `Night ${day}`, call: day === 1 ? "Night falls. The village sleeps." : "The village sleeps." };
      }
      const script = nightScript(view, phase.step, phase.again ?? false, moderated);
      return { ...script, news: [...news, ...(script.news ?? [])] };
    }
    case "dawn":
      return { title: `Dawn ${day}`, news: [...wakingOf(view, moderated), ...news] };
    case "day": {
      const call = `Talk freely, and point at whom you suspect. ${majorityOf(view.living.length)} votes will lynch.`;
      return { title: `Day ${day}`, news, call };
    }
    case "shot":
      return { title: "The Hunter’s shot", news, call: `${name(phase.hunter)}, you have one last shot. Take aim.` };
    case "still":
      return { title: "The village stands still", news, call: "Nothing stirs until a player says to go on." };
    case "result":
      return {
        title: "The game is over",
        news: endedAtDawn(view) ? [...wakingOf(view, moderated), ...news] : news,
        call: ENDINGS[phase.winner],
        skips: hurried,
      };
  }
}
