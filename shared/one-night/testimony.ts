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
  /** The cards that it says were dealt, to itself and to others. */
  dealt: { seat: Seat; role: Role }[];
  /** A card that it said it was dealt, before it named another. */
  disowned: Role | null;
  center: Role[];
  swap: { by: "robber" | "troublemaker"; seats: [Seat, Seat] } | null;
  now: Role | null;
}

type FactOf<Kind extends Fact["kind"]> = Extract<Fact, { kind: Kind }>;

const ofKind = <Kind extends Fact["kind"]>(facts: readonly Fact[], kind: Kind): FactOf<Kind>[] =>
  facts.filter((fact): fact is FactOf<Kind> => fact.kind === kind);

function testimonyOf(by: Seat, statements: readonly (readonly Fact[])[], certain: boolean): Testimony {
  const cards = statements.map((facts) => ofKind(facts, "dealt").at(-1)?.role);
  const card = cards.findLast((role) => role !== undefined);
  // Naming another card starts a new story, and what went with the old card goes with it.
  const lastOld = cards.findLastIndex((role) => role !== undefined && role !== card);
  const story = lastOld < 0 ? statements : statements.slice(cards.indexOf(card, lastOld));
  const latest = <Kind extends Fact["kind"]>(kind: Kind): FactOf<Kind>[] =>
    story.map((facts) => ofKind(facts, kind)).findLast((found) => found.length > 0) ?? [];

  const [robbed] = latest("robbed");
  const [swapped] = latest("swapped");
  const now = latest("now").at(-1)?.role ?? null;
  const robbery: Testimony["swap"] = robbed ? { by: "robber", seats: [by, robbed.seat] } : null;
  return {
    by,
    certain,
    dealt: [
      ...(card ? [{ seat: by, role: card }] : []),
      ...latest("saw").map(({ seat, role }) => ({ seat, role })),
      ...latest("partner").map(({ seat }) => ({ seat, role: "werewolf" as const })),
      // Nothing moves before the Robber, so the card taken is the one that its seat was dealt.
      ...(robbed && now ? [{ seat: robbed.seat, role: now }] : []),
    ],
    disowned: cards[lastOld] ?? null,
    center: latest("center").map(({ role }) => role),
    swap: swapped ? { by: "troublemaker", seats: swapped.seats } : robbery,
    now,
  };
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
