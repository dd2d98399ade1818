import { readFileSync } from "node:fs";
import { resolve } from "node:path";
import * as v from "valibot";
import { REASONS } from "../../../shared/refusals.ts";
import { aCard, pluralOf, ROLE_NAMES, ROLES } from "../../../shared/roles.ts";
import { formsOf, slotsOf, validate } from "./icu.ts";
import { faultsOfRemarks } from "./remarks.ts";
import type { Phrase } from "./sources.ts";

const Texts = v.record(v.string(), v.string());
type Texts = v.InferOutput<typeof Texts>;

/** What a folder of web/languages/ holds. */
export interface Translation {
  /** By their English. Refusals are among them. */
  messages: Texts;
  roles: Record<string, Texts>;
  /** The wordings of each thing that a villager can say. */
  remarks: Record<string, string[]>;
}

export const folderOf = (language: string): string => resolve(import.meta.dirname, "../../languages", language);

const withoutNote = (english: string): string => english.replace(/ \[[^\]]*\]$/, "");

/** Everything that a language must translate. */
export const englishOf = (phrases: readonly Phrase[]): string[] => [
  ...new Set([...phrases.map(({ english }) => english), ...Object.values(REASONS)]),
];

export function translationOf(language: string, phrases: readonly Phrase[]): Translation {
  if (language === "en") {
    return {
      messages: Object.fromEntries(englishOf(phrases).map((english) => [english, withoutNote(english)])),
      roles: Object.fromEntries(
        ROLES.map((role) => [role, { name: ROLE_NAMES[role], plural: pluralOf(role), a: aCard(role) }]),
      ),
      remarks: {},
    };
  }
  const read = (file: string): unknown => JSON.parse(readFileSync(resolve(folderOf(language), file), "utf8"));
  return {
    messages: v.parse(Texts, read("messages.json")),
    roles: v.parse(v.record(v.string(), Texts), read("roles.json")),
    remarks: v.parse(v.record(v.string(), v.array(v.pipe(v.string(), v.nonEmpty()))), read("remarks.json")),
  };
}

/** What is wrong with one message, which should have these slots if any are given. */
export function faultsOfMessage(language: string, { roles }: Translation, message: string, slots?: string[]): string[] {
  try {
    validate(language, message);
  } catch (error) {
    return [`"${message}" is not a message: ${error}`];
  }
  const found = slotsOf(message);
  return [
    ...(!slots || `${found}` === `${slots}`
      ? []
      : [`"${message}" has the slots {${found}} and should have {${slots}}.`]),
    ...formsOf(message)
      .filter((form) => ROLES.some((role) => !roles[role]?.[form]))
      .map((form) => `"${message}" asks for the form "${form}", which not every role has.`),
  ];
}

/** Every reason why a language cannot ship. */
export function faultsOf(language: string, translation: Translation, phrases: readonly Phrase[]): string[] {
  const { messages, roles } = translation;
  const wanted = new Set(englishOf(phrases));
  const faults = [
    ...[...wanted].filter((english) => !messages[english]).map((english) => `"${english}" is not translated.`),
    ...Object.keys(messages)
      .filter((english) => !wanted.has(english))
      .map((english) => `"${english}" is no longer said.`),
    ...ROLES.filter((role) => !roles[role]?.name || !roles[role].plural || !roles[role].a).map(
      (role) => `The ${role} lacks a form of its name.`,
    ),
    ...phrases.flatMap(({ english, slots }) => {
      const message = messages[english];
      return message ? faultsOfMessage(language, translation, message, slots) : [];
    }),
    ...(language === "en"
      ? []
      : faultsOfRemarks(translation.remarks, (text) => faultsOfMessage(language, translation, text))),
  ];
  return [...new Set(faults)].map((fault) => `${language}: ${fault}`);
}
