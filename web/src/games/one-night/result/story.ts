import { cardOf } from "../../../../../shared/one-night/roles/index.ts";
import { teamOf, votedOut, wolvesIn } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../../language/words.ts";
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
  return tanners.map((seat) => t("The Tanner, {name}, wins too.", { name: name(seat) }));
}

function outcome(result: OneNightResult, name: NameOf): string {
  const { eliminated, dealt, roles, winner } = result;
  const list = (seats: Seat[]): string => listOf(seats.map(name));
  const wolves = wolvesIn(roles);
  const caught = eliminated.filter((seat) => wolves.includes(seat));
  const [first, second] = caught;

  if (second !== undefined) return t("{names} were wolves. [two or more]", { names: list(caught) });
  if (first !== undefined) {
    const [card, role] = [at(dealt, first), at(roles, first)];
    return card === role
      ? t("{name} was {role, card, a}.", { name: name(first), role })
      : t("{name} went to bed {dealt, card, a} and woke up {role, card, a}.", { name: name(first), dealt: card, role });
  }
  const fallen = winner === "tanner" ? tannersWho(result) : eliminated;
  const [names, count] = [list(fallen), fallen.length];
  if (winner === "tanner")
    return t("{names} {count, plural, other {could win only by falling, and fell}}.", { names, count });
  if (wolves.length > 0) {
    return count > 0
      ? t("{names} {count, plural, other {took the blame}}, and {wolves} {pack, plural, other {got away}}.", {
          names,
          count,
          wolves: list(wolves),
          pack: wolves.length,
        })
      : t("Nobody got two votes, and {names} {count, plural, other {got away}}.", {
          names: list(wolves),
          count: wolves.length,
        });
  }
  if (count === 0) return t("No wolf was at the table, and nobody was harmed.");
  return winner === "village"
    ? t("No wolf was at the table, and only {names}, {count, plural, other {who served the Wolves, fell}}.", {
        names,
        count,
      })
    : t("No wolf was at the table, and {names} {count, plural, other {fell for nothing}}.", { names, count });
}

/** Why the game ended as it did. */
export function reasonFor(result: OneNightResult, name: NameOf): string {
  const shots = result.ballots.map(
    ({ target }, seat) =>
      tookAlong(result, seat) &&
      t("{name}, {role, card, a}, took {target} along.", {
        name: name(seat),
        role: at(result.roles, seat),
        target: name(target),
      }),
  );
  return paragraph(...shots, outcome(result, name));
}
