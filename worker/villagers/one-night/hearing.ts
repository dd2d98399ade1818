import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { Seat } from "../../../shared/seats.ts";
import type { SeatNotes } from "./notes.ts";
import type { Story } from "./story.ts";

/** All that is public: the deck, what each seat has said, and which seats people play. */
export interface Hearing {
  deck: readonly OneNightRole[];
  seats: readonly SeatNotes[];
  people: readonly Seat[];
  /** People who talk aloud may have said plenty that no villager could hear. */
  aloud: boolean;
}

/** A seat's own night, taken as certain. */
export interface Viewpoint {
  seat: Seat;
  story: Story;
}

/** A set of seats, one bit for each. */
export type SeatSet = number;

export const only = (seat: Seat): SeatSet => 1 << seat;
export const has = (set: SeatSet, seat: Seat): boolean => (set & only(seat)) !== 0;

/** Where a set of cards lies after two seats exchange theirs. */
export const exchanged = (set: SeatSet, one: Seat, other: Seat): SeatSet =>
  has(set, one) === has(set, other) ? set : set ^ only(one) ^ only(other);
