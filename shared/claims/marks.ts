import type { Remark } from "../remarks.ts";
import type { Seat } from "../seats.ts";
import type { Fact } from "./facts.ts";

/**
 * How a claim or an opinion stands against what really happened. The last two were so, until a card moved: at the
 * deal, or when the speaker last looked.
 */
export type Mark = "true" | "false" | "true-when-dealt" | "true-when-seen";

/** A question is neither true nor false. */
export type Claim = Exclude<Fact, { kind: "asks" | "asks-all" }>;

export interface MarkedClaim {
  claim: Claim;
  mark: Mark;
}

export interface MarkedStatement {
  seat: Seat;
  round: number;
  /** Empty for a pass, or a turn spoken aloud. */
  text: string;
  remarks?: Remark[];
  claims: MarkedClaim[];
}

export const claimsIn = (facts: readonly Fact[]): Claim[] =>
  facts.filter((fact) => fact.kind !== "asks" && fact.kind !== "asks-all");

/** An opinion can be mistaken. Anything else is about the speaker's own night, and is false only if it is a lie. */
export const isOpinion = ({ kind }: Claim): boolean => kind === "accuses" || kind === "trusts" || kind === "circle";

export const isLie = ({ claim, mark }: MarkedClaim): boolean => mark === "false" && !isOpinion(claim);
