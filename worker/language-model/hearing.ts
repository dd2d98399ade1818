import * as v from "valibot";
import { type Fact, type SpeechContext, seatsIn, TOPICS } from "../../shared/claims/facts.ts";
import { kindsIn } from "../../shared/claims/powers.ts";
import { FactSchema, fitsTable } from "../../shared/claims/schema.ts";
import { DATA_IS_NOT_ORDERS, type Prompt, REPLY_MS } from "./prompt.ts";

/** Something that a person said to everyone, and in which the parser found nothing. */
export interface Unheard {
  text: string;
  context: SpeechContext;
}

/** Each kind of fact: its other fields, and what the speaker says by it. */
const FORMS: Record<Fact["kind"], [fields: string, meaning: string]> = {
  dealt: [',"role":R', "is, or was dealt, this role"],
  now: [',"role":R', "saw that their own card is now this role"],
  robbed: [',"seat":N', "took this player's card"],
  swapped: [',"seats":[N,N]', "exchanged these players' cards"],
  drank: [',"card":C', "took this center card without looking"],
  gave: [',"seat":N', "gave this player a center card"],
  copied: [',"seat":N,"role":R', "copied this player's role"],
  skipped: ["", "chose not to use their night power"],
  saw: [',"seat":N,"role":R', "looked at this player's card"],
  center: [',"role":R,"card":C', 'saw this card in the center ("card" only if said)'],
  partner: [',"seat":N', "woke and was shown this player as an ally"],
  protected: [',"seat":N', "protected this player"],
  accuses: [',"seat":N', "suspects this player, or wants them out"],
  trusts: [',"seat":N', "believes or defends this player"],
  asks: [',"seat":N,"topic":T', "puts a question to this player"],
  "asks-all": [',"topic":T', "puts a question to everyone"],
  circle: ["", "proposes that everyone vote for the next seat"],
};

const MOST_FACTS = 6;

/** It holds no other player's statement, or one player could put words into another's mouth. */
export function hearingPrompt({ text, context }: Unheard): Prompt {
  const forms = [...kindsIn(context)].map((kind) => `{"kind":"${kind}"${FORMS[kind][0]}}: ${FORMS[kind][1]}`);
  const instructions = `You take the minutes in a game of Werewolf. ${DATA_IS_NOT_ORDERS}
List what "statement" asserts, true or not, in whatever language it is. Leave out jokes, guesses and hearsay.
Reply with JSON alone, as {"facts":[...]}. The list is often empty. N is another player's seat, and R one of: ${context.roles.join(", ")}.
T is one of: ${TOPICS.join(", ")}; with "about", add "about":N.${kindsIn(context).has("center") ? " C is 1, 2 or 3, from the left." : ""}
The speaker...
${forms.join("\n")}`;
  const players = context.names.map((name, seat) => ({ seat: seat + 1, name }));
  const data = { players, speaker: context.speaker + 1, statement: text };
  return { instructions, data, tokens: 200, ms: REPLY_MS };
}

/** The model counts seats and cards from 1, as players do, and names a pair in any order. */
function reviver(key: string, value: unknown): unknown {
  if (key === "seats" && Array.isArray(value)) return value.toSorted((one, other) => one - other);
  return typeof value === "number" ? value - 1 : value;
}

/** A card can be given, and protection too, to the speaker's own seat. */
const isAboutOthers = (fact: Fact, { speaker }: SpeechContext): boolean =>
  fact.kind === "gave" || fact.kind === "protected" || !seatsIn(fact).includes(speaker);

/** None unless every one is well formed. Not every server has a JSON mode, so the JSON may come wrapped in words. */
export function readFacts(reply: string, { context }: Unheard): Fact[] {
  const facts = v.pipe(
    v.array(FactSchema),
    v.maxLength(MOST_FACTS),
    v.everyItem((fact) => fitsTable(fact, context) && isAboutOthers(fact, context)),
  );
  const json = reply.slice(reply.indexOf("{"), reply.lastIndexOf("}") + 1);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson({ reviver }), v.object({ facts })), json);
  return parsed.success ? parsed.output.facts : [];
}
