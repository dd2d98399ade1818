import { LIMITS } from "../limits.ts";
import { at } from "../seats.ts";
import { type Fact, type Guess, REMEMBERED_LINES, type Readings, type SpeechContext } from "./facts.ts";
import { tellNight } from "./night.ts";
import { parse } from "./phrases.ts";
import { kindsIn } from "./powers.ts";
import { questionTo, takeStances } from "./stances.ts";

const MOST_SUGGESTIONS = 2;

/** The facts that a statement asserts, the speaker's night first, and what else it may mean. */
export function interpret(text: string, table: SpeechContext): Readings {
  const context = { ...table, previous: table.previous?.slice(-REMEMBERED_LINES) ?? [] };
  const phrases = parse(text, context);
  // "Seer!" may as well call on somebody, unless it answers a question.
  const isCry =
    /[.!]$/.test(text.trim()) &&
    phrases.every(({ kind }) => /bare|yes|^no$|chatter/.test(kind)) &&
    !questionTo(context);
  const nights = tellNight(phrases, isCry, context);
  const { told: night, left } = at(nights, 0);
  const stances = takeStances(left, phrases, context);

  const kinds = kindsIn(context);
  const reading = (...guesses: Guess[]): Fact[] =>
    guesses
      .map(({ fact }) => fact)
      // "Yes, well, I'm the Robber" claims one card, whatever was asked.
      .filter(({ kind }, index, all) => kinds.has(kind) && (kind !== "dealt" || index === 0 || all[0]?.kind !== kind))
      .slice(0, LIMITS.factsPerLine);
  const sure = (guesses: Guess[]): Guess[] => guesses.filter((guess) => guess.sure);

  const facts = reading(...sure(night), ...sure(stances));
  const others = [
    reading(...night, ...stances),
    reading(...night, ...sure(stances)),
    reading(...night, ...stances.map((guess) => ({ ...guess, fact: guess.or ?? guess.fact }))),
    ...(sure(night).length < night.length ? nights : []).map((rival) =>
      reading(...rival.told, ...takeStances(rival.left, phrases, context)),
    ),
  ];
  const distinct = new Map(
    [facts, ...others.filter(({ length }) => length > 0)].map((each) => [JSON.stringify(each), each]),
  );
  return { facts, maybe: [...distinct.values()].slice(1, 1 + MOST_SUGGESTIONS) };
}

export const hear = (text: string, context: SpeechContext): Fact[] => interpret(text, context).facts;
