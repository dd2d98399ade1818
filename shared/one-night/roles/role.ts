import type { Seat } from "../../seats.ts";
import type { Place, Question } from "../choices.ts";

export type OneNightTeam = "village" | "wolves" | "tanner";

/** All that a waking seat can do. Each verb leaves an entry in the trace. */
export interface Night {
  /** The places that the seat picks. None if it does nothing, or has not answered yet. */
  choose(question: Question): readonly Place[];
  /** Shows the card as it is printed. */
  look(place: Place): void;
  /** With a center card the order tells the story: `swap(me, center)` takes it, and `swap(center, seat)` gives it. */
  swap(one: Place, other: Place): void;
  /** Shows the other wolves' seats, or those of the seat's own role, and says how many there are. */
  meet(group: "wolves" | "fellows"): number;
  /** Looks at a seat's card and plays that role from now on. */
  become(seat: Seat): void;
}

export interface NightRole<Name extends string = string> {
  name: Name;
  team: OneNightTeam;
  /** Is shown when wolves are, and is what the Village must eliminate. */
  isWolf: boolean;
  /** The most that a deck may hold. */
  copies: number;
  /** A deck holds all of its copies or none. */
  allOrNone: boolean;
  /** If eliminated, takes along the seat that it voted for. */
  takesTarget: boolean;
  /** What it does in its own step. Null for a role that has no step. */
  act: ((night: Night, me: Seat) => void) | null;
  /** Another role, in whose step it also wakes and acts. */
  wakesAs: NightRole | null;
  /** Whether a seat that has copied it waits for this step. Otherwise the copy acts at once. */
  wakesCopy: boolean;
  /** Its step's length: a glance, or one or two of the host's night steps. */
  length: "glance" | "single" | "double";
  /**
   * When it acts in an All at once night. A role goes "first" if others' news depends on it, and "last" if its own
   * news depends on what others choose.
   */
  stage: "first" | "together" | "last";
}

/** Fills in what a role leaves unsaid. Every role then has one shape, which keeps the engine's loops fast. */
export const role = <const Name extends string>(
  traits: Pick<NightRole<Name>, "name" | "team"> & Partial<NightRole<Name>>,
): NightRole<Name> => ({
  isWolf: false,
  copies: 1,
  allOrNone: false,
  takesTarget: false,
  act: null,
  wakesAs: null,
  wakesCopy: false,
  length: "single",
  stage: "together",
  ...traits,
});
