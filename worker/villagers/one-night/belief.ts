import { has } from "../../../shared/one-night/engine.ts";
import type { Random } from "../../../shared/random.ts";
import type { Seat } from "../../../shared/seats.ts";
import { certainty, credenceOf } from "./credence.ts";
import { accusedBy, type Hearing } from "./notes.ts";
import { sample, type World } from "./sampler.ts";
import type { Story } from "./story.ts";

export interface Belief {
  worlds: World[];
  /** What they weigh together. */
  weight: number;
  /** By seat: the chance that it holds a wolf now. */
  wolfNow: number[];
  /** By seat: the chance that its elimination wins for the Village, as a wolf's does, or with none there a Minion's. */
  culprit: number[];
  /** The chance that no wolf is at the table. */
  noWolves: number;
  /** The chance that every seat is on the Village team, and so would keep to a circle. */
  allVillage: number;
}

/** A seat's own night, taken as certain. */
export interface Viewpoint {
  seat: Seat;
  story: Story;
}

/** How much likelier a seat is to accuse a wolf. A villager mostly repeats evidence that is counted already. */
const HUNCH = { villager: 1.1, person: 1.6 };
/** How much less likely a wolf is to accuse its partner. */
const BETRAYAL = 0.4;
/** How much less likely a person is to propose a circle with a wolf at the table. */
const FALSE_CALM = 0.5;

/** The weight of who accused and vouched for whom. Opinions are weak evidence beside stories. */
function opinions({ seats, people }: Hearing, ignored: Seat | undefined): (world: World) => number {
  const speakers = seats.flatMap((heard, seat) => {
    const person = people.includes(seat);
    const [accused, trusted] = [accusedBy(heard), heard.trusts ?? []];
    const calm = person && heard.wants === "circle";
    if (seat === ignored || (accused.length + trusted.length === 0 && !calm)) return [];
    const hunch = HUNCH[person ? "person" : "villager"];
    const right = hunch ** (1 / Math.max(1, accused.length));
    const fooled = hunch ** (-0.5 / Math.max(1, trusted.length));
    return [{ seat, accused, trusted, right, fooled, calm }];
  });
  return ({ pack, hiding, sides: { wolves, teams } }) => {
    let weight = 1;
    for (const { seat, accused, trusted, right, fooled, calm } of speakers) {
      const sincere = !has(hiding, seat) || has(teams.village, seat);
      for (const other of accused)
        if (has(sincere ? wolves : pack & wolves, other)) weight *= sincere ? right : BETRAYAL;
      for (const other of trusted) if (sincere && has(wolves, other)) weight *= fooled;
      if (calm && wolves !== 0) weight *= FALSE_CALM;
    }
    return weight;
  };
}

export const chanceThat = ({ worlds, weight }: Belief, test: (world: World) => boolean): number =>
  worlds.reduce((sum, world) => (test(world) ? sum + world.weight : sum), 0) / weight;

/** What these worlds add up to, taking one of them to be the true one. */
export function beliefIn(worlds: World[], players: number): Belief {
  const wolves = Array<number>(players).fill(0);
  const culprits = [...wolves];
  const sums = { weight: 0, noWolves: 0, allVillage: 0 };
  for (const { sides, weight } of worlds) {
    sums.weight += weight;
    if (sides.wolves === 0) sums.noWolves += weight;
    if ((sides.teams.wolves | sides.teams.tanner) === 0) sums.allVillage += weight;
    const wanted = sides.wolves || sides.teams.wolves;
    for (let seat = 0; wanted >> seat > 0; seat++) {
      if (has(wanted, seat)) culprits[seat] = (culprits[seat] ?? 0) + weight;
      if (has(sides.wolves, seat)) wolves[seat] = (wolves[seat] ?? 0) + weight;
    }
  }
  const share = (sum: number): number => sum / (sums.weight || 1);
  return {
    worlds,
    weight: sums.weight,
    wolfNow: wolves.map(share),
    culprit: culprits.map(share),
    noWolves: share(sums.noWolves),
    allVillage: share(sums.allVillage),
  };
}

/**
 * Worlds drawn by how well they fit the stories told, which are soft, and one seat's own night, which is certain.
 * No claim can rule a world out, so there are always some.
 */
export function imagine(hearing: Hearing, own: Viewpoint | null, steps: number, random: Random): World[] {
  const credences = hearing.seats.map((_, seat) =>
    seat === own?.seat ? certainty(own.story) : credenceOf(hearing, seat),
  );
  return sample(hearing.deck, credences, steps, random);
}

/** Opinions only reweigh a sample, so one sample serves for as long as no story changes. */
export function weigh(worlds: readonly World[], hearing: Hearing, thinker?: Seat): Belief {
  const opinion = opinions(hearing, thinker);
  return beliefIn(
    worlds.map((world) => ({ ...world, weight: opinion(world) })),
    hearing.seats.length,
  );
}

export const believe = (hearing: Hearing, own: Viewpoint | null, steps: number, random: Random): Belief =>
  weigh(imagine(hearing, own, steps, random), hearing, own?.seat);
