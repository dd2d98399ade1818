import type { Seat } from "../seats.ts";
import { type SpeechContext, seatsIn } from "./facts.ts";
import { lengthAt, pattern, spell, type Token } from "./pattern.ts";
import { isTypoOf, Phrasebook, splitWords } from "./words.ts";

/** The names at a table, whole and in their parts. */
export class Roster extends Phrasebook<Seat> {
  readonly #parts: [string, Seat][] = [];

  constructor(names: readonly string[]) {
    super();
    names.forEach((name, seat) => {
      const words = splitWords(name);
      const parts = words.filter((word) => !/^[\p{P}\p{Sm}]+$/u.test(word));
      // A name of punctuation, or one such as "I am", would swallow other people's words. Its parts still work.
      const spellings = /^$|^(i|the|an?) /.test(parts.join(" ")) ? [] : [words, parts, [parts.join("")]];
      for (const spelling of spellings) this.add(spelling, seat);
      for (const part of parts) this.#parts.push([part, seat]);
    });
  }

  /** The one player whom a word could mean: by a part of the name, its first letters, a pet form or a slip. */
  guess(word: string): Seat[] {
    const stem = word.replace(/(?<=(.))\1?(ie|e?y)$|s$/, "");
    const tests = [
      (part: string): boolean => part === word,
      (part: string): boolean => word.length > 2 && part.startsWith(word),
      (part: string): boolean =>
        isTypoOf(word, part) || (word.length > 3 && (part.startsWith(stem) || part.includes(word))),
    ];
    for (const fits of tests) {
      const seats = new Set(this.#parts.filter(([part]) => fits(part)).map(([, seat]) => seat));
      if (seats.size > 0) return seats.size === 1 ? [...seats] : [];
    }
    return [];
  }
}

/** Where a word that may be a name ("will", "cas", "3") is one. */
const NAME = pattern(
  `(?<![the i my]) (
    (?<=[VIEW suspect rob take swap move look give copy protect pick hearFrom PREP than think]
    | [seat name] and) name (?![you i it he])
    | (?<=[saw is was comma seat] | you [^EDGE]{0,9}) name (?=[EDGE as])
    | (?<![we not PLAYER maybe will]) name
      (?=[BE has say story WH got VERDICT did do think woke ask keep make hearFrom] | and [seat name i me]
      | [AUX] you | you [VERB s])
    | OPENING name (?=[END VERB ROLE you seem]))`,
  "y",
);
/** A role's name is a player's only where no card would stand. */
const ROLE_AS_NAME = pattern(
  `(?<![the my]) ((?<=[VIEW rob swap look copy protect hearFrom with to about] | seat and) name
    | name (?=[is s say] | and seat | comma? [WH ask] | comma unknown))`,
  "y",
);
/** "2 cards" and "center 1" are no seats. */
const COUNT = pattern(
  `(?<=[card center middle has got] ([name number one two] and)?) name | (?<![VIEW ACT]) name card
    | name ([center middle someone unknown] | prep the? [center middle he we])`,
  "y",
);

/** Turns the words that may be names into names where they fit. */
export function settleNames(tokens: readonly Token[]): Token[] {
  const isOpen = ({ tag, seats }: Token): boolean => tag !== "seat" && seats.length > 0;
  const letters = spell(tokens.map((token) => (isOpen(token) ? { tag: "name" } : token)));
  return tokens.map((token, index) => {
    // "getting a cookie", at a table with a Cookie
    if (token.tag === "seat" && /^an?$/.test(`${tokens[index - 1]?.text}`) && !tokens[index - 1]?.seats[0])
      return { ...token, tag: "unknown", seats: [] };
    if (!isOpen(token)) return token;
    const { tag, text, seats, role } = token;
    const isCount =
      tag === "number" && (lengthAt(COUNT, letters, index) || (Number(text) < 3 && tokens[index + 1]?.role));
    const fits = lengthAt(role ? ROLE_AS_NAME : NAME, letters, index);
    return fits && !isCount && !/^(i|me|my|we|you|it|he|the|is|was|and|or|not?|so|but|to|for|prep|with)$/.test(tag)
      ? { tag: "seat", text, seats }
      : { ...token, seats: [] };
  });
}

/** Someone who is spoken to: "Ada, ...", "Ada what ...", "... did you, Ada?" */
const ADDRESS = pattern(
  `(?<![^END but so yes no]) seat ((comma seat)* and seat)? (?=[END you WH ask hearFrom] | [AUX] not? you
    | [i it if] [^stop question]{0,12} you)
    | (?<=comma | you [^stop question]{0,12} (?<![PREP VIEW and think view BE])) seat (?=[stop question])`,
  "y",
);

const TELLER = pattern("OPENING seat [AUX keep not]* [say think VIEW ACT]", "y");

/** "she" is the player last named, and "you" the one spoken to. Failing that, they come from the line before. */
export function resolvePronouns(tokens: readonly Token[], { previous = [], speaker }: SpeechContext): void {
  const letters = spell(tokens);
  const last = previous.findLast(({ seat }) => seat !== speaker);
  const spokenOf = last?.facts.flatMap(seatsIn).find((seat) => seat !== speaker);
  let listeners = last ? [last.seat] : [];
  let named = spokenOf === undefined ? listeners : [spokenOf];
  let rival = spokenOf === undefined ? undefined : last?.seat;
  let teller: Seat | undefined;
  let waiting: Token[] = [];
  tokens.forEach((token, index) => {
    const { tag, text, seats } = token;
    if (tag === "he") Object.assign(token, { seats: /^[tb]/.test(text) ? named : named.slice(-1), rival });
    if (tag === "you") waiting.push(Object.assign(token, { seats: listeners }));
    if (tag === "stop" || tag === "question") waiting = [];
    if (tag !== "seat") return;
    named = tokens[index - 1]?.tag === "and" && tokens[index - 2]?.tag === "seat" ? [...named, ...seats] : seats;
    // In "Ada says Bram lies, and I believe her", either may be meant.
    rival = teller;
    teller = lengthAt(TELLER, letters, index) ? seats[0] : undefined;
    const address = tokens.slice(index, index + lengthAt(ADDRESS, letters, index));
    if (address.length === 0) return;
    listeners = address.flatMap((each) => Object.assign(each, { isAddressed: true }).seats);
    for (const you of waiting.splice(0)) you.seats = listeners;
  });
}
