import type { Fact, SpeechContext, Topic } from "../../../shared/claims/facts.ts";
import { at } from "../../../shared/seats.ts";
import { t } from "../language/words.ts";
import type { NameOf } from "./sentences.ts";

/** A fact in a few words: under Heard as and in the Minutes. */
export function phraseOf(fact: Fact, nameOf: NameOf): string {
  const name = "seat" in fact ? nameOf(fact.seat) : "";
  const role = "role" in fact ? fact.role : "";
  const other = "about" in fact && fact.about !== undefined ? nameOf(fact.about) : "";
  switch (fact.kind) {
    case "dealt":
      return t("dealt {role, card} [tag: the speaker claims this first card]", { role });
    case "now":
      return t("now {role, card} [tag: the speaker claims to hold this card now]", { role });
    case "center":
      return fact.card === undefined
        ? t("{role, card} in the center [tag]", { role })
        : t("{role, card} in center {number} [tag: center card 1, 2 or 3]", { role, number: fact.card + 1 });
    case "saw":
      return t("saw {name} as {role, card} [tag: what the speaker did]", { name, role });
    case "copied":
      return t("copied {name} as {role, card} [tag: what the speaker did]", { name, role });
    case "robbed":
      return t("robbed {name} [tag: what the speaker did]", { name });
    case "swapped":
      return t("swapped {name} and {other} [tag: what the speaker did]", {
        name: nameOf(fact.seats[0]),
        other: nameOf(fact.seats[1]),
      });
    case "drank":
      return t("took center card {number} [tag: what the speaker did]", { number: fact.card + 1 });
    case "gave":
      return t("gave it to {name} [tag: the speaker gave a center card]", { name });
    case "partner":
      return t("allied with {name} [tag: the speaker woke with them, or was shown them]", { name });
    case "protected":
      return t("protected {name} [tag: what the speaker did]", { name });
    case "skipped":
      return t("skipped the night action [tag: what the speaker did]");
    case "accuses":
      return t("accuses {name} [tag]", { name });
    case "trusts":
      return t("trusts {name} [tag]", { name });
    case "circle":
      return t("proposes a vote in a circle [tag]");
    case "asks":
      if (!fact.topic || (fact.topic === "about" && !other))
        return t("asks {name} [tag: puts a question to them]", { name });
      return {
        role: t("asks {name}’s role [tag]", { name }),
        night: t("asks about {name}’s night [tag]", { name }),
        vote: t("asks {name}’s vote [tag]", { name }),
        why: t("asks {name} why [tag]", { name }),
        about: t("asks {name} about {other} [tag]", { name, other }),
      }[fact.topic];
    case "asks-all":
      return {
        role: t("asks everyone’s role [tag]"),
        night: t("asks about everyone’s night [tag]"),
        vote: t("asks everyone’s vote [tag]"),
        why: t("asks everyone why [tag]"),
        about: other ? t("asks everyone about {other} [tag]", { other }) : t("asks everyone [tag]"),
      }[fact.topic];
  }
}

/** A claim as the report tells it. */
export function reported(fact: Fact, nameOf: NameOf): string {
  if (fact.kind === "partner") return t("woke with {name} [tag: what the speaker did]", { name: nameOf(fact.seat) });
  return phraseOf(fact.kind === "center" ? { kind: "center", role: fact.role } : fact, nameOf);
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
  const name = "seat" in fact ? at(names, fact.seat) : "";
  const role = "role" in fact ? fact.role : "";
  const cardsStay = game === "classic";
  switch (fact.kind) {
    case "dealt":
      return cardsStay
        ? t("I am {role, card, a}.", { role })
        : t("I was {role, card, a}. [the card that I was dealt]", { role });
    case "now":
      return t("Now I am {role, card, a}.", { role });
    case "center":
      return t("I saw {role, card, a} in center card {number}.", { role, number: (fact.card ?? 0) + 1 });
    case "saw":
      if (!cardsStay) return t("I checked {name} and saw {role, card, a}.", { name, role });
      return fact.role === "werewolf"
        ? t("I checked {name}, and {name} is a Werewolf.", { name })
        : t("I checked {name}, and {name} is not a Werewolf.", { name });
    case "copied":
      return t("I copied {name} and became {role, card, a}.", { name, role });
    case "robbed":
      return t("I robbed {name}.", { name });
    case "swapped":
      return t("I swapped {name} and {other}.", { name: at(names, fact.seats[0]), other: at(names, fact.seats[1]) });
    case "drank":
      return t("I took center card {number}.", { number: fact.card + 1 });
    case "gave":
      return fact.seat === speaker
        ? t("I gave it to myself. [a center card]")
        : t("I gave it to {name}. [a center card]", { name });
    case "partner":
      return t("My ally was {name}.", { name });
    case "protected":
      return fact.seat === speaker ? t("I protected myself.") : t("I protected {name}.", { name });
    case "skipped":
      return t("I did nothing.");
    case "accuses":
      return t("I vote for {name}.", { name });
    case "trusts":
      return t("I trust {name}.", { name });
    case "circle":
      return t("Let’s vote in a circle.");
    case "asks":
    case "asks-all":
      return questions(name, fact.about === speaker ? "" : at(names, fact.about ?? speaker))[fact.topic ?? "role"];
  }
}

/** Without `name` they are for the whole table, and without `other` the speaker asks about themselves. */
const questions = (name: string, other: string): Record<Topic, string> =>
  name
    ? {
        role: t("{name}, what is your role?", { name }),
        night: t("{name}, what did you do last night?", { name }),
        vote: t("{name}, who are you voting for?", { name }),
        why: t("{name}, why do you say that?", { name }),
        about: other
          ? t("{name}, what do you think of {other}?", { name, other })
          : t("{name}, what do you think of me?", { name }),
      }
    : {
        role: t("Everyone, what is your role?"),
        night: t("Everyone, what did you do last night?"),
        vote: t("Everyone, who are you voting for?"),
        why: t("Everyone, why do you say that?"),
        about: other
          ? t("Everyone, what do you think of {other}?", { other })
          : t("Everyone, what do you think of me?"),
      };
