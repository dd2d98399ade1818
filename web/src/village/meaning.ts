import type { Fact, Readings } from "../../../shared/claims/facts.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { tidy } from "../../../shared/text.ts";
import { paragraph } from "../language/words.ts";
import type { Sentence } from "./phrases.ts";

/** A statement in the making, and what its writer has settled about its meaning. */
export interface Draft {
  text: string;
  /** What Quick claim wrote. Each states its fact for as long as it stands in the text unchanged. */
  sentences: Sentence[];
  /** The keys of the facts that were struck out. */
  struck: string[];
  /** Another reading that was accepted, and the text as it was then. */
  accepted: { text: string; facts: Fact[] };
}

export const BLANK: Draft = { text: "", sentences: [], struck: [], accepted: { text: "", facts: [] } };

/** Facts in order, each under a key that it keeps from one reading to the next. */
export type Facts = Map<string, Fact>;

export interface Suggestion {
  reading: Fact[];
  /** Whether it only adds to what is heard. If so, only the additions are shown. */
  adds: boolean;
  shown: Facts;
}

/** What Heard as shows. */
export interface Meaning {
  /** Those that are struck out included. */
  heard: Facts;
  suggestions: Suggestion[];
}

const FIELDS = ["kind", "seat", "seats", "role", "card", "topic", "about"];

export function keyed(facts: readonly Fact[]): Facts {
  const found: Facts = new Map();
  for (const fact of facts) {
    let key = JSON.stringify(fact, FIELDS);
    // "Two Villagers in the center" is the same fact twice.
    while (found.has(key)) key += "+";
    found.set(key, fact);
  }
  return found;
}

const only = (facts: Facts, keeps: (fact: Fact, key: string) => boolean): Facts =>
  new Map([...facts].filter(([key, fact]) => keeps(fact, key)));

const factsIn = (sentences: readonly Sentence[]): Fact[] => sentences.flatMap(({ fact }) => fact ?? []);
const textOf = (sentences: readonly Sentence[]): string => paragraph(...sentences.map(({ text }) => text));

/** A text without what Quick claim wrote in it. */
export const typedIn = (text: string, sentences: readonly Sentence[]): string =>
  sentences.reduce((rest, sentence) => rest.replace(sentence.text, ""), text);

/** What a fact settles: the speaker's night, their view of one seat, or what they ask of one. */
export function subjectOf(fact: Fact | undefined): string {
  if (fact?.kind === "accuses" || fact?.kind === "trusts") return `view of ${fact.seat}`;
  if (fact?.kind === "asks") return `question to ${fact.seat}`;
  return fact?.kind === "asks-all" || fact?.kind === "circle" ? fact.kind : "night";
}

const isNight = (fact: Fact): boolean => subjectOf(fact) === "night";

/** A line tells the card first, then the night, then the rest. */
const rankOf = (fact: Fact): number => (fact.kind === "dealt" ? 0 : isNight(fact) ? 1 : 2);

/** The kinds that one story may hold several of. */
export const REPEATED: Fact["kind"][] = ["saw", "center", "partner", "protected"];

/** The readings of a text that holds Quick claim's sentences. Their facts stand, and typed words can only add to them. */
function readings(text: string, sentences: Sentence[], listen?: (text: string) => Readings): Facts[] {
  const given = keyed(factsIn(sentences));
  if (!listen || !tidy(typedIn(text, sentences))) return [given];

  const kinds = factsIn(sentences).map(({ kind }) => kind);
  // What the listener makes of those sentences alone is not the typist's doing, unless it is a card that they leave open.
  const echo = only(keyed(listen(textOf(sentences)).facts), ({ kind }) => kind !== "dealt" || kinds.includes(kind));
  const { facts, maybe } = listen(tidy(text));
  return [facts, ...maybe].map(keyed).flatMap((reading) => {
    const added = only(reading, (_, key) => !echo.has(key) && !given.has(key));
    const isRival = [...added.values()].some(
      (fact) => isNight(fact) && kinds.includes(fact.kind) && !REPEATED.includes(fact.kind),
    );
    const merged = new Map([...given, ...only(added, (fact) => !isRival || !isNight(fact))]);
    return isRival ? [merged, reading] : [merged];
  });
}

/** Undefined if there is no telling, because there is no listener yet and the writer has settled nothing. */
export function meaningOf(draft: Draft, listen?: (text: string) => Readings): Meaning | undefined {
  const { text, struck, accepted } = draft;
  const sentences = draft.sentences.filter((sentence) => text.includes(sentence.text));
  if (!listen && sentences.length + struck.length + accepted.facts.length === 0) return undefined;

  const all = readings(text, sentences, listen);
  const [sure = [], ...others] = all;
  // An accepted fact lasts while the words may still mean it, or while they stand as a finished sentence.
  const end = accepted.text.length;
  const stands = text.startsWith(accepted.text) && /\p{P}/u.test(`${text.trimEnd()}.`.slice(end - 1, end + 1));
  const kept = only(keyed(accepted.facts), (_, key) => stands || all.some((reading) => reading.has(key)));
  const heard = new Map(
    [...new Map([...kept, ...sure])]
      .sort(([, one], [, other]) => rankOf(one) - rankOf(other))
      .slice(0, LIMITS.factsPerLine),
  );

  const suggestions = others.flatMap((reading): Suggestion[] => {
    const added = only(reading, (_, key) => !heard.has(key));
    const adds = heard.size > 0 && reading.size === heard.size + added.size;
    return added.size > 0 ? [{ reading: [...reading.values()], adds, shown: adds ? added : reading }] : [];
  });
  const distinct = new Map(suggestions.map((each) => [`${[...each.shown.keys()]}`, each]));
  return { heard, suggestions: [...distinct.values()].slice(0, 2) };
}

/** The facts that the line will carry. */
export const factsToSend = ({ struck }: Draft, { heard }: Meaning): Fact[] => [
  ...only(heard, (_, key) => !struck.includes(key)).values(),
];

/** An edit that leaves neither end of the text starts a new statement, and nothing settled about the old one holds. */
export const rewrite = (draft: Draft, text: string): Draft => ({
  ...(text[0] === draft.text[0] || text.at(-1) === draft.text.at(-1) ? draft : BLANK),
  text,
});

export const toggle = (draft: Draft, key: string): Draft => ({
  ...draft,
  struck: draft.struck.includes(key) ? draft.struck.filter((each) => each !== key) : [...draft.struck, key],
});

/** What a reading leaves out is struck out, so that a tap brings it back. */
export const accept = (draft: Draft, { heard }: Meaning, { reading, adds, shown }: Suggestion): Draft => ({
  ...draft,
  struck: (adds ? draft.struck : [...heard.keys()]).filter((key) => !shown.has(key)),
  accepted: { text: draft.text.trimEnd(), facts: reading },
});

/** Writes Quick claim's sentences into a draft, in the place of any that it wrote before on the same subject. */
export function compose(draft: Draft, sentences: Sentence[]): Draft {
  const isSuperseded = (fact?: Fact): boolean => subjectOf(fact) === subjectOf(sentences[0]?.fact);
  const old = draft.sentences.filter(({ text, fact }) => isSuperseded(fact) && draft.text.includes(text));
  const start = Math.min(draft.text.length, ...old.map(({ text }) => draft.text.indexOf(text)));
  const after = old.reduce((rest, { text }) => rest.replace(`${text} `, "").replace(text, ""), draft.text.slice(start));
  const stated = keyed(factsIn(sentences));
  return {
    text: paragraph(draft.text.slice(0, start).trim(), textOf(sentences), after.trim()),
    sentences: [...draft.sentences.filter(({ fact }) => !isSuperseded(fact)), ...sentences],
    struck: draft.struck.filter((key) => !stated.has(key)),
    accepted: { ...draft.accepted, facts: draft.accepted.facts.filter((fact) => !isSuperseded(fact)) },
  };
}
