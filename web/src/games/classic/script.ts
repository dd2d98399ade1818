import { isSameCard } from "../../../../shared/classic/deck.ts";
import { majorityOf } from "../../../../shared/classic/history.ts";
import type { ClassicView, NightStep } from "../../../../shared/classic/view.ts";
import type { Script } from "../../village/narrator/script.ts";
import type { NameOf } from "../../village/sentences.ts";
import { callsOf, stepName } from "./cards.ts";
import { tidingsOf } from "./tidings.ts";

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

const dismissal = (step: NightStep | undefined): string => (step ? `${stepName(step)}, close your eyes. ` : "");

function callOf(view: ClassicView, name: NameOf, moderated: boolean): { title: string; call: string } {
  const { phase, day } = view;
  const calls = callsOf(view, moderated);
  switch (phase.kind) {
    case "cards":
      return { title: "The cards are dealt", call: "Welcome to Moonhollow. Look at your card, and show it to nobody." };
    case "night": {
      const { step } = phase;
      if (!step) return { title: `Night ${day}`, call: `${day === 1 ? "Night falls. " : ""}The village sleeps.` };
      const before = calls[calls.findIndex((called) => isSameCard(called, step)) - 1];
      return { title: `Night ${day}: ${stepName(step)}`, call: dismissal(before) + summons(step, view.peaceful) };
    }
    case "dawn":
      return { title: `Dawn ${day}`, call: `${dismissal(calls.at(-1))}The sun rises. Everyone, open your eyes.` };
    case "day":
      return {
        title: `Day ${day}`,
        call: `Talk freely, and point at whom you suspect. ${majorityOf(view.living.length)} votes will lynch.`,
      };
    case "shot":
      return { title: "The Hunter’s shot", call: `${name(phase.hunter)}, you have one last shot. Take aim.` };
    case "still":
      return { title: "The village stands still", call: "Nothing stirs until a player says to go on." };
    case "result":
      return phase.winner === "village"
        ? { title: "The game is over", call: "The last Werewolf is dead. The Village wins." }
        : { title: "The game is over", call: "The pack overruns the village. The Wolves win." };
  }
}

/** What is read out now, by a moderator or by the table screen. It follows from public facts alone. */
export function scriptOf(view: ClassicView, name: NameOf, moderated: boolean): Script {
  const { phase } = view;
  const { title, call } = callOf(view, name, moderated);
  const news = tidingsOf(view, name)?.sentences ?? [];
  const urgent = phase.kind !== "day";
  // Dusk and dawn pass sooner than they are told, and nobody may miss being sent to sleep or woken.
  if (phase.kind === "dawn") return { title, news: [call, ...news], urgent };
  if (phase.kind === "night" && phase.step?.role === "dusk") return { title, news: [...news, call], urgent };
  return { title, news, call, urgent };
}
