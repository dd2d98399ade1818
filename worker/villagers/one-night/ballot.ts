import { has, only } from "../../../shared/one-night/engine.ts";
import { leadersIn, winnersOf, withShots } from "../../../shared/one-night/verdict.ts";
import type { Random } from "../../../shared/random.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import { type Belief, chanceThat } from "./belief.ts";
import { favorsCircle, forecast, type Leaning, nextSeat } from "./forecast.ts";
import { accusedBy } from "./notes.ts";
import type { Outlook } from "./outlook.ts";

/** How many ways the others' ballots are imagined falling, shared out among the worlds by weight. */
const REHEARSALS = 800;
/** Where the forecast hardly tells two ballots apart, a seat votes its own mind, and keeps its word. */
const CONVICTION = 0.5;
const LOYALTY = 0.08;

function drawFrom(leaning: Leaning, lot: number): Seat {
  let rest = lot;
  for (let seat = 0; seat < leaning.length; seat++) {
    rest -= leaning[seat] ?? 0;
    if (rest < 0) return seat;
  }
  return leaning.length - 1;
}

/** By target: the chance that this seat wins, on whichever team it turns out to be. */
function winningChances({ seat, hearing, belief, table }: Outlook, random: Random): number[] {
  const leaningOf = forecast(table, hearing);
  const voters = otherSeats(hearing.seats.length, seat);
  const wins = hearing.seats.map(() => 0);
  const [totals, targets] = [[...wins], [...wins]];
  const cast = (voter: Seat, target: Seat, votes: number): void => {
    targets[voter] = target;
    totals[target] = (totals[target] ?? 0) + votes;
  };
  let owed = 0.5;
  for (const world of belief.worlds) {
    for (owed += (world.weight / belief.weight) * REHEARSALS; owed >= 1; owed--) {
      totals.fill(0);
      for (const voter of voters) cast(voter, drawFrom(leaningOf(voter, world), random()), 1);
      for (const target of voters) {
        cast(seat, target, 1);
        const out = withShots(leadersIn(totals), world.sides, targets);
        if (has(winnersOf(out, world.sides), seat)) wins[target] = (wins[target] ?? 0) + 1;
        cast(seat, target, -1);
      }
    }
  }
  return wins.map((count) => count / REHEARSALS);
}

/** The chance that a seat wins if only `target` is eliminated. */
export const winsWithout = (target: Seat, seat: Seat, belief: Belief): number =>
  chanceThat(belief, ({ sides }) => has(winnersOf(only(target), sides), seat));

/** The other seats, from the best ballot to the worst. */
export function rankBallots(outlook: Outlook, random: Random): Seat[] {
  const { seat, hearing, belief, wits } = outlook;
  const players = hearing.seats.length;
  const gains = hearing.seats.map((_, target) => winsWithout(target, seat, belief));
  if (favorsCircle(belief, seat, hearing)) gains[nextSeat(seat, players)] = 1;
  const told = at(hearing.seats, seat);
  const promised = told.wants === "circle" ? [nextSeat(seat, players)] : accusedBy(told);
  const chances = wits.thinksAhead ? winningChances(outlook, random) : null;
  const accusers = (target: Seat): number => hearing.seats.filter((heard) => accusedBy(heard).includes(target)).length;
  const worth = gains.map((gain, target) => {
    const merit = chances ? at(chances, target) + CONVICTION * gain : gain * (1 + accusers(target) / players);
    return merit + (promised.includes(target) ? LOYALTY : 0);
  });
  // Ties go round the table from one's own seat, so that no seat is everyone's fallback.
  const round = Array.from({ length: players - 1 }, (_, step) => nextSeat(seat + step, players));
  return round.sort((one, other) => at(worth, other) - at(worth, one));
}
