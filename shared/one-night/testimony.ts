import type { Fact } from "../claims/facts.ts";
import type { Line } from "../minutes.ts";
import type { Role } from "../roles.ts";
import type { Seat } from "../seats.ts";
import { knowledge } from "./learned.ts";
import type { OwnCard } from "./view.ts";

/** One seat's account of its night, as it last told it. */
export interface Testimony {
  by: Seat;
  /** True only for the reader's own night. */
  certain: boolean;
  dealt?: Role;
  /** A card that it said it was dealt, before it named another. */
  disowned?: Role;
  copied?: Role;
  /** The card that it says it saw in its own place. */
  now?: Role;
  /** Of each kind of fact, those that it stated last. */
  facts: Fact[];
}

type Statement = readonly Fact[];

const roleIn = (facts: Statement, kind: "dealt" | "copied" | "now"): Role | undefined =>
  facts.flatMap((fact) => (fact.kind === kind ? [fact.role] : [])).at(-1);

function testimonyOf(by: Seat, statements: readonly Statement[], certain: boolean): Testimony {
  // Whoever has copied a role may go on to call themselves by it.
  const copied = roleIn(statements.flat(), "copied");
  const cards = statements.map((facts) => roleIn(facts, "dealt")).map((role) => (role === copied ? undefined : role));
  const dealt = cards.findLast(Boolean);
  // Naming another card starts a new story, and what went with the old card goes with it.
  const lastOld = cards.findLastIndex((role) => role && role !== dealt);
  const story = lastOld < 0 ? statements : statements.slice(cards.indexOf(dealt, lastOld));
  const facts = story.reduce<Fact[]>(
    (earlier, later) => [...earlier.filter(({ kind }) => later.every((fact) => fact.kind !== kind)), ...later],
    [],
  );
  // A card that is named after the robbery was told may be a guess at where it has gone since.
  const robbery = story.findLast((said) => said.some(({ kind }) => kind === "robbed")) ?? [];
  const now = roleIn(robbery, "now") ?? roleIn(facts, "now");
  return { by, certain, dealt, disowned: cards[lastOld], copied: roleIn(facts, "copied"), now, facts };
}

/** The reader's own night comes first. It stands in for whatever they told the table. */
export function testimonies(own: OwnCard | null, lines: readonly Pick<Line, "seat" | "facts">[]): Testimony[] {
  const speakers = [...new Set(lines.map(({ seat }) => seat))].filter((seat) => seat !== own?.seat);
  const saidBy = (speaker: Seat): Fact[][] => lines.filter(({ seat }) => seat === speaker).map(({ facts }) => facts);
  return [
    ...(own ? [testimonyOf(own.seat, [knowledge(own)], true)] : []),
    ...speakers.map((speaker) => testimonyOf(speaker, saidBy(speaker), false)),
  ];
}
