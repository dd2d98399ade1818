import { isWolf, ONE_NIGHT_ROLES } from "../one-night/roles/index.ts";
import type { Shape } from "../one-night/shapes.ts";
import type { ByRole, Role } from "../roles.ts";
import type { Seat } from "../seats.ts";
import type { Fact, Readings, SpeechContext } from "./facts.ts";
import { shapesIn } from "./powers.ts";

/** A letter of a script that puts spaces between its words. A name that runs on into one is part of another word. */
const SPACED = /[^\P{L}\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Hang}\p{sc=Thai}]|\d/u;
const WOLVES: readonly Role[] = ONE_NIGHT_ROLES.filter(isWolf);

const fold = (text: string): string => text.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();

/** The seats and roles that a text names, in order. The longest name wins, so "Apprentice Seer" is no "Seer". */
function mentionsIn(text: string, spellings: [string, Seat | Role][]): (Seat | Role)[] {
  const longestFirst = spellings.filter(([name]) => name).sort(([one], [other]) => other.length - one.length);
  const isEdge = (index: number): boolean => !SPACED.test(text.charAt(index - 1)) || !SPACED.test(text.charAt(index));
  const mentions: (Seat | Role)[] = [];
  for (let index = 0; index < text.length; ) {
    const found = longestFirst.find(
      ([name]) => text.startsWith(name, index) && isEdge(index) && isEdge(index + name.length),
    );
    if (found) mentions.push(found[1]);
    index += found?.[0].length ?? 1;
  }
  return mentions;
}

/** A night of this shape that uses every seat and role named, in their order, if there is one. */
function fill(shape: Shape, [...seats]: Seat[], [...roles]: Role[]): Fact[] | undefined {
  const facts = shape.flatMap((kind): Fact[] => {
    if (kind === "skipped" || kind === "drank") return [];
    if (kind === "dealt" || kind === "now" || kind === "center")
      return roles.splice(0, 1).map((role) => ({ kind, role }));
    return seats.splice(0, 1).flatMap((seat): Fact[] => {
      if (kind === "saw" || kind === "copied") return roles.splice(0, 1).map((role) => ({ kind, seat, role }));
      if (kind !== "swapped") return [{ kind, seat }];
      return seats.splice(0, 1).map((other) => ({ kind, seats: [Math.min(seat, other), Math.max(seat, other)] }));
    });
  });
  return facts.length === shape.length && seats.length + roles.length === 0 ? facts : undefined;
}

/**
 * What a line in a language that the grammar does not know may mean, from the roles and players that it names. It gives
 * no fact: only the speaker can tell "I am the Seer" from "I am not". Several names for a role are divided by "|".
 */
export function suggest(text: string, context: SpeechContext, roleNames: ByRole<string>): Readings {
  const folded = fold(text);
  const mentions = mentionsIn(folded, [
    ...context.roles.flatMap((role) => roleNames[role].split("|").map((name): [string, Role] => [fold(name), role])),
    ...context.names.map((name, seat): [string, Seat] => [fold(name), seat]),
  ]);
  const seats = [...new Set(mentions)]
    .filter((each) => typeof each === "number")
    .filter((seat) => seat !== context.speaker);
  const [role, ...cards] = mentions.filter((each) => typeof each === "string");
  const [seat, about] = seats;

  const claim: Fact[][] = role ? [[{ kind: "dealt", role }]] : [];
  const stories = (role ? shapesIn(context, role) : []).flatMap((shape) => {
    const night = shape.length > 0 && fill(shape, seats, cards);
    return night ? [[...claim.flat(), ...night]] : [];
  });
  if (seat === undefined) return { facts: [], maybe: [...stories, ...claim].slice(0, 2) };

  const accuses: Fact[] = [{ kind: "accuses", seat }];
  const trusts: Fact[] = [{ kind: "trusts", seat }];
  const questions: Fact[][] =
    about === undefined
      ? [[{ kind: "asks", seat, topic: "role" }], [{ kind: "asks", seat, topic: "vote" }]]
      : [[{ kind: "asks", seat, topic: "about", about }], [{ kind: "asks", seat: about, topic: "about", about: seat }]];
  const statements =
    role && WOLVES.includes(role) ? [accuses, ...stories, trusts] : [...stories, ...claim, accuses, trusts];
  return { facts: [], maybe: (/[?¿؟]/.test(folded) ? questions : statements).slice(0, 2) };
}
