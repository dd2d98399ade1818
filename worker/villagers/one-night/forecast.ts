import { has } from "../../../shared/one-night/engine.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { type Belief, beliefIn } from "./belief.ts";
import { accusedBy, type Hearing } from "./notes.ts";
import type { World } from "./sampler.ts";

/** By seat: the chance that one voter's ballot goes there. */
export type Leaning = number[];

/** How strongly a voter prefers its first suspect to its second. */
const RESOLVE = { villager: 4, person: 2 };
/** How often a voter does as it said, in its first turn and in a later one. */
const KEEPS_WORD = { early: 0.25, late: 0.75 };
/** A circle needs everyone, so one that has been proposed is worth joining on weaker evidence. */
const CIRCLE_PULL = { unproposed: 1.4, byVillager: 1.7, byPerson: 2.2 };
/** A seat that has declared for the circle, or against a seat, needs this much more to change its mind. */
const STEADFAST = 1.35;
const TRACE = 1e-3;

export const nextSeat = (seat: Seat, players: number): Seat => (seat + 1) % players;

/** Whether a seat that believes this had better eliminate nobody. */
export function favorsCircle(
  { culprit, noWolves, allVillage }: Belief,
  seat: Seat,
  { seats, people }: Hearing,
): boolean {
  const proposers = seats.flatMap(({ wants }, other) => (wants === "circle" ? [other] : []));
  const byPerson = proposers.some((other) => people.includes(other));
  const pull = CIRCLE_PULL[byPerson ? "byPerson" : proposers.length > 0 ? "byVillager" : "unproposed"];
  const told = at(seats, seat);
  const habit = told.wants === "circle" ? STEADFAST : accusedBy(told).length > 0 ? 1 / STEADFAST : 1;
  return ((noWolves + allVillage) / 2) * pull * habit > Math.max(...culprit.with(seat, 0));
}

const blend = (one: Leaning, other: Leaning, share: number): Leaning =>
  one.map((chance, seat) => chance * (1 - share) + at(other, seat) * share);

function leaningOf(appeal: readonly number[], voter: Seat, resolve: number): Leaning {
  const pulls = appeal.map((value, seat) => (seat === voter ? 0 : (Math.max(0, value) + TRACE) ** resolve));
  const total = pulls.reduce((sum, pull) => sum + pull, 0);
  return pulls.map((pull) => pull / total);
}

/** How a voter leans, given the worlds that it cannot rule out. */
function lean(voter: Seat, worlds: readonly World[], table: Belief, hearing: Hearing): Leaning {
  const players = hearing.seats.length;
  const heard = at(hearing.seats, voter);
  const resolve = RESOLVE[hearing.people.includes(voter) ? "person" : "villager"];
  const toward = (targets: Seat[]): Leaning =>
    table.wolfNow.map((_, seat) => (targets.includes(seat) ? 1 / targets.length : 0));
  const circle = toward([nextSeat(voter, players)]);

  const asVillage = beliefIn(
    worlds.filter(({ sides }) => has(sides.teams.village, voter)),
    players,
  );
  const asOutlaw = beliefIn(
    worlds.filter(({ sides }) => !has(sides.teams.village, voter)),
    players,
  );
  const hunting = favorsCircle(asVillage, voter, hearing) ? circle : leaningOf(asVillage.culprit, voter, resolve);
  const scapegoats = table.culprit.map((suspected, seat) => suspected * (1 - at(asOutlaw.culprit, seat)));
  const fear = asOutlaw.weight / (asOutlaw.weight + asVillage.weight);
  const leaning = blend(hunting, leaningOf(scapegoats, voter, resolve), fear);

  const promised = heard.wants === "circle" ? circle : toward(accusedBy(heard));
  if (!promised.some((chance) => chance > 0)) return leaning;
  return blend(leaning, promised, KEEPS_WORD[heard.wantedIn === 1 ? "early" : "late"]);
}

/**
 * How each seat would vote if a given world were the true one. A voter is taken to know what the table knows, whether
 * its own story is true, and, if its night put it on the wolves' team, who they are.
 */
export function forecast(table: Belief, hearing: Hearing): (voter: Seat, world: World) => Leaning {
  const secretOf = (voter: Seat, { hiding, truthful, pack }: World): number =>
    has(hiding, voter) ? 2 + pack : Number(has(truthful, voter));
  const known = hearing.seats.map(() => new Map<number, Leaning>());
  return (voter, world) => {
    const secret = secretOf(voter, world);
    let leaning = at(known, voter).get(secret);
    if (!leaning) {
      const alike = table.worlds.filter((other) => secretOf(voter, other) === secret);
      leaning = lean(voter, [...alike, { ...world, weight: table.weight / table.worlds.length }], table, hearing);
      at(known, voter).set(secret, leaning);
    }
    return leaning;
  };
}
