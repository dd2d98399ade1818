import type { Line } from "../../shared/minutes.ts";
import type { Level } from "../../shared/modes.ts";
import type { Random } from "../../shared/random.ts";
import type { Reason, Remark } from "../../shared/remarks.ts";
import type { Seat } from "../../shared/seats.ts";

/** What everyone knows of a villager and its table. Wording and timing are given this and no more. */
export interface Speaker {
  seat: Seat;
  names: readonly string[];
  /** The seats that people play. */
  people: readonly Seat[];
  /** Its place in PERSONAS, which is also its portrait. */
  persona: number;
  /** Whether people talk aloud, and a table screen may be reading the villagers' lines out. */
  aloud: boolean;
}

/** All that a villager has to go on: nothing that a person in its seat would not have. */
export interface Mind<View, Notes> extends Speaker {
  view: View;
  notes: Notes;
  level: Level;
  /** The pack's latest lines, for a seat that may read them. */
  whispers: readonly Line[];
}

/** An action, with what only a villager can add to one: a statement's remarks, or a ballot's reason. */
export type Move<Action> = Action & { remarks?: Remark[]; reason?: Pick<Reason, "round" | "remarks"> };

/** A villager decides a little before it speaks. `after` is the last line that it had heard, if others came between. */
export type NotedLine = Line & { after?: number };

/** A wish to act. It is granted once for each key, `afterMs` after that key first appears. */
export interface Cue {
  key: string;
  /** Zero acts within the same event. Anything that others can see must be timed by public facts alone. */
  afterMs: number;
}

/** One game's AI villagers. They keep no memory of their own: they have their view and the table's notes. */
export interface Villager<View, Action, Notes> {
  /** Notes are plain JSON of bounded size, made from the public Minutes alone and shared by every villager. */
  blankNotes(players: number): Notes;
  /** `view` is a spectator's. */
  note(notes: Notes, line: NotedLine, view: View): Notes;
  /** Asked of every villager after every event, so it must be cheap. */
  cue(mind: Mind<View, Notes>): Cue | null;
  /** The moves to make now, in order. A stand-in is asked this too, with no cue. */
  decide(mind: Mind<View, Notes>, random: Random): Move<Action>[];
}
