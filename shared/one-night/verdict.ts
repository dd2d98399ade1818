import { at, type Seat, seatsOf } from "../seats.ts";
import { cardOf, isWolf, type OneNightRole } from "./roles/index.ts";
import type { OneNightTeam } from "./roles/role.ts";

export interface Verdict {
  eliminated: Seat[];
  /** The Village if it wins, whether or not a Tanner does too. */
  winner: OneNightTeam;
  winners: Seat[];
}

export const teamOf = (role: OneNightRole): OneNightTeam => cardOf(role).team;

export const wolvesIn = (roles: readonly OneNightRole[]): Seat[] =>
  seatsOf(roles.length).filter((seat) => isWolf(at(roles, seat)));

export const tally = (targets: readonly Seat[]): number[] =>
  seatsOf(targets.length).map((seat) => targets.filter((target) => target === seat).length);

/** Everyone tied at the highest total, provided that total is at least two. */
export function votedOut(targets: readonly Seat[]): Seat[] {
  const totals = tally(targets);
  const highest = Math.max(...totals);
  return highest < 2 ? [] : seatsOf(totals.length).filter((seat) => totals[seat] === highest);
}

/** `roles` is what each seat's final card counts as. */
export function verdict(roles: readonly OneNightRole[], targets: readonly Seat[]): Verdict {
  const out = new Set(votedOut(targets));
  // The loop reaches what it adds, so one shot can set off another.
  for (const seat of out) if (cardOf(at(roles, seat)).takesTarget) out.add(at(targets, seat));

  const fallen = [...out].map((seat) => cardOf(at(roles, seat)));
  const villageWins = roles.some(isWolf)
    ? fallen.some((card) => card.isWolf)
    : fallen.every((card) => card.team === "wolves");
  const otherwise = fallen.some((card) => card.team === "tanner") ? "tanner" : "wolves";
  const winner = villageWins ? "village" : otherwise;
  const seats = seatsOf(roles.length);
  const wins = (seat: Seat): boolean => {
    const team = teamOf(at(roles, seat));
    return team === "tanner" ? out.has(seat) : team === winner;
  };
  return { eliminated: seats.filter((seat) => out.has(seat)), winner, winners: seats.filter(wins) };
}
