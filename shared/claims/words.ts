const WORD = /[\p{L}\p{N}]+(?:'\p{L}+)?|<[-=]*>|[-=]+>|\.{2,}|\n|(?<!\S)-|-(?!\S)|[^\s_'"“”„*-]/gu;
const UNSPACED_SCRIPT = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}]/gu;

/** Contractions, with or without their apostrophes, and chat's abbreviations. */
const SHORTHAND = new Map(
  `im:i_am ive:i_have ill:i_will id:i_would youre:you_are ur:you_'s u:you r:are hes:he_is
  shes:she_is theyre:they_are its:it_is thats:that_is theres:there_is whats:what_is whos:who_is lets:we_will
  cant:can_not cannot:can_not wont:will_not aint:is_not gonna:going_to wanna:want_to gotta:have_to w:with
  idk:i_do_not_know dunno:do_not_know your:you_'s yours:you_'s his:he_'s their:they_'s
  whatd:what_did whod:who_did whyd:why_did abt:about
  wat:what wot:what y:why teh:the 'm:am 're:are 've:have 'll:will 'd:would 's:'s`
    .split(/\s+/)
    .map((entry) => entry.split(/[:_]/))
    .map(([short, ...long]) => [short, long]),
);

function spellOut(word: string): string[] {
  const [stem = "", ending] = word.split("'");
  const plain = stem + (ending ?? "");
  const denied = /^(do|does|did|is|are|was|were|ha[sd]|have|[wc]ould|should)nt$/.exec(plain)?.[1];
  if (denied) return [denied, "not"];
  // "doppel'd" is a verb, and "she'd" is two words.
  if (ending === "d" && stem.length > 3 && !/^(they|what|that)$/.test(stem)) return [`${stem}ed`];
  const rest = SHORTHAND.get(`'${ending}`);
  return SHORTHAND.get(plain) ?? (rest ? [...spellOut(stem), ...rest] : [plain]);
}

/** Names and statements are both split here, so a name matches however its case, marks and accents are typed. */
export const splitWords = (text: string): string[] =>
  text
    .replace(/[‘’ʼ´`]/g, "'")
    .normalize("NFKD")
    .replace(/[\p{M}\p{Cf}]/gu, "")
    .replace(UNSPACED_SCRIPT, " $& ")
    .toLowerCase()
    .replaceAll("ł", "l")
    .replaceAll("ø", "o")
    .match(WORD)
    ?.flatMap((word) => (word.startsWith("..") ? "," : spellOut(word))) ?? [];

function isWithin(one: string, other: string, slips: number): boolean {
  if (one === other) return true;
  if (slips === 0 || Math.abs(one.length - other.length) > slips) return false;
  let same = 0;
  while (one[same] === other[same]) same++;
  const after = (skipOne: number, skipOther: number): boolean =>
    isWithin(one.slice(same + skipOne), other.slice(same + skipOther), slips - 1);
  const transposed = one[same] === other[same + 1] && one[same + 1] === other[same];
  return after(1, 1) || after(1, 0) || after(0, 1) || (transposed && after(2, 2));
}

/** One wrong, missing, extra or transposed letter, or two in a long word. The first letter has to be right. */
export const isTypoOf = (typed: string, word: string): boolean =>
  typed[0] === word[0] && typed.length > 3 && word.length > 3 && isWithin(typed, word, word.length > 8 ? 2 : 1);

/** Finds the longest of its phrases that starts at a word. Of two meanings for one phrase, the first added stands. */
export class Phrasebook<Meaning> {
  /** The beginning of a longer phrase is listed too, as null, so that a search knows when to stop. */
  readonly #meanings = new Map<string, Meaning | null>();

  add(words: readonly string[], meaning: Meaning): void {
    let phrase = "";
    words.forEach((word, index) => {
      phrase += ` ${word}`;
      this.#meanings.set(phrase, this.#meanings.get(phrase) ?? (index === words.length - 1 ? meaning : null));
    });
  }

  /** Whether a phrase begins with this word. */
  has(word: string): boolean {
    return this.#meanings.has(` ${word}`);
  }

  find(words: readonly string[], start: number): [meaning: Meaning | undefined, length: number] {
    let found: [Meaning | undefined, number] = [undefined, 0];
    let phrase = "";
    for (let length = 1; ; length++) {
      phrase += ` ${words[start + length - 1]}`;
      const meaning = this.#meanings.get(phrase);
      if (meaning === undefined) return found;
      if (meaning !== null) found = [meaning, length];
    }
  }
}
