import fc from "fast-check";
import { expect, test } from "vitest";
import { deckFor } from "../../../shared/one-night/deck.ts";
import { swapped } from "../../../shared/one-night/replay.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { verdict } from "../../../shared/one-night/verdict.ts";
import { at, otherSeats, seatsOf } from "../../../shared/seats.ts";
import { villageBallots } from "../../../worker/villagers/one-night/ballot.ts";
import { believe } from "../../../worker/villagers/one-night/belief.ts";
import { SKIPS } from "../../../worker/villagers/one-night/credence.ts";
import { has } from "../../../worker/villagers/one-night/hearing.ts";
import { blankNotes } from "../../../worker/villagers/one-night/notes.ts";
import type { Story } from "../../../worker/villagers/one-night/story.ts";
import { INES, JORY, KIT, LOTTE, MILO, type Said, scene } from "./scene.ts";

const DECK: OneNightRole[] = ["werewolf", "werewolf", "seer", "robber", "troublemaker", "insomniac", "villager"];
const PLAYERS = 4;

const deals = (cards: OneNightRole[], seats: number): OneNightRole[][] =>
  seats === 0
    ? [[]]
    : cards.flatMap((card, index) => deals(cards.toSpliced(index, 1), seats - 1).map((rest) => [card, ...rest]));

/** Every night of a small game, card by card, with nothing merged or pruned. */
const NIGHTS = deals(DECK, PLAYERS).flatMap((dealt) => {
  const orNothing = (actor: number, pairs: [number, number][]) =>
    actor < 0
      ? [{ pair: [0, 0] as const, chance: 1 }]
      : [
          { pair: [actor, actor] as const, chance: SKIPS },
          ...pairs.map((pair) => ({ pair, chance: (1 - SKIPS) / pairs.length })),
        ];
  const [robber, troublemaker] = [dealt.indexOf("robber"), dealt.indexOf("troublemaker")];
  const bystanders = otherSeats(PLAYERS, troublemaker);
  const robberies = orNothing(
    robber,
    otherSeats(PLAYERS, robber).map((victim) => [robber, victim]),
  );
  const swaps = orNothing(
    troublemaker,
    bystanders.flatMap((one) =>
      bystanders.filter((other) => other > one).map((other): [number, number] => [one, other]),
    ),
  );
  return robberies.flatMap((robbery) =>
    swaps.map((trouble) => ({
      dealt,
      robbed: robbery.pair[1],
      swapped: trouble.pair.join(),
      final: swapped(swapped(dealt, robbery.pair), trouble.pair),
      chance: robbery.chance * trouble.chance,
    })),
  );
});

test.each<[Story, (night: (typeof NIGHTS)[number]) => boolean]>([
  [{ role: "villager" }, () => true],
  [{ role: "werewolf", seat: 2 }, ({ dealt }) => dealt[2] === "werewolf"],
  [{ role: "werewolf" }, ({ dealt }) => dealt.lastIndexOf("werewolf") === 0],
  [{ role: "seer", seat: 1, card: "robber" }, ({ dealt }) => dealt[1] === "robber"],
  [
    { role: "seer", center: ["robber", "villager"] },
    ({ dealt }) => !dealt.includes("robber") && !dealt.includes("villager"),
  ],
  [{ role: "robber", seat: 3, card: "werewolf" }, ({ dealt, robbed }) => robbed === 3 && dealt[3] === "werewolf"],
  [{ role: "troublemaker", pair: [1, 2] }, ({ swapped }) => swapped === "1,2"],
  [{ role: "insomniac", card: "seer" }, ({ final }) => final[0] === "seer"],
  [{ role: "insomniac", card: "werewolf" }, ({ final }) => final[0] === "werewolf"],
])("before anyone speaks, a seat that knows %j believes what a count of every night gives", (story, fits) => {
  const possible = NIGHTS.filter((night) => night.dealt[0] === story.role && fits(night));
  const weight = (nights: typeof NIGHTS) => nights.reduce((sum, { chance }) => sum + chance, 0);
  const { wolfNow } = believe(
    { deck: DECK, seats: blankNotes(PLAYERS).seats, people: [], aloud: false },
    { seat: 0, story },
  );
  for (const seat of seatsOf(PLAYERS)) {
    expect(wolfNow[seat]).toBeCloseTo(
      weight(possible.filter(({ final }) => final[seat] === "werewolf")) / weight(possible),
      3,
    );
  }
});

test.each([5, 6, 7])("an onlooker at a silent table of %i suspects every seat alike", (players) => {
  for (const chance of scene([], { players }).onlooker().wolfNow) expect(chance).toBeCloseTo(2 / (players + 3), 2);
});

test("a Wolf card is followed through a robbery and then a swap", () => {
  const { wolfNow, wolfDealt } = scene([
    [JORY, "I was the Robber. I robbed Kit and got a Werewolf."],
    [LOTTE, "I'm the Troublemaker. I swapped Jory and Milo."],
    [MILO, "I'm a Villager."],
  ])
    .villager(INES, "seer", { kind: "saw", seat: KIT, role: "werewolf" })
    .suspects();
  expect(wolfDealt[KIT]).toBeCloseTo(1);
  expect(wolfNow[KIT]).toBeLessThan(0.1);
  expect(wolfNow[MILO]).toBeGreaterThan(0.75);
});

test("a person's word counts for less than a villager's", () => {
  const said: Said = [[INES, "I'm the Seer. I checked Kit and saw a Werewolf."]];
  const suspected = (people: number[]) => at(scene(said, { people }).onlooker().wolfDealt, KIT);
  expect(suspected([INES])).toBeGreaterThan(0.4);
  expect(suspected([INES])).toBeLessThan(suspected([]));
});

test("a later story replaces an earlier one, and costs its teller some trust", () => {
  const kept = scene([[INES, "I'm a Villager."]]).onlooker();
  const changed = scene([
    [INES, "I'm the Seer. I checked Kit and saw a Werewolf."],
    [INES, "I'm a Villager."],
  ]).onlooker();
  expect(changed.wolfDealt[KIT]).toBeLessThan(0.4);
  expect(changed.wolfDealt[INES]).toBeGreaterThan(at(kept.wolfDealt, INES));
});

test("five Seers who contradict each other still leave a belief", () => {
  const said: Said = seatsOf(5).map((seat) => [seat, "I'm the Seer. I saw two Werewolves in the center."]);
  const { wolfNow } = scene(said).villager(INES, "seer", { kind: "saw", seat: KIT, role: "villager" }).suspects();
  expect(wolfNow.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
  expect(wolfNow[JORY]).toBeGreaterThan(at(wolfNow, KIT));
});

test("a night that the deck rules out is set aside", () => {
  const hearing = { deck: deckFor(5), seats: blankNotes(5).seats, people: [], aloud: false };
  expect(believe(hearing, { seat: 0, story: { role: "insomniac" } })).toEqual(believe(hearing));
});

test("a forecast counts ballots as the rules do", () => {
  const seat = fc.nat(5);
  fc.assert(
    fc.property(fc.array(seat, { minLength: 5, maxLength: 5 }), fc.nat(63), seat, (cast, wolves, last) => {
      const final = seatsOf(6).map((each): OneNightRole => (has(wolves, each) ? "werewolf" : "villager"));
      const tally = seatsOf(6).map((each) => cast.filter((target) => target === each).length);
      expect(has(villageBallots(tally, wolves), last)).toBe(verdict(final, [...cast, last]).winner === "village");
    }),
    { seed: 1, numRuns: 500 },
  );
});
