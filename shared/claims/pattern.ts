import type { Role } from "../roles.ts";
import type { Seat } from "../seats.ts";
import { FIXED, INFLECTED } from "./lexicon.ts";

/**
 * The tags that no word of the lexicon has. A `wolf` is any role on the Wolves' team, and `acted` a role used as a verb
 * ("seered"). Any mark that ends no sentence is a `comma`. A `name` is a word that may be a player's name, until that
 * is settled.
 */
const OTHER_TAGS = ["seat", "name", "number", "role", "wolf", "acted", "comma"] as const;
export type Tag = keyof typeof FIXED | keyof typeof INFLECTED | (typeof OTHER_TAGS)[number];

/** A word, or a few that go together. */
export interface Token {
  tag: Tag;
  /** Its first word. */
  text: string;
  /** Whom it names or stands for. */
  seats: Seat[];
  role?: Role;
  plural?: boolean;
  isAddressed?: boolean;
  /** For a pronoun: whom else it may stand for. */
  rival?: Seat | undefined;
}

const TAGS = [...Object.keys({ ...FIXED, ...INFLECTED }), ...OTHER_TAGS];
const LETTERS = new Map(TAGS.map((tag, index) => [tag, String.fromCharCode(0x100 + index)]));

/** A row of tokens as a string with one letter for each tag, which is what patterns are matched against. */
export const spell = (tokens: readonly { tag: Tag }[]): string => tokens.map(({ tag }) => LETTERS.get(tag)).join("");

/** Lists of tags, to stand inside `[...]`. */
const CLASSES = {
  END: "comma stop question",
  JOINT: "END but so correct retract",
  EDGE: "JOINT and",
  BE: "is was s",
  AUX: "is was has do did maybe will",
  ACT: "rob take swap look saw give copy drink protect",
  VIEW: "vote trust doubt",
  VERB: "AUX ACT VIEW got say think woke pick keep make",
  PREP: "prep to for with about",
  WH: "wh who why",
  ROLE: "role wolf",
  PLAYER: "seat he you",
  VERDICT: "bad good clean",
  NOT: "not nobody",
};

/** Pieces that patterns share. `(@ ...)` marks the players whom a phrase is about. */
const PIECES = {
  OPENING: "(?<![^EDGE yes no])",
  CLOSING: "(?=[EDGE i])",
  /** "the Seer", "a poor sleepy Villager card" */
  CARD: "(the [unknown good clean lone]{0,2} | [good lone])? [ROLE] card?",
  /** In "vote Ada and Bram is fine", the list ends with Ada. */
  OBJECT: "(@ [PLAYER] ((comma? seat){0,8} comma? and [PLAYER] (?![AUX VERDICT saw]))?) two?",
  SUBJECT: "(@ [PLAYER] ((comma? seat){0,8} comma? and [PLAYER])?) two?",
  ASKED: "(@ seat (comma seat){0,8} (and seat)?)",
  /** "Ada's card" */
  THEIRS: "(@ [PLAYER]) s? card?",
  /** The speaker, who may go unsaid unless somebody else has just been named as the doer. */
  I: "(i | OPENING me) [has did do]? | (?<![we it someone he you the got was one maybe do] | OPENING seat)",
  /** "my fellow Mason", "the other one" */
  ALLY: "my? other? [ROLE]? partner [ROLE]? | my? other [ROLE one]",
  /** "'s Seer claim" */
  ACCOUNT: "s? CARD? [ACT]? story | s unknown",
  /** What may lead up to an opinion: "I really do not think that we should" */
  LEAD: `(you maybe | all (?![is think trust]))? (for me)?
    ([i we my it is has do maybe will think to still now NOT] | (?<=[i will maybe]) say | (wrong
    | (?<=not) why) to){0,8}`,
  /** An opinion up to its verdict: "Ada, I think your story must be" */
  ABOUT: `((?<!bad) about | seat comma? (?=[he you it]))? LEAD SUBJECT (ACCOUNT | s? card)?
    [AUX s not still now to the as keep prep two one lone]{0,6}`,
  /** What may follow an opinion and leave it as it is: "for now", "about the swap" */
  TAIL: `[it now here still two out night one all he together lone someone we team]{0,3} (?![AUX])
    (i? think CLOSING | (?<=you) seat | [PREP than wh as] [^EDGE i VERDICT VIEW wolf not wrong if once place]{0,9}
    CLOSING)?`,
};

const NAMED: Record<string, string> = { ...CLASSES, ...PIECES };

const expand = (source: string): string =>
  source.replace(/\b[A-Z]+\b/g, (name) =>
    name in CLASSES ? expand(`${NAMED[name]}`) : `(${expand(`${NAMED[name]}`)})`,
  );

/**
 * A pattern is a regular expression whose letters are tags, such as `i? vote for? seat`. A word in capitals is one of
 * the names above. Every repeat is bounded or takes a single class, so no text can make it run long.
 */
export function pattern(source: string, flags = ""): RegExp {
  const letters = expand(source).replace(/[a-z]\w*/g, (tag) => {
    const letter = LETTERS.get(tag);
    if (!letter) throw new Error(`No such tag: ${tag}`);
    return letter;
  });
  return new RegExp(letters.replace(/\((?![?@])/g, "(?:").replace(/[\s@]/g, ""), flags);
}

/** How many tokens a sticky pattern takes from a place, or 0 if it does not fit there. */
export function lengthAt(shape: RegExp | undefined, letters: string, start: number): number {
  if (!shape) return 0;
  shape.lastIndex = start;
  return shape.test(letters) ? shape.lastIndex - start : 0;
}
