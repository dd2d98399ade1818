import { describe, expect, test } from "vitest";
import { choicesFor } from "../../../shared/one-night/choices.ts";
import { deckFor } from "../../../shared/one-night/deck.ts";
import { knowledge, learnedBy } from "../../../shared/one-night/learned.ts";
import { cardOf, isWolf, ONE_NIGHT_ROLES, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { nightOf } from "../../../shared/one-night/trace.ts";
import { pick } from "../../../shared/random.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { beliefIn, believe, chanceThat, imagine } from "../../../worker/villagers/one-night/belief.ts";
import { credenceOf, givesAway, likelihood } from "../../../worker/villagers/one-night/credence.ts";
import { blankSeats, noteSeats } from "../../../worker/villagers/one-night/notes.ts";
import { bearsOut, detailsOf, factsOf, heldIn, storyOf } from "../../../worker/villagers/one-night/story.ts";
import { chancesOf } from "../../../worker/villagers/one-night/witness.ts";
import { seeded } from "../../seeded.ts";
import { anyDeck, facts, INES, JORY, KIT, LOTTE, MILO, type Said, scene } from "./scene.ts";

describe("the sampler agrees with a count of every night", () => {
  const PLAYERS = 3;
  const SEATS = seatsOf(PLAYERS);

  const orders = (cards: OneNightRole[]): OneNightRole[][] =>
    cards.length === 0
      ? [[]]
      : [...new Set(cards)].flatMap((card) =>
          orders(cards.toSpliced(cards.indexOf(card), 1)).map((rest) => [card, ...rest]),
        );

  /** Every way in which a deal can be played on from these deeds. */
  function nightsFrom(deal, deeds = [], chance = 1) {
    const { asked, trace, roles } = nightOf({ ...deal, deeds });
    const seat = asked.findIndex(Boolean);
    if (seat < 0) {
      const knows = (each) => knowledge({ dealt: deal.dealt[each], learned: learnedBy(each, trace, PLAYERS) });
      return [{ roles, chance, stories: SEATS.map((each) => storyOf(knows(each))) }];
    }
    const choices = choicesFor(asked[seat], seat, PLAYERS);
    const chances = chancesOf(choices);
    return choices.flatMap((choice, index) => nightsFrom(deal, [...deeds, { seat, choice }], chance * chances[index]));
  }

  /** The chance of a seat's words, worked out from the facts of its real night. */
  function chanceOfWords(credence, real, seat) {
    const account = credence.accounts.find(({ story }) => (story.role ?? real.role) === real.role);
    const told = account?.story ?? real;
    const namesAll = !credence.whole || detailsOf(told, "partner").length === detailsOf(real, "partner").length;
    const deeds = { ...told, details: told.details.filter((detail) => !givesAway(detail)) };
    const fit = bearsOut(real, told) && namesAll ? "true" : bearsOut(real, deeds) ? "half" : "false";
    const peeked = detailsOf(real, "center").at(-1);
    return likelihood(credence, account, fit, cardOf(heldIn(real, seat)), peeked ? cardOf(peeked.role) : null);
  }

  const random = seeded("oracle");
  const decks: OneNightRole[][] = [];
  for (const role of ONE_NIGHT_ROLES) if (!decks.flat().includes(role)) decks.push(anyDeck(PLAYERS, random, role));

  test.each(decks.map((deck) => [deck.join(" "), deck]))("%s", (_, deck) => {
    const nights = orders(deck).flatMap((cards) => nightsFrom({ dealt: cards.slice(0, 3), center: cards.slice(3) }));
    const errors = seatsOf(4).flatMap((trial) => {
      // One seat tells the truth, one tells of another night, and the third does that too or has said nothing.
      const [real, other] = [pick(random, nights), pick(random, nights)];
      const lines = SEATS.slice(0, 2 + (trial % 2)).map((seat) => ({
        seat,
        facts: factsOf((seat === 1 ? real : other).stories[seat]),
      }));
      const seats = lines.reduce((so, line) => noteSeats(so, line, deck), blankSeats(PLAYERS));
      const hearing = { deck, seats, people: [1, 2], aloud: false };
      const own = trial < 2 ? null : { seat: 0, story: real.stories[0] };

      const credences = SEATS.map((seat) => credenceOf(hearing, seat));
      const weights = nights.map(({ stories, chance }) =>
        stories.reduce((weight, story, seat) => {
          if (seat !== own?.seat) return weight * chanceOfWords(credences[seat], story, seat);
          return bearsOut(story, own.story) && bearsOut(own.story, story) ? weight : 0;
        }, chance),
      );
      const total = (test) => weights.reduce((sum, weight, index) => sum + (test(nights[index]) ? weight : 0), 0);
      const { wolfNow } = beliefIn(imagine(hearing, own, 30_000, random), PLAYERS);
      return SEATS.map((seat) =>
        Math.abs(wolfNow[seat] - total(({ roles }) => isWolf(roles[seat])) / total(() => true)),
      );
    });
    expect(Math.max(...errors)).toBeLessThan(0.1);
    expect(errors.reduce((sum, error) => sum + error) / errors.length).toBeLessThan(0.025);
  });
});

test("an onlooker at a silent table of eight finds all seats alike", () => {
  const deck = deckFor(8, { preset: "moving-cards" });
  const { wolfNow } = scene([], { deck }).onlooker(30_000);
  const mean = wolfNow.reduce((sum, chance) => sum + chance) / 8;
  expect(mean).toBeGreaterThan(0.15);
  for (const chance of wolfNow) expect(Math.abs(chance - mean)).toBeLessThan(0.03);
});

const dealtWolf = (said: Said, seat: number, people: number[] = []) =>
  chanceThat(scene(said, { people }).onlooker(), ({ cards }) => cards[seat].isWolf);

const from = (said: Said, seat: number, night: string) =>
  believe(scene(said).hearing, { seat, story: storyOf(facts(night)) }, 3000, seeded(1));

test("a wolf's card is followed through a robbery and then a swap", () => {
  const said: Said = [
    [JORY, "dealt robber, robbed Kit, now werewolf"],
    [LOTTE, "dealt troublemaker, swapped Jory Milo"],
    [MILO, "dealt villager"],
  ];
  const { wolfNow } = from(said, INES, "dealt seer, saw Kit werewolf");
  expect(wolfNow[KIT]).toBeLessThan(0.1);
  expect(wolfNow[MILO]).toBeGreaterThan(0.6);
});

test("whoever saw a Mason in the center, or woke as the only one, sees through two who name each other", () => {
  const deck = "werewolf werewolf mason mason seer robber troublemaker villager villager".split(" ") as OneNightRole[];
  const pair: Said = [
    [JORY, "dealt mason, partner Kit"],
    [KIT, "dealt mason, partner Jory"],
  ];
  const { hearing } = scene(pair, { deck });
  for (const night of ["dealt seer, centre mason 1, centre troublemaker 2", "dealt mason"]) {
    for (const seed of seatsOf(8)) {
      const { wolfNow } = believe(hearing, { seat: INES, story: storyOf(facts(night)) }, 1200, seeded(seed));
      expect(wolfNow[JORY] + wolfNow[KIT], night).toBeGreaterThan(1);
    }
  }
});

test("a look is believed though its teller named no role", () => {
  expect(dealtWolf([[INES, "saw Kit werewolf"]], KIT, [INES])).toBeGreaterThan(0.4);
});

test("a later story replaces an earlier one, and costs its teller", () => {
  const changed: Said = [
    [INES, "dealt seer, saw Kit werewolf"],
    [INES, "dealt villager"],
  ];
  expect(dealtWolf(changed, KIT, [INES])).toBeLessThan(0.4);
  expect(dealtWolf(changed, INES, [INES])).toBeGreaterThan(dealtWolf(changed.slice(1), INES, [INES]) + 0.15);
});

test.each([
  ["adds to it", "dealt seer", "saw Kit villager", "dealt seer, saw Kit villager"],
  ["tells one card again", "dealt seer, centre robber 1, centre villager 2", "centre villager", null],
  [
    "tells the second card",
    "dealt seer, centre robber",
    "centre villager",
    "dealt seer, centre villager, centre robber",
  ],
  ["gives a card's place", "dealt seer, centre robber", "centre robber 2", "dealt seer, centre robber 2"],
  ["names the card that it took", "dealt robber, robbed Kit, now seer", "dealt seer", null],
  [
    "says how it came by its card",
    "dealt seer",
    "dealt robber, robbed Kit, now seer",
    "dealt robber, robbed Kit, now seer",
  ],
  ["guesses what it holds", "dealt villager", "now robber", null],
])("a seat has not changed its story if it %s", (_, first, then, whole) => {
  const [{ story, former }] = scene([
    [INES, first],
    [INES, then],
  ]).notes.seats;
  expect({ facts: factsOf(story), former }).toEqual({ facts: facts(whole ?? first), former: undefined });
});

test("five Seers who contradict each other still leave a belief", () => {
  const said: Said = seatsOf(5).map((seat) => [seat, "dealt seer, centre werewolf, centre werewolf"]);
  const { wolfNow } = from(said, INES, "dealt seer, saw Kit villager");
  expect(wolfNow[JORY]).toBeGreaterThan(wolfNow[KIT]);
});

test("of a night that the deck rules out, a seat keeps what can be so", () => {
  const { worlds } = from([], INES, "dealt seer, centre werewolf 1, centre insomniac 2");
  expect(new Set(worlds.map(({ cards }) => `${cards[INES].name} ${cards[5].name}`))).toEqual(
    new Set(["seer werewolf"]),
  );
});
