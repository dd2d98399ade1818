import type { Deed } from "../../../shared/one-night/choices.ts";
import type { Learned } from "../../../shared/one-night/learned.ts";
import {
  type CustomNightOptions,
  type NightKind,
  type OneNightOptions,
  SPEAKING_ROUNDS,
} from "../../../shared/one-night/options.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { StepName } from "../../../shared/one-night/steps.ts";
import type { Ballot } from "../../../shared/one-night/view.ts";
import type { Seat } from "../../../shared/seats.ts";

type Phase =
  | { kind: "cards"; entered: Seat[] }
  | { kind: "night"; step: StepName }
  /** `spoken` counts the turns taken so far. */
  | { kind: "day"; spoken: number }
  | { kind: "open"; ready: Seat[] }
  | { kind: "vote"; ballots: (Ballot | null)[] }
  | { kind: "result"; ballots: Ballot[] };

export interface OneNightState {
  options: (OneNightOptions | CustomNightOptions) & { night: NightKind };
  /** The one person dealt in, if there is only one: the game then waits for them instead of running clocks. */
  solo: Seat | null;
  /** The seats that people play just now. An Open discussion waits for them. */
  people: Seat[];
  firstSpeaker: Seat;
  deck: OneNightRole[];
  dealt: OneNightRole[];
  center: OneNightRole[];
  /** Where the cards lie now follows from these. */
  deeds: Deed[];
  /** By seat, its part of the trace so far, and how much of that it has read. */
  learned: Learned[][];
  read: number[];
  phase: Phase;
}

export const speakingTurn = (state: OneNightState, spoken: number): { round: number; speaker: Seat } => ({
  round: Math.floor(spoken / state.dealt.length) + 1,
  speaker: (state.firstSpeaker + spoken) % state.dealt.length,
});

export const speakingTurns = (state: OneNightState): number => SPEAKING_ROUNDS * state.dealt.length;
