import { readFileSync } from "node:fs";
import type { Fact, SpeechContext } from "../../shared/claims/facts.ts";
import { hear, interpret } from "../../shared/claims/hear.ts";
import { ONE_NIGHT_ROLES } from "../../shared/one-night/roles/index.ts";
import { at } from "../../shared/seats.ts";

const NAMES = ["Juniper", "Ada", "Bram", "Cleo", "Dmitri", "Esmeralda", "Fitz"];

export const ONE_NIGHT: SpeechContext = {
  names: NAMES,
  speaker: 0,
  roles: ["werewolf", "seer", "robber", "troublemaker", "insomniac", "villager"],
  game: "one-night",
};
export const EVERY_ROLE: SpeechContext = { ...ONE_NIGHT, roles: ONE_NIGHT_ROLES };
export const CLASSIC: SpeechContext = {
  names: NAMES,
  speaker: 0,
  roles: ["werewolf", "seer", "villager", "doctor", "hunter"],
  game: "classic",
};

/** A fact with its players by name and its center card counted from 1: "saw Ada werewolf", "asks Ada about Bram". */
export function spell(fact: Fact, names: readonly string[]): string {
  const { kind, seat, seats = [seat], role, card, topic, about } = Object(fact);
  const nameOf = (each?: number) => (each === undefined ? each : at(names, each));
  const words = [kind, ...seats.map(nameOf), role, card === undefined ? card : card + 1, topic, nameOf(about)];
  return words.filter((word) => word !== undefined).join(" ");
}

const spellAll = (facts: Fact[], { names }: SpeechContext): string[] => facts.map((fact) => spell(fact, names)).sort();

/** The facts heard, sorted. */
export const heard = (text: string, context = ONE_NIGHT): string[] => spellAll(hear(text, context), context);

/** The other readings, each sorted. */
export const offered = (text: string, context = ONE_NIGHT): string[][] =>
  interpret(text, context).maybe.map((facts) => spellAll(facts, context));

/**
 * Reads a file in `sentences/`, whose lines are a statement, an arrow and what it means. After `=>` it is heard as
 * that, after `~>` that is offered, and after `?>` it need only not be heard as anything else.
 */
export function readSentences(file: string): { text: string; arrow: string; facts: string[] }[] {
  const lines = readFileSync(new URL(`sentences/${file}`, import.meta.url), "utf8").split("\n");
  return lines.filter(Boolean).map((line) => {
    const [, text, arrow, facts] = /^(.*) ([=~?]>) ?(.*)$/.exec(line)!;
    return { text: text!, arrow: arrow!, facts: facts!.split(", ").filter(Boolean).sort() };
  });
}
