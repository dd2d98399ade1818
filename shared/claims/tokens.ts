import { LIMITS } from "../limits.ts";
import { ROLES } from "../roles.ts";
import type { Seat } from "../seats.ts";
import type { SpeechContext } from "./facts.ts";
import { SENSES } from "./grammar.ts";
import { FIXED, INFLECTED, OFTEN_MISSPELLED } from "./lexicon.ts";
import { Roster, resolvePronouns, settleNames } from "./names.ts";
import { pattern, spell, type Tag, type Token } from "./pattern.ts";
import { sidesWithWolves } from "./powers.ts";
import { ROLE_WORDS } from "./spellings.ts";
import { isTypoOf, Phrasebook, splitWords } from "./words.ts";

type Meaning = Pick<Token, "tag" | "role" | "plural">;

const DICTIONARY = new Phrasebook<Meaning>();

function define(entries: string, meaning: Meaning): void {
  for (const entry of entries.split(/\s+/)) DICTIONARY.add(entry.split("_"), meaning);
}

const WORDS: Partial<Record<Tag, string>> = { ...FIXED, ...INFLECTED };
const isTag = (key: string): key is Tag => key in WORDS;
for (const tag of Object.keys(WORDS).filter(isTag)) define(`${WORDS[tag]}`, { tag });
for (const role of ROLES) {
  const tag = sidesWithWolves(role) ? "wolf" : "role";
  const plurals = ROLE_WORDS[role].replace(/\S+/g, "$&s");
  define(ROLE_WORDS[role], { tag, role });
  define(`${plurals} ${plurals.replaceAll("lfs", "lves")}`, { tag, role, plural: true });
  define(ROLE_WORDS[role].replace(/\S+/g, "$&ed"), { tag: "acted", role });
}
// Forms that are no words ("swaped", "robing") do no harm, and catch the commonest slips.
for (const tag of Object.keys(INFLECTED).filter(isTag)) {
  for (const [, word = "", rest] of `${WORDS[tag]}`.matchAll(/(?<!\S)([a-z]{3,})(\S*)/g)) {
    const stems = [word, word.replace(/e$/, "").replace(/y$/, "i"), word + word.at(-1)];
    for (const stem of stems) define(["s", "es", "ed", "ing"].map((ending) => stem + ending + rest).join(" "), { tag });
  }
}

const SPELLED = `${OFTEN_MISSPELLED} ${ROLES.join(" ")} ${ROLES.join("s ")}`
  .split(/[ -]/)
  .filter((word) => word.length > 5);
const NUMBERS = "one two three four five six seven eight nine ten".split(" ");

const respell = (typed: string): string =>
  SPELLED.find((word) => isTypoOf(typed, word)) ?? typed.replace(/([a-z])\1{2,}/g, "$1");

/** The token that starts at a word, and how many words it takes. It has seats if it may be a name. */
function readToken(words: string[], start: number, roster: Roster, { names, roles }: SpeechContext): [Token, number] {
  const text = `${words[start]}`;
  const token = (tag: Tag, seats: Seat[] = []): Token => ({ tag, text, seats });
  const seatNumbered = (word = ""): Seat[] =>
    [(Number(word) || NUMBERS.indexOf(word) + 1) - 1].filter((seat) => seat in names);

  const [meaning, length] = DICTIONARY.find(words, start);
  const known = meaning && { ...token("unknown"), ...((!meaning.role || roles.includes(meaning.role)) && meaning) };
  const [seat, nameLength] = roster.find(words, start);
  if (seat !== undefined && nameLength >= length) {
    const asWord = nameLength === length ? known : nameLength === 1 && Number(text) ? token("number") : undefined;
    return [{ ...(asWord ?? token("seat")), seats: [seat] }, nameLength];
  }

  // "seat 3", "#3" and "p3" are seats, a bare "3" may be one, and "night 3" and "card #3" are none.
  const [, label = text, digits] = /^([a-z]*)(\d+)s?$/.exec(text) ?? [];
  const seats = seatNumbered(digits ?? words[start + 1]);
  if (/^(n|d|night|day|round)$/.test(label) && (digits || (seats.length > 0 && label[1])))
    return [token("night"), digits ? 1 : 2];
  if (/^(#|p|(seat|player)s?)$/.test(label) && seats.length > 0) {
    return /^(card|cent|middle)/.test(`${words[start - 1]}`)
      ? [token("filler"), 1]
      : [token("seat", seats), digits ? 1 : 2];
  }
  if (known) return [known, length];
  if (!label || NUMBERS.includes(text)) return [token("number", seatNumbered(digits ?? text)), 1];

  const guess = roster.guess(text);
  if (!/[\p{L}\p{N}]/u.test(text)) return [token(text === "\n" ? "stop" : "comma", guess), 1];
  // Every short word that can change a meaning is in the lexicon. The rest are chat's noises: "yo", "sry", "af".
  return [token(/ly$|^.{1,3}$/.test(text) ? "filler" : "unknown", guess), 1];
}

const SENSE_PLACES = SENSES.map(([tag, source]) => [tag, pattern(source, "g")] as const);

/** A quotation of more than two words is somebody else's speech, and a shorter one may be in scare quotes. */
const QUOTATION = /["“„]([^"“”]+)["“”]/g;
const unquote = (_: string, words: string): string =>
  /\S\s+\S+\s+\S/.test(words) ? " quotation " : ` quotation ${words}`;

/**
 * A statement as tagged tokens, without its fillers. The last is always a full stop. A draft that is too long to send
 * is cut short.
 */
export function tokenize(text: string, context: SpeechContext): Token[] {
  const roster = new Roster(context.names);
  const words = [...splitWords(text.replace(QUOTATION, unquote)).slice(0, LIMITS.statementGraphemes), "\n"].map(
    (word) => (DICTIONARY.has(word) || roster.has(word) ? word : respell(word)),
  );
  let tokens: Token[] = [];
  for (let start = 0; start < words.length; ) {
    const [token, length] = readToken(words, start, roster, context);
    if (token.tag !== "filler" || token.seats.length > 0) tokens.push(token);
    start += length;
  }
  tokens = settleNames(tokens);
  for (const [tag, place] of SENSE_PLACES) {
    for (const { index } of spell(tokens).matchAll(place)) Object.assign(tokens[index] ?? {}, { tag });
    tokens = tokens.filter((token) => token.tag !== "filler");
  }
  resolvePronouns(tokens, context);
  return tokens;
}
