import type { Remark, RemarkKey, Slots } from "../../../../shared/remarks.ts";
import { aCard, pluralOf, ROLE_NAMES, type Role } from "../../../../shared/roles.ts";
import { at, type Seat } from "../../../../shared/seats.ts";
import { CLASSIC } from "./classic.ts";
import { GROUNDS } from "./grounds.ts";
import { NIGHT } from "./night.ts";
import { ONE_NIGHT } from "./one-night.ts";
import { ONE_NIGHT_GROUNDS } from "./one-night-grounds.ts";
import type { Phrase } from "./phrase.ts";
import { EXCHANGES, STANCES } from "./stances.ts";

export const PHRASES: Record<RemarkKey, Phrase> = {
  ...NIGHT,
  ...STANCES,
  ...EXCHANGES,
  ...GROUNDS,
  ...ONE_NIGHT,
  ...ONE_NIGHT_GROUNDS,
  ...CLASSIC,
};

/** A key's templates in a fixed order, each with the voice that it is for. */
export const templatesOf = (key: RemarkKey): { voice: string; template: string }[] =>
  Object.entries(PHRASES[key]).flatMap(([voice, templates]) => templates.map((template) => ({ voice, template })));

/** Names the template that a remark is worded from. */
export const templateOf = ({ key, wording }: Pick<Remark, "key" | "wording">): string =>
  `${key}${wording % templatesOf(key).length}`;

function expand(template: string): string[] {
  const [choice, options] = /\(([^()]*)\)/.exec(template) ?? [];
  if (choice === undefined || options === undefined) return [template];
  return options.split("|").flatMap((option) => expand(template.replace(choice, option)));
}

/** Every English wording of a key, with nothing left in it but `{slot}`s. */
export const wordingsOf = (key: RemarkKey): string[] => templatesOf(key).flatMap(({ template }) => expand(template));

const NUMBERS = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];

const listOf = (items: readonly string[]): string => new Intl.ListFormat("en").format(items);

function cardsOf(roles: readonly Role[]): string {
  const [first, second] = roles;
  return first && first === second && roles.length === 2 ? `two ${pluralOf(first)}` : listOf(roles.map(aCard));
}

function slotsInWords(slots: Partial<Slots>, names: readonly string[]): Record<string, string | undefined> {
  const { who, other, by, group, role, was, roles, card, cards, count } = slots;
  const name = (seat: Seat | undefined): string | undefined => (seat === undefined ? seat : at(names, seat));
  return {
    who: name(who),
    other: name(other),
    by: name(by),
    group: group && listOf(group.map((seat) => at(names, seat))),
    role: role && ROLE_NAMES[role],
    aRole: role && aCard(role),
    was: was && ROLE_NAMES[was],
    roles: roles && cardsOf(roles),
    card: card === undefined ? card : `${card + 1}`,
    cards: cards && listOf(cards.map((place) => `${place + 1}`)),
    count: count === undefined ? count : (NUMBERS[count] ?? `${count}`),
  };
}

function sentenceOf(remark: Remark & Partial<Slots>, names: readonly string[]): string {
  const templates = templatesOf(remark.key);
  const variants = expand(at(templates, remark.wording % templates.length).template);
  const wording = at(variants, Math.floor(remark.wording / templates.length) % variants.length);
  const words = slotsInWords(remark, names);
  // One pass, so that a name which looks like a slot stays as it is.
  return wording.replace(/\{(\w+)\}/g, (slot, name: string) => words[name] ?? slot);
}

export const inEnglish = (remarks: readonly Remark[], names: readonly string[]): string =>
  remarks.map((remark) => sentenceOf(remark, names)).join(" ");
