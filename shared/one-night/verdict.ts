import { at, type Seat, seatsOf } from "../seats.ts";
import { has, only, type SeatSet, seatsIn } from "./engine.ts";
import { type Card, cardOf, isWolf, type OneNightRole } from "./roles/index.ts";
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

/** All that the verdict needs to know of the final cards. The villagers score thousands of counts against it. */
export interface Sides {
  teams: Record<OneNightTeam, SeatSet>;
  wolves: SeatSet;
  takesTarget: SeatSet;
}

export function sidesOf(cards: readonly Card[]): Sides {
  const sides: Sides = { teams: { village: 0, wolves: 0, tanner: 0 }, wolves: 0, takesTarget: 0 };
  cards.forEach(({ team, isWolf, takesTarget }, seat) => {
    sides.teams[team] |= only(seat);
    if (isWolf) sides.wolves |= only(seat);
    if (takesTarget) sides.takesTarget |= only(seat);
  });
  return sides;
}

/** Everyone tied at the highest total, provided that total is at least two. */
export function leadersIn(totals: readonly number[]): SeatSet {
  let highest = 2;
  let leaders: SeatSet = 0;
  for (let seat = 0; seat < totals.length; seat++) {
    const total = totals[seat] ?? 0;
    if (total < highest) continue;
    leaders = (total > highest ? 0 : leaders) | only(seat);
    highest = total;
  }
  return leaders;
}

export const votedOut = (targets: readonly Seat[]): Seat[] => seatsIn(leadersIn(tally(targets)));

/** These seats, and whomever they take along. One shot can set off another. */
export function withShots(out: SeatSet, sides: Sides, targets: readonly Seat[]): SeatSet {
  const shooters = out & sides.takesTarget;
  let fallen = out;
  for (let seat = 0; shooters >> seat > 0; seat++) if (has(shooters, seat)) fallen |= only(at(targets, seat));
  return fallen === out ? out : withShots(fallen, sides, targets);
}

function winnerOf(out: SeatSet, { teams, wolves }: Sides): OneNightTeam {
  if (wolves ? out & wolves : (out & ~teams.wolves) === 0) return "village";
  return out & teams.tanner ? "tanner" : "wolves";
}

/** A Tanner wins alone, by being eliminated, whoever else does. */
export function winnersOf(out: SeatSet, sides: Sides): SeatSet {
  const { village, wolves, tanner } = sides.teams;
  const winner = winnerOf(out, sides);
  return (winner === "village" ? village : winner === "wolves" ? wolves : 0) | (out & tanner);
}

/** `roles` is what each seat's final card counts as. */
export function verdict(roles: readonly OneNightRole[], targets: readonly Seat[]): Verdict {
  const sides = sidesOf(roles.map(cardOf));
  const out = withShots(leadersIn(tally(targets)), sides, targets);
  return { eliminated: seatsIn(out), winner: winnerOf(out, sides), winners: seatsIn(winnersOf(out, sides)) };
}
