import { ROLES, type Role } from "../roles.ts";
import type { SpeechContext } from "./facts.ts";
import { LEXICON, NUMBER_WORDS, OFTEN_MISSPELLED } from "./lexicon.ts";
import { type NameMatch, type Roster, rosterOf } from "./names.ts";
import { isTypoOf } from "./spelling.ts";
import { ROLE_WORDS } from "./spellings.ts";
import { newToken, type Sentence, type Tag, type Token, tags } from "./token.ts";
import { Phrasebook, splitWords, type Word } from "./words.ts";

interface Meaning {
  tag: Tag;
  role?: Role;
}

const DICTIONARY = new Phrasebook<Meaning>();
const isTag = (key: string): key is keyof typeof LEXICON => key in LEXICON;
function define(entries: string, meaning: Meaning): void {
  for (const entry of entries.split(/\s+/)) DICTIONARY.add(entry.split("_"), meaning);
}
for (const tag of Object.keys(LEXICON).filter(isTag)) define(LEXICON[tag], { tag });
for (const role of ROLES) {
  define(ROLE_WORDS[role], { tag: "role", role });
  define(ROLE_WORDS[role].replace(/\S{2,}/g, "$&s").replaceAll("lfs", "lves"), { tag: "roles", role });
}

const NUMBERED = /^(p|s|seat|player|n|d|night|day)?(\d+)$/;
const TIMES = new Set(["n", "d", "night", "day", "round"]);
const OPENS_A_CLAIM = new Set(["i", "am", "was", "the", "a", "an"]);
const LETTER = /[\p{L}\p{N}]/u;
const ADJECTIVE = tags("other|clean|refuse");
const PAUSE = tags("END");
/** A quotation of more words than this is somebody else's speech. */
const SCARE_QUOTE = 2;

function withoutQuotations(words: readonly Word[]): Word[] {
  const kept: Word[] = [];
  let opened = -1;
  for (const word of words) {
    if (word.text !== '"') kept.push(word);
    else if (opened < 0) opened = kept.length;
    else {
      if (kept.length - opened > SCARE_QUOTE) kept.splice(opened, kept.length, { text: "quotation", capital: false });
      opened = -1;
    }
  }
  return kept;
}

const numberIn = (text = ""): number => Number(text) || NUMBER_WORDS.indexOf(text) + 1;

/** "seat 3", "#3" and "p3" are seats, a bare "3" might be one, and "night 3" is none. */
function readNumber(token: Token, next: string | undefined, players: number): number {
  const labelled = token.tag === "seatWord" || TIMES.has(token.text);
  const length = labelled && numberIn(next) > 0 ? 2 : 1;
  const spelled = NUMBER_WORDS.includes(token.text) ? [next, undefined, token.text] : NUMBERED.exec(token.text);
  const [, label, digits] = length === 2 ? [next, token.text, next] : (spelled ?? []);
  if (digits === undefined) return 0;
  const number = numberIn(digits);
  if (label && TIMES.has(label)) token.tag = "filler";
  else if (number >= 1 && number <= players) {
    token.tag = label ? "seat" : "number";
    token.seats = [number - 1];
  }
  return length;
}

/** A nickname such as "I am" or "the Seer" would swallow everybody's claims, so it goes by its seat number only. */
function findName(words: readonly Word[], start: number, roster: Roster): NameMatch | undefined {
  const name = roster.find(words, start);
  if (!name || name.length === 1 || !OPENS_A_CLAIM.has(words[start]?.text ?? "")) return name;
  const spelled = words.slice(start, start + name.length);
  return spelled.every((_, index) => DICTIONARY.find(spelled, index)) ? undefined : name;
}

/** Tags the token that starts at a word, and returns how many words it takes up. */
function readToken(
  token: Token,
  words: readonly Word[],
  start: number,
  roster: Roster,
  setting: SpeechContext,
): number {
  const known = DICTIONARY.find(words, start);
  const name = findName(words, start, roster);
  const learn = ({ tag, role }: Meaning): void => {
    if (role && !setting.roles.includes(role)) return;
    token.tag = tag;
    token.role = role;
  };
  if (known) learn(known.meaning);
  const length = known?.words.length ?? 1;
  if (name && name.length >= length) {
    token.seats = [name.seat];
    // A name that is also a word waits for its neighbors to decide.
    const isAlsoWord = name.length === length && token.tag !== "other";
    if (!isAlsoWord) token.tag = "seat";
    else if (token.tag === "filler") token.tag = "other";
    return name.length;
  }
  if (known && token.tag !== "seatWord") return length;
  const numbered = readNumber(token, words[start + 1]?.text, setting.names.length);
  if (numbered > 0) return numbered;
  if (token.tag === "seatWord") token.tag = "filler";
  if (known) return length;

  const guess = roster.guess(token.text);
  if (guess !== undefined) token.seats = [guess];
  const text = OFTEN_MISSPELLED.find((word) => isTypoOf(token.text, word));
  const meant = text && DICTIONARY.find([{ text, capital: false }], 0);
  if (meant) learn(meant.meaning);
  else if (guess === undefined && token.text.endsWith("ly")) token.tag = "filler";
  else if (token.text === "\n") token.tag = "stop";
  // An emoji separates clauses as a comma does.
  else if (guess === undefined && token.text.charCodeAt(0) > 127 && !LETTER.test(token.text)) token.tag = "comma";
  return 1;
}

/** "a poor sleepy Villager" is "a Villager". */
function dropAdjectives(sentence: Sentence, role: Token): void {
  for (let count = 1; count <= 2 && !role.article; count++) {
    const before = sentence[sentence.length - count];
    if (!before || !ADJECTIVE.has(before.tag)) return;
    if (!before.article) continue;
    sentence.length -= count;
    role.article = true;
  }
}

/** Splits a statement into sentences of tagged tokens, without fillers and articles. */
export function tagSentences(text: string, setting: SpeechContext): Sentence[] {
  const roster = rosterOf(setting.names);
  const words = withoutQuotations(splitWords(text));
  const sentences: Sentence[] = [];
  let sentence: Sentence = [];
  let article = false;
  for (let start = 0; start <= words.length; ) {
    const word = words[start] ?? { text: "", capital: false };
    const token = newToken(start < words.length ? "other" : "stop", word.text);
    start += readToken(token, words, start, roster, setting);
    if (token.tag === "article") article = true;
    if (token.tag === "article" || token.tag === "filler") continue;
    const previous = sentence.at(-1)?.tag;
    if (token.tag === "comma" && (article || !previous || previous === "comma")) continue;
    token.capital = word.capital;
    token.article = article;
    article = false;
    if (token.role) dropAdjectives(sentence, token);
    if (PAUSE.has(token.tag) && previous === "comma") sentence.pop();
    sentence.push(token);
    if (token.tag !== "stop" && token.tag !== "question") continue;
    if (sentence.length > 1) sentences.push(sentence);
    sentence = [];
  }
  return sentences;
}
