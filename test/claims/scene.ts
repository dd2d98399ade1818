import { readFileSync } from "node:fs";
import type { Fact, SpeechContext } from "../../shared/claims/facts.ts";
import { hear } from "../../shared/claims/hear.ts";
import { at } from "../../shared/seats.ts";

const NAMES = ["Juniper", "Ada", "Bram", "Cleo", "Dmitri", "Esmeralda", "Fitz"];

export const ONE_NIGHT: SpeechContext = {
  names: NAMES,
  speaker: 0,
  roles: ["werewolf", "seer", "robber", "troublemaker", "insomniac", "villager"],
};
export const CLASSIC: SpeechContext = {
  names: NAMES,
  speaker: 0,
  roles: ["werewolf", "seer", "villager", "doctor", "hunter"],
  game: "classic",
};

/** A fact with its players by name and its center card counted from 1: "saw Ada werewolf", "asks Ada about Bram". */
export function spell(fact: Fact, names: readonly string[]): string {
  const word = (key: string, value): string => {
    if (key === "card") return value + 1;
    return typeof value === "string"
      ? value
      : [value]
          .flat()
          .map((seat) => at(names, seat))
          .join(" ");
  };
  return ["kind", "seat", "seats", "role", "card", "topic", "about"]
    .flatMap((key) => (fact[key] === undefined ? [] : word(key, fact[key])))
    .join(" ");
}

/** The facts heard, sorted and with players by name: "saw Ada werewolf". */
export function heard(text: string, setting = ONE_NIGHT): string[] {
  return hear(text, setting)
    .map((fact) => spell(fact, setting.names))
    .sort();
}

/** Reads the lines `statement => fact, fact` of a file in `sentences/`. */
export function readSentences(name: string): { text: string; facts: string[] }[] {
  const lines = readFileSync(new URL(`sentences/${name}.txt`, import.meta.url), "utf8").split(/\r?\n/);
  return lines.filter(Boolean).map((line) => {
    const arrow = line.lastIndexOf(" =>");
    const facts = line
      .slice(arrow + 3)
      .split(",")
      .map((fact) => fact.trim());
    return { text: line.slice(0, arrow), facts: facts.filter(Boolean).sort() };
  });
}
