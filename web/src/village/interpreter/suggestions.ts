import type { Fact, SpeechContext } from "../../../../shared/claims/facts.ts";
import { NOT_A_WOLF, shapesIn, sidesWithWolves } from "../../../../shared/claims/powers.ts";
import { fitsTable } from "../../../../shared/claims/schema.ts";
import { LIMITS } from "../../../../shared/limits.ts";
import type { Role } from "../../../../shared/roles.ts";
import type { Seat } from "../../../../shared/seats.ts";
import { type Draft, factsToSend, keyed, type Meaning, meaningOf, REPEATED, subjectOf, typedIn } from "../meaning.ts";
import { mentionsIn } from "./mentions.ts";

/** As many as a phone has room for. Each tap makes way for the next. */
const MOST_SHOWN = 4;

/** What the holder of `card` could be telling of these players and roles. */
function nightsOf(card: Role, seats: Seat[], roles: Role[], context: SpeechContext): Fact[] {
  const others = roles.filter((role) => role !== card);
  // "Ben is no wolf" names the same role as "Ben is a wolf".
  const seen: Role[] = context.game === "classic" ? ["werewolf", NOT_A_WOLF] : others;
  return [...new Set(shapesIn(context, card).flat())].flatMap((kind): Fact[] => {
    switch (kind) {
      case "saw":
      case "copied":
        return seats.flatMap((seat) => seen.map((role) => ({ kind, seat, role })));
      case "robbed":
      case "gave":
      case "partner":
      case "protected":
        return seats.map((seat) => ({ kind, seat }));
      case "swapped":
        return seats.length === 2 ? [{ kind, seats: [Math.min(...seats), Math.max(...seats)] }] : [];
      case "center":
        return seats.length > 0 && card === "seer" ? [] : others.map((role) => ({ kind, role }));
      case "now":
        return (others.length > 0 || seats.length > 0 ? others : roles).map((role) => ({ kind, role }));
      default:
        return [];
    }
  });
}

const cardIn = (facts: readonly Fact[]): Role | undefined => facts.findLast((fact) => fact.kind === "dealt")?.role;

/** What a text may mean, going only by whom and what it names, the likelier first. */
function guess(text: string, context: SpeechContext, claimed: Role | undefined): Fact[] {
  const named = mentionsIn(text, context.names);
  const seats = named.seats.filter((seat) => seat !== context.speaker);
  const roles = named.roles.filter((role) => context.roles.includes(role));
  // A wolf's card beside a player's name is seldom a confession.
  const own = roles.filter((role) => seats.length === 0 || !sidesWithWolves(role));
  const card = claimed ?? own[0];
  const dealt = (role: Role): Fact => ({ kind: "dealt", role });
  const questions = (["role", "night", "vote"] as const).flatMap((topic): Fact[] =>
    seats.length > 0 ? seats.map((seat) => ({ kind: "asks", seat, topic })) : [],
  );
  const facts: Fact[] = [
    ...(/[?¿？]/.test(text) ? questions.slice(0, MOST_SHOWN - 1) : []),
    ...own.slice(0, 1).map(dealt),
    ...(card ? nightsOf(card, seats, roles, context).slice(0, 2) : []),
    ...seats.flatMap((seat) => (["accuses", "trusts"] as const).map((kind) => ({ kind, seat }))),
    ...(card ? nightsOf(card, seats, roles, context).slice(2) : []),
    ...roles.map(dealt),
    ...questions,
  ];
  const distinct = new Map(facts.map((fact) => [JSON.stringify(fact), fact]));
  return [...distinct.values()].filter((fact) => fitsTable(fact, context));
}

/** A line holds one dealt card, one view of each player and one question to each. */
const areRivals = (one: Fact, other: Fact): boolean =>
  subjectOf(one) === subjectOf(other) &&
  (subjectOf(one) !== "night" ||
    (one.kind === other.kind &&
      (!REPEATED.includes(one.kind) || ("seat" in one && "seat" in other && one.seat === other.seat))));

/** The meaning of a draft in a language that has no grammar: what was tapped, and what else might be. */
export function suggest(draft: Draft, context: SpeechContext): Meaning {
  const earlier = (context.previous ?? []).flatMap(({ seat, facts }) => (seat === context.speaker ? facts : []));
  const written = draft.sentences.flatMap(({ text, fact }) => (fact && draft.text.includes(text) ? fact : []));
  const typed = typedIn(draft.text, draft.sentences);
  const guesses = guess(typed, context, cardIn([...earlier, ...draft.accepted.facts, ...written]));
  const { heard } = meaningOf(draft, () => ({ facts: [], maybe: guesses.map((fact) => [fact]) })) ?? {
    heard: keyed([]),
  };
  const standing = factsToSend(draft, { heard, suggestions: [] });
  const suggestions = [...keyed(guesses)]
    .filter(([key, fact]) => !heard.has(key) && !standing.some((other) => areRivals(fact, other)))
    .slice(0, heard.size < LIMITS.factsPerLine ? MOST_SHOWN : 0)
    .map(([, fact]) => ({ reading: [...heard.values(), fact], adds: heard.size > 0, shown: keyed([fact]) }));
  return { heard, suggestions };
}
