import type { MarkedStatement } from "../claims/marks.ts";
import type { Seat } from "../seats.ts";
import type { Learned } from "./learned.ts";
import type { NightEvent } from "./replay.ts";
import type { OneNightRole } from "./roles/index.ts";
import type { OneNightResult } from "./view.ts";

/** A sharp listener's chances, in whole percent. */
export interface Odds {
  /** By seat: that it holds a wolf at dawn. */
  wolf: number[];
  /** That no wolf is at the table. */
  noWolves: number;
}

/** The statement that moved suspicion furthest toward the way the game ended. */
export interface TurningStatement {
  /** Its place in `statements`. */
  index: number;
  /** Whose odds it moved. Null for the odds that no wolf was at the table. */
  seat: Seat | null;
  from: number;
  to: number;
}

/** What one seat could have worked out before it voted. */
export interface SeatHindsight {
  learned: Learned[];
  /** Those who named a card for themselves that this seat's own night ruled out. */
  exposed: { seat: Seat; claimed: OneNightRole }[];
  odds: Odds;
  /** Each ballot with which this seat would have won, had all the others stood. */
  winningBallots: Seat[];
}

export interface OneNightReport {
  mode: "one-night";
  result: OneNightResult;
  night: NightEvent[];
  statements: MarkedStatement[];
  /** An onlooker's odds before anyone spoke, and then after each statement. */
  suspicion: Odds[];
  turn: TurningStatement | null;
  /** By seat. */
  hindsight: SeatHindsight[];
}
