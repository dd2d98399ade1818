import { CLASSIC_REMARKS } from "./classic/remarks.ts";
import { ONE_NIGHT_REMARKS } from "./one-night/remarks.ts";
import type { Role } from "./roles.ts";
import type { Seat } from "./seats.ts";

/** A slot's name gives its type, so a reader's page can word any remark without knowing its key. */
export interface Slots {
  /** Whom the remark is about or addressed to. */
  who: Seat;
  other: Seat;
  /** Whose word or deed it rests on. */
  by: Seat;
  group: readonly Seat[];
  role: Role;
  /** A role that was claimed before `role`. */
  was: Role;
  roles: readonly Role[];
  /** Center cards, counted from 0. */
  card: number;
  cards: readonly number[];
  count: number;
}

/** The speaker's own card and night, by verb. True and false stories share them. */
const NIGHT = {
  dealt: ["role"],
  /** The same, of a card that the speaker may no longer hold, and of one that it has claimed before. */
  began: ["role"],
  restate: ["role"],
  /** Claims the card that `who` has claimed. */
  counter: ["who", "role"],
  slept: [],
  skipped: [],
  saw: ["who", "role"],
  center: ["roles"],
  peeked: ["card", "role"],
  peekedTwo: ["cards", "roles"],
  took: ["who"],
  robbed: ["who", "role"],
  woke: ["role"],
  unchanged: ["role"],
  swapped: ["who", "other"],
  drank: ["card"],
  gave: ["who"],
  /** Gave it to `who`, who is the speaker and so goes unnamed. */
  kept: ["who"],
  copied: ["who", "role"],
  /** Woke together with these seats; was shown them, unseen by them; looked for others and found none. */
  met: ["group"],
  shown: ["group"],
  alone: [],
  comeClean: [],
} as const;

const STANCES = {
  denounce: ["who"],
  suspect: ["who"],
  lean: ["who"],
  liar: ["who"],
  vote: ["who"],
  rethink: ["who"],
  /** Joins an accusation that someone else has made. */
  agree: ["who"],
  trust: ["who"],
  unsure: ["who"],
  undecided: [],
} as const;

const EXCHANGES = {
  askRole: ["who"],
  askNight: ["who"],
  askVote: ["who"],
  askToType: ["who"],
  sayAgain: ["who"],
  /** For someone who has not been understood twice running. */
  stillLost: ["who"],
  deny: ["who"],
  thanks: ["who"],
  differ: ["who"],
} as const;

/** Reasons for a stance toward `who`. All but the hunches can be checked against the Minutes. */
const GROUNDS = {
  confessed: ["who"],
  newRole: ["who", "was", "role"],
  newDetails: ["who"],
  twoClaims: ["who", "other", "role"],
  myCard: ["who", "role"],
  named: ["who", "by"],
  seen: ["who"],
  wrongAboutMe: ["who"],
  grudge: ["who"],
  leftOver: ["who"],
  hunch: ["who"],
  unopposed: ["who", "role"],
  vouched: ["who", "by"],
  /** A ballot's true reason, which only the Battle report gives. */
  forWolves: ["who"],
} as const;

/** Every key, with its slots. Keys are stored in the Minutes, so one is never renamed or given another meaning. */
export const REMARKS = {
  ...NIGHT,
  ...STANCES,
  ...EXCHANGES,
  ...GROUNDS,
  ...ONE_NIGHT_REMARKS,
  ...CLASSIC_REMARKS,
} satisfies Record<string, readonly (keyof Slots)[]>;

export type RemarkKey = keyof typeof REMARKS;

/** One thing that a villager means to say, such as `{ key: "saw", who: 2, role: "seer" }`. */
export type Point<Key extends RemarkKey = RemarkKey> = {
  [Each in Key]: { key: Each } & Pick<Slots, (typeof REMARKS)[Each][number]>;
}[Key];

/** A point as it was said. A language with n wordings of its key uses the one at `wording % n`. */
export type Remark = Point & { wording: number };

/** Why an AI villager cast a ballot. It is secret until the game is over. */
export interface Reason {
  seat: Seat;
  target: Seat;
  /** The day in Classic, and 1 in One Night. */
  round: number;
  remarks: Remark[];
}
