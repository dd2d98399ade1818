import { isSameCard } from "../../../../shared/classic/deck.ts";
import { majorityOf } from "../../../../shared/classic/history.ts";
import type { ClassicView, NightStep } from "../../../../shared/classic/view.ts";
import { paragraph, t } from "../../language/words.ts";
import type { Script } from "../../village/narrator/script.ts";
import type { NameOf } from "../../village/sentences.ts";
import { announcementOf, endedAtDawn } from "./announcements.ts";
import { callsOf, stepName } from "./cards.ts";

function summons(step: NightStep, peaceful: boolean): string {
  switch (step.role) {
    case "dusk":
      return t("Night falls. Everyone, close your eyes and drum on your knees.");
    case "werewolf":
      return peaceful
        ? t("Werewolves, open your eyes and know one another. Tonight you only meet.")
        : t("Werewolves, open your eyes. Without a sound, agree on a victim.");
    case "doctor":
      return t("Doctor, open your eyes. Choose one player to protect.");
    case "seer":
      return t("Seer, open your eyes. Choose one player, and learn whether they are a Werewolf.");
    case "write-in":
      return paragraph(t("{name}, open your eyes.", { name: step.name }), step.text);
  }
}

function dismissal(step: NightStep | undefined): string[] {
  if (!step || step.role === "dusk") return [];
  if (step.role === "write-in") return [t("{name}, close your eyes.", { name: step.name })];
  return [
    step.role === "werewolf"
      ? t("Werewolves, close your eyes.")
      : t("{role, card}, close your eyes.", { role: step.role }),
  ];
}

/** What is said when the moderator goes back a step. */
function recall(step: NightStep): string {
  if (step.role === "dusk") return t("Back to dusk.");
  if (step.role === "write-in") return t("Back to the {title}. [title is a card’s typed name]", { title: step.name });
  return step.role === "werewolf" ? t("Back to the Werewolves.") : t("Back to the {role, card}.", { role: step.role });
}

/** What is said to end the night. */
export const wakingOf = (view: ClassicView, moderated: boolean): string[] => [
  ...dismissal(callsOf(view, moderated).at(-1)),
  t("The sun rises. Everyone, open your eyes."),
];

/** Being sent to sleep is news and not a call, so it is said however quickly the steps go by. */
function nightScript(view: ClassicView, step: NightStep, again: boolean, moderated: boolean): Script {
  const title = t("Night {day}: {step}", { day: view.day, step: stepName(step) });
  const call = summons(step, view.peaceful);
  const back = paragraph(recall(step), t("Everyone, close your eyes."));
  if (step.role === "dusk") return { title, news: [again ? back : call] };
  if (again) return { title, news: [back], call };
  const calls = callsOf(view, moderated);
  return { title, news: dismissal(calls[calls.findIndex((called) => isSameCard(called, step)) - 1]), call };
}

/** What is read out now, by a moderator or by a device. It follows from public facts alone. */
export function scriptOf(view: ClassicView, name: NameOf, moderated: boolean): Script {
  const { phase, day, hurried } = view;
  const news = announcementOf(view, name)?.sentences ?? [];
  if (hurried && phase.kind !== "result")
    return { title: t("Skipping ahead"), call: t("The days fly by."), skips: true };
  switch (phase.kind) {
    case "cards":
      return {
        title: t("The cards are dealt"),
        news: [phase.again ? t("Back to the cards. Everyone, open your eyes.") : t("Welcome to Moonhollow.")],
        call: t("Look at your card, and show it to nobody."),
      };
    case "night": {
      if (!phase.step) {
        return {
          title: t("Night {day}", { day }),
          call: day === 1 ? t("Night falls. The village sleeps.") : t("The village sleeps."),
        };
      }
      const script = nightScript(view, phase.step, phase.again ?? false, moderated);
      return { ...script, news: [...news, ...(script.news ?? [])] };
    }
    case "dawn":
      return { title: t("Dawn {day}", { day }), news: [...wakingOf(view, moderated), ...news] };
    case "day": {
      const call = t("Talk freely, and point at whom you suspect. {count, plural, other {# votes}} will lynch.", {
        count: majorityOf(view.living.length),
      });
      return { title: t("Day {day}", { day }), news, call };
    }
    case "shot":
      return {
        title: t("The Hunter’s shot"),
        news,
        call: t("{name}, you have one last shot. Take aim.", { name: name(phase.hunter) }),
      };
    case "still":
      return { title: t("The village stands still"), news, call: t("Nothing stirs until a player says to go on.") };
    case "result":
      return {
        title: t("The game is over"),
        news: endedAtDawn(view) ? [...wakingOf(view, moderated), ...news] : news,
        call:
          phase.winner === "village"
            ? t("The last Werewolf is dead. The Village wins.")
            : t("The pack overruns the village. The Wolves win."),
        skips: hurried,
      };
  }
}
