import type { Card } from "../../../shared/classic/deck.ts";
import type {
  DayRecord,
  Death,
  FirstBallot,
  Marked,
  NightRecord,
  Pointer,
  Ruling,
} from "../../../shared/classic/history.ts";
import type { ClassicOptions } from "../../../shared/classic/options.ts";
import type { Hour, Learned, Offer } from "../../../shared/classic/view.ts";
import type { HuntingStyle } from "../../../shared/modes.ts";
import type { Team } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";

/** Where the game goes on once an interruption is over. */
export type Onward = "day" | "night";

/** The phases that a moderator can go back to. */
type ScriptPhase =
  | { kind: "cards"; entered: Seat[]; again?: true }
  /** `step` is a place in the night's script. */
  | { kind: "night"; step: number; again?: true };

type Phase =
  | ScriptPhase
  | { kind: "dawn" }
  | { kind: "day"; today: Today }
  /** `today` is the day that the shot broke into, if that day goes on. */
  | { kind: "shot"; hunter: Seat; onward: Onward; today: Today | null }
  | { kind: "still"; onward: Onward }
  | { kind: "result"; winner: Team };

export interface Today {
  hour: Hour;
  /** The secret length of a timed day. */
  ms: number | null;
  ballots: Pointer[];
  firstBallots: FirstBallot[];
}

/** One player's choice, before and after the moderator entered it. */
export interface Change {
  seat: Seat;
  from: Seat | null;
  to: Seat | null;
}

/** Something that the moderator did, with what it takes to undo it. */
export type Undo =
  | { kind: "step"; phase: ScriptPhase }
  | { kind: "choice"; type: Exclude<Offer["type"], "shoot">; changes: Change[] }
  | { kind: "marks"; marks: Marked[]; rulings: Ruling[] };

export interface ClassicState {
  options: ClassicOptions;
  deck: Card[];
  cards: Card[];
  /** Drawn for every seat, since an AI villager may come to play any of them. */
  styles: HuntingStyle[];

  people: Seat[];
  phoneless: Seat[];
  /** Every seat that a person has played, and so may come back to. */
  owned: Seat[];
  moderated: boolean;
  /** What Back can undo, oldest first. It is emptied whenever the table is shown an outcome. */
  undo: Undo[];
  /** The one person dealt in, if they play with no moderator: the game then waits for them instead of running clocks. */
  solo: Seat | null;

  /** Counts the phases so far, which follow from public facts alone. */
  turn: number;
  phase: Phase;
  day: number;
  living: Seat[];
  deaths: Death[];
  /** Dead Hunters whose shot is still to come. */
  hunters: Seat[];
  days: DayRecord[];
  /** Tonight, or by day the night before. It joins `nights` at dawn. */
  night: NightRecord;
  nights: NightRecord[];
  strikes: Marked[];
  /** By seat, with how much of each has been read. */
  learned: Learned[][];
  read: number[];

  /** Whether a person has done anything in public since the day began. A secret move must not count: it would show. */
  stirred: boolean;
  /** How the game goes on with no person alive. Null until the dead have said. */
  sequel: "played" | "hurried" | null;
  /** The dead who watch with cards shown. */
  watching: Seat[];
}

/** What a card does while its holder is awake. */
export interface NightRole {
  offer(state: ClassicState, seat: Seat): Offer | null;
  /** The target is one that the offer allows. */
  point(state: ClassicState, seat: Seat, target: Seat | null): ClassicState;
  /** Whether nothing is left for this seat to settle tonight. */
  isDone(state: ClassicState, seat: Seat): boolean;
}

export const enterPhase = (state: ClassicState, phase: Phase): ClassicState => ({
  ...state,
  phase,
  turn: state.turn + 1,
  undo: [],
});

export const emptyNight = (day: number): NightRecord => ({
  day,
  picks: [],
  victim: null,
  protections: [],
  looks: [],
  marks: [],
  rulings: [],
});

export const isAlive = (state: ClassicState, seat: Seat): boolean => state.living.includes(seat);

export const isInPack = (state: ClassicState, seat: Seat): boolean =>
  at(state.cards, seat).role === "werewolf" && isAlive(state, seat);

export const livingPeople = (state: ClassicState): Seat[] => state.people.filter((seat) => isAlive(state, seat));

/** Whether people are here, but only as the dead. */
export const isDeserted = (state: ClassicState): boolean =>
  !state.moderated && state.people.length > 0 && livingPeople(state).length === 0;

export const isPeaceful = (state: ClassicState): boolean => state.day === 1 && state.options.noFirstNightKill;

export const unread = (state: ClassicState, seat: Seat): number =>
  at(state.learned, seat).length - at(state.read, seat);

export const learn = (state: ClassicState, seat: Seat, news: Learned): ClassicState => ({
  ...state,
  learned: state.learned.with(seat, [...at(state.learned, seat), news]),
});

/** The list with this seat now pointing at the target, last in line, or at nobody. */
export function repoint(pointers: readonly Pointer[], seat: Seat, target: Seat | null): Pointer[] {
  const others = pointers.filter((pointer) => pointer.seat !== seat);
  return target === null ? others : [...others, { seat, target }];
}
