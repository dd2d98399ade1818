import { PERSONAS, type PersonaName } from "../../../shared/personas.ts";
import type { RemarkKey } from "../../../shared/remarks.ts";
import { at } from "../../../shared/seats.ts";

/** How a persona builds a sentence. */
export type Register = "blunt" | "formal" | "homely" | "gentle";

/** What a persona pays attention to: what people claim, what they do, or how they behave toward others. */
export type Focus = "claims" | "deeds" | "manner";

/** Traits are public and the same in every game, so nothing that follows from them tells of a card. */
export interface Traits {
  register: Register;
  notices: Focus;
  /** From 0 to 1: how little it takes to make this persona accuse. */
  boldness: number;
}

const TRAITS: Record<PersonaName, Traits> = {
  Tilda: { register: "homely", notices: "manner", boldness: 0.7 },
  Bram: { register: "blunt", notices: "deeds", boldness: 0.7 },
  Odile: { register: "formal", notices: "claims", boldness: 0.5 },
  Fenn: { register: "gentle", notices: "deeds", boldness: 0.1 },
  Marlo: { register: "homely", notices: "manner", boldness: 0.5 },
  Hob: { register: "blunt", notices: "deeds", boldness: 0.5 },
  Wren: { register: "homely", notices: "claims", boldness: 0.7 },
  Nessa: { register: "gentle", notices: "manner", boldness: 0.1 },
  Aldous: { register: "formal", notices: "manner", boldness: 0.7 },
  Junia: { register: "formal", notices: "claims", boldness: 0.7 },
  Pascal: { register: "blunt", notices: "manner", boldness: 1 },
  Linnet: { register: "gentle", notices: "manner", boldness: 0.3 },
  Zora: { register: "formal", notices: "deeds", boldness: 0.5 },
  Imani: { register: "gentle", notices: "claims", boldness: 0.3 },
  Rurik: { register: "blunt", notices: "manner", boldness: 0.9 },
  Edda: { register: "homely", notices: "claims", boldness: 0.9 },
  Kaya: { register: "blunt", notices: "deeds", boldness: 0.3 },
  Cato: { register: "homely", notices: "deeds", boldness: 0.1 },
  Quill: { register: "formal", notices: "claims", boldness: 0.3 },
  Sabine: { register: "blunt", notices: "deeds", boldness: 0.7 },
};

export const traitsOf = (persona: number): Traits => TRAITS[at(PERSONAS, persona).name];

/** The grounds that take an eye for them. Any other is plain to everyone. */
const NOTICED_BY: Partial<Record<RemarkKey, Focus>> = {
  twoClaims: "claims",
  unopposed: "claims",
  leftOver: "claims",
  crowded: "claims",
  unbacked: "claims",
  inCenter: "deeds",
  buriedCard: "deeds",
  buriedSpare: "deeds",
  unmoved: "deeds",
  disputed: "deeds",
  wrongAbout: "deeds",
  handySwap: "deeds",
  noClaim: "manner",
  defiant: "deeds",
  sparedWolf: "deeds",
  huntedWolf: "deeds",
  ledLynching: "deeds",
  joinedLynching: "deeds",
  stray: "deeds",
  feared: "manner",
  quiet: "manner",
  grudge: "manner",
  mob: "manner",
};

export const notices = (persona: number, key: RemarkKey): boolean =>
  (NOTICED_BY[key] ?? traitsOf(persona).notices) === traitsOf(persona).notices;
