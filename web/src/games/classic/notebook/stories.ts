import { type Card, sideOf } from "../../../../../shared/classic/deck.ts";
import type { ClassicView } from "../../../../../shared/classic/view.ts";
import type { Line } from "../../../../../shared/minutes.ts";
import type { Role } from "../../../../../shared/roles.ts";
import { at, type Seat, seatsOf } from "../../../../../shared/seats.ts";

/** What one seat has told the village about its own card and nights. */
export interface Story {
  /** Each card claimed, the latest last. */
  cards: Role[];
  /** For each player it claims to have checked, whether it found a Werewolf. */
  checks: Map<Seat, boolean>;
}

export type Conflict =
  | { kind: "too-many"; role: Role; seats: Seat[] }
  | { kind: "changed"; seat: Seat; cards: Role[] }
  | { kind: "false-check"; seat: Seat; target: Seat; wolf: boolean };

export function storiesIn(lines: readonly Line[], players: number): Story[] {
  const stories = seatsOf(players).map((): Story => ({ cards: [], checks: new Map() }));
  for (const { audience, seat, facts } of lines) {
    if (audience !== "all") continue;
    const story = at(stories, seat);
    for (const fact of facts) {
      if (fact.kind === "saw") story.checks.set(fact.seat, fact.role === "werewolf");
      if (fact.kind !== "dealt" && fact.kind !== "now") continue;
      story.cards = [...story.cards.filter((card) => card !== fact.role), fact.role];
    }
  }
  return stories;
}

type Knowledge = Pick<ClassicView, "deck" | "deaths" | "own">;

/** A card that the viewer knows for certain: their own, their pack's, or one that was shown. */
export function knownCard({ deaths, own }: Knowledge, seat: Seat): Card | undefined {
  if (own?.seat === seat) return own.card;
  const isPack = own?.learned.some((learned) => learned.kind === "pack" && learned.seats.includes(seat));
  return isPack ? { role: "werewolf" } : deaths.find((death) => death.seat === seat)?.card;
}

/** Whether a seat is a Werewolf, if the viewer knows. */
export function knownWolf(knowledge: Knowledge, seat: Seat): boolean | undefined {
  const card = knownCard(knowledge, seat);
  if (card) return sideOf(card) === "wolves";
  const looks = knowledge.own?.learned.filter((learned) => learned.kind === "saw");
  return looks?.find((look) => look.seat === seat)?.wolf;
}

/** Where the stories of the living cannot all be true. It does not say who is lying. */
export function conflictsIn(stories: readonly Story[], knowledge: Knowledge): Conflict[] {
  const seats = seatsOf(stories.length);
  const open = seats.filter((seat) => !knownCard(knowledge, seat));
  const held = seats.map((seat) => knownCard(knowledge, seat)?.role ?? at(stories, seat).cards.at(-1));

  const tooMany = [...new Set(open.flatMap((seat) => at(stories, seat).cards.slice(-1)))].flatMap(
    (role): Conflict[] => {
      const holders = seats.filter((seat) => held[seat] === role);
      const copies = knowledge.deck.filter((card) => card.role === role).length;
      return holders.length > copies ? [{ kind: "too-many", role, seats: holders }] : [];
    },
  );

  const ownSlips = open.flatMap((seat): Conflict[] => {
    const { cards, checks } = at(stories, seat);
    const untrue = [...checks].filter(([target, wolf]) => knownWolf(knowledge, target) === !wolf);
    const falseChecks = untrue.map(([target, wolf]): Conflict => ({ kind: "false-check", seat, target, wolf }));
    return cards.length > 1 ? [{ kind: "changed", seat, cards }, ...falseChecks] : falseChecks;
  });
  return [...tooMany, ...ownSlips];
}
