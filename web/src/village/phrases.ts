import type { Fact, SpeechContext, Topic } from "../../../shared/claims/facts.ts";
import { aCard, ROLE_NAMES } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import type { NameOf } from "./sentences.ts";

/** A fact in a few words: under Heard as, in the Minutes and in the report. */
export function phraseOf(fact: Fact, name: NameOf): string {
  const who = "seat" in fact ? name(fact.seat) : "";
  const role = "role" in fact ? ROLE_NAMES[fact.role] : "";
  switch (fact.kind) {
    case "dealt":
      return `dealt ${role}`;
    case "now":
      return `now ${role}`;
    case "center":
      return fact.card === undefined ? `${role} in the center` : `${role} in center ${fact.card + 1}`;
    case "saw":
      return `saw ${who} as ${role}`;
    case "copied":
      return `copied ${who} as ${role}`;
    case "robbed":
      return `robbed ${who}`;
    case "swapped":
      return `swapped ${name(fact.seats[0])} and ${name(fact.seats[1])}`;
    case "drank":
      return `took center card ${fact.card + 1}`;
    case "gave":
      return `gave it to ${who}`;
    case "partner":
      return `allied with ${who}`;
    case "protected":
      return `protected ${who}`;
    case "skipped":
      return "skipped the night action";
    case "accuses":
      return `accuses ${who}`;
    case "trusts":
      return `trusts ${who}`;
    case "circle":
      return "proposes a vote in a circle";
    case "asks":
      if (!fact.topic) return `asks ${who}`;
      return {
        role: `asks ${who}’s role`,
        night: `asks about ${who}’s night`,
        vote: `asks ${who}’s vote`,
        why: `asks ${who} why`,
        about: fact.about === undefined ? `asks ${who}` : `asks ${who} about ${name(fact.about)}`,
      }[fact.topic];
    case "asks-all":
      return {
        role: "asks everyone’s role",
        night: "asks about everyone’s night",
        vote: "asks everyone’s vote",
        why: "asks everyone why",
        about: fact.about === undefined ? "asks everyone" : `asks everyone about ${name(fact.about)}`,
      }[fact.topic];
  }
}

export const phrasesOf = (facts: Iterable<Fact>, name: NameOf): string =>
  Array.from(facts, (fact) => phraseOf(fact, name)).join(" · ");

/** A sentence that Quick claim wrote. A few state no fact, such as a Mason's that there was no other. */
export interface Sentence {
  text: string;
  fact?: Fact | undefined;
}

/** A fact as its speaker would state it. */
export const stated = (fact: Fact, context: SpeechContext): Sentence => ({ text: sentenceOf(fact, context), fact });

function sentenceOf(fact: Fact, { names, speaker, game }: SpeechContext): string {
  const name = (seat: Seat): string => at(names, seat);
  const who = "seat" in fact ? name(fact.seat) : "";
  const card = "role" in fact ? aCard(fact.role) : "";
  const cardsStay = game === "classic";
  switch (fact.kind) {
    case "dealt":
      return cardsStay ? `I am ${card}.` : `I was ${card}.`;
    case "now":
      return `Now I am ${card}.`;
    case "center":
      return `I saw ${card} in center card ${(fact.card ?? 0) + 1}.`;
    case "saw":
      if (!cardsStay) return `I checked ${who} and saw ${card}.`;
      return fact.role === "werewolf"
        ? `I checked ${who}, and ${who} is a Werewolf.`
        : `I checked ${who}, and ${who} is not a Werewolf.`;
    case "copied":
      return `I copied ${who} and became ${card}.`;
    case "robbed":
      return `I robbed ${who}.`;
    case "swapped":
      return `I swapped ${name(fact.seats[0])} and ${name(fact.seats[1])}.`;
    case "drank":
      return `I took center card ${fact.card + 1}.`;
    case "gave":
      return fact.seat === speaker ? "I gave it to myself." : `I gave it to ${who}.`;
    case "partner":
      return `My ally was ${who}.`;
    case "protected":
      return fact.seat === speaker ? "I protected myself." : `I protected ${who}.`;
    case "skipped":
      return "I did nothing.";
    case "accuses":
      return `I vote for ${who}.`;
    case "trusts":
      return `I trust ${who}.`;
    case "circle":
      return "Let’s vote in a circle.";
    case "asks":
    case "asks-all":
      return questions(who, fact.about === speaker ? "" : name(fact.about ?? speaker))[fact.topic ?? "role"];
  }
}

/** Without `who` they are for the whole table, and without `about` the speaker asks about themselves. */
const questions = (who: string, about: string): Record<Topic, string> =>
  who
    ? {
        role: `${who}, what is your role?`,
        night: `${who}, what did you do last night?`,
        vote: `${who}, who are you voting for?`,
        why: `${who}, why do you say that?`,
        about: about ? `${who}, what do you think of ${about}?` : `${who}, what do you think of me?`,
      }
    : {
        role: "Everyone, what is your role?",
        night: "Everyone, what did you do last night?",
        vote: "Everyone, who are you voting for?",
        why: "Everyone, why do you say that?",
        about: about ? `Everyone, what do you think of ${about}?` : "Everyone, what do you think of me?",
      };
