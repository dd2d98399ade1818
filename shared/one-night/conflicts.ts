import { copiesOf, ROLES, type Role } from "../roles.ts";
import type { Seat } from "../seats.ts";
import { CENTER_CARDS } from "./choices.ts";
import { retrace, type Sighting } from "./retrace.ts";
import type { OneNightRole } from "./roles/index.ts";
import type { Testimony } from "./testimony.ts";

/** Things that cannot all be true. A conflict never says which of them is the lie. */
export type Conflict =
  /** More of one card than the deck holds, at `seats` and in the center. */
  | { kind: "too-many"; role: Role; seats: Seat[]; inCenter: number }
  /** A seat's own word against a witness's. */
  | { kind: "disputed"; seat: Seat; claimed: Role; witness: Seat; seen: Role }
  /** Two words on one card, which may have been followed through the swaps that `movers` told. */
  | { kind: "two-cards"; tellers: [Seat, Seat]; roles: [Role | "wolf", Role | "wolf"]; movers: Seat[] }
  /** The reader would have been shown this seat, if it had been dealt what the witness says. */
  | { kind: "not-shown"; seat: Seat; witness: Seat; role: Role }
  | { kind: "new-story"; seat: Seat; was: Role; is: Role };

function tooMany(deck: readonly Role[], sightings: readonly Sighting[]): Conflict[] {
  const players = deck.length - CENTER_CARDS;
  return ROLES.flatMap((role) => {
    const placed = sightings.filter(({ could, movers }) => `${could}` === role && movers?.length === 0);
    const places = [...new Set(placed.map(({ place }) => place))].toSorted((one, other) => one - other);
    const seats = places.filter((place) => place < players);
    // Two witnesses who give no number may have seen the same center card, so their counts do not add up.
    const inCenter = Math.max(
      places.filter((place) => place >= players && place < deck.length).length,
      ...placed.map(({ by }) => places.filter((place) => place >= players && saw(by, place, placed)).length),
    );
    return seats.length + inCenter > copiesOf(role, deck) ? [{ kind: "too-many", role, seats, inCenter }] : [];
  });
}

const saw = (witness: Seat, at: number, sightings: readonly Sighting[]): boolean =>
  sightings.some(({ by, place }) => by === witness && place === at);

function clash(one: Sighting, other: Sighting): Conflict[] {
  const { place: seat, movers } = one;
  if (seat !== other.place || !movers || !other.movers || one.could.some((role) => other.could.includes(role)))
    return [];
  const trusted = [...new Set([...movers, ...other.movers])];
  const [first, second] = !other.role || (one.role && other.by === seat) ? [other, one] : [one, other];
  if (!second.role) return [];
  if (!first.role)
    return trusted.length > 0 ? [] : [{ kind: "not-shown", seat, witness: second.by, role: second.role }];
  const named = ({ isAnyWolf, role }: Sighting): Role | "wolf" => (isAnyWolf || !role ? "wolf" : role);
  return first.by === seat && second.by !== seat && trusted.length === 0 && !second.isAnyWolf
    ? [{ kind: "disputed", seat, claimed: first.role, witness: second.by, seen: second.role }]
    : [{ kind: "two-cards", tellers: [first.by, second.by], roles: [named(first), named(second)], movers: trusted }];
}

export function conflictsIn(deck: readonly OneNightRole[], told: readonly Testimony[]): Conflict[] {
  const { sightings } = retrace(deck, told);
  return [
    ...tooMany(deck, sightings),
    ...sightings.flatMap((one, index) => sightings.slice(index + 1).flatMap((other) => clash(one, other))),
    ...told.flatMap(({ by, dealt, disowned }): Conflict[] =>
      dealt && disowned ? [{ kind: "new-story", seat: by, was: disowned, is: dealt }] : [],
    ),
  ];
}

export function seatsInConflict(conflict: Conflict): Seat[] {
  if (conflict.kind === "too-many") return conflict.seats;
  if (conflict.kind === "two-cards") return [...conflict.tellers, ...conflict.movers];
  return conflict.kind === "new-story" ? [conflict.seat] : [conflict.seat, conflict.witness];
}
