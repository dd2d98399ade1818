import { cardOf } from "../../../../../shared/one-night/roles/index.ts";
import { teamOf, votedOut, wolvesIn } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { aCard } from "../../../../../shared/roles.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf } from "../../../language/words.ts";
import type { NameOf } from "../../../village/sentences.ts";

/** Whether a seat, on being eliminated, took along someone whom the ballots had spared. */
export function tookAlong({ eliminated, roles, ballots }: OneNightResult, seat: Seat): boolean {
  const targets = ballots.map(({ target }) => target);
  const isSpared = !votedOut(targets).includes(at(targets, seat));
  return isSpared && eliminated.includes(seat) && cardOf(at(roles, seat)).takesTarget;
}

const tannersWho = ({ winners, roles }: OneNightResult): Seat[] =>
  winners.filter((seat) => teamOf(at(roles, seat)) === "tanner");

/** Names those who won on their own beside the Village. */
export function alsoWon(result: OneNightResult, name: NameOf): string[] {
  const tanners = result.winner === "village" ? tannersWho(result) : [];
  return tanners.map((seat) => `The Tanner, ${name(seat)}, wins too.`);
}

function outcome(result: OneNightResult, name: NameOf): string {
  const { eliminated, dealt, roles, winner } = result;
  const list = (seats: Seat[]): string => listOf(seats.map(name));
  const wolves = wolvesIn(roles);
  const caught = eliminated.filter((seat) => wolves.includes(seat));
  const [first, second] = caught;

  if (second !== undefined) return `${list(caught)} were wolves.`;
  if (first !== undefined) {
    const [card, role] = [at(dealt, first), at(roles, first)];
    return card === role
      ? `${name(first)} was ${aCard(role)}.`
      : `${name(first)} went to bed ${aCard(card)} and woke up ${aCard(role)}.`;
  }
  if (winner === "tanner") return `${list(tannersWho(result))} could win only by falling, and fell.`;
  if (wolves.length > 0) {
    return eliminated.length > 0
      ? `${list(eliminated)} took the blame, and ${list(wolves)} got away.`
      : `Nobody got two votes, and ${list(wolves)} got away.`;
  }
  if (eliminated.length === 0) return "No wolf was at the table, and nobody was harmed.";
  return winner === "village"
    ? `No wolf was at the table, and only ${list(eliminated)}, who served them, fell.`
    : `No wolf was at the table, and ${list(eliminated)} fell for nothing.`;
}

/** Why the game ended as it did. */
export function reasonFor(result: OneNightResult, name: NameOf): string {
  const shots = result.ballots.flatMap(({ target }, seat) =>
    tookAlong(result, seat) ? `${name(seat)}, ${aCard(at(result.roles, seat))}, took ${name(target)} along.` : [],
  );
  return [...shots, outcome(result, name)].join(" ");
}
