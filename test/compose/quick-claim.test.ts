import "../english.ts";
import * as v from "valibot";
import { describe, expect, test } from "vitest";
import { TOPICS } from "../../shared/claims/facts.ts";
import { kindsIn } from "../../shared/claims/powers.ts";
import { FactSchema, fitsTable } from "../../shared/claims/schema.ts";
import { deckFor as classicDeck, rolesIn } from "../../shared/classic/deck.ts";
import { choicesFor } from "../../shared/one-night/choices.ts";
import { BOX, deckFor, rolesOf, sortedDeck } from "../../shared/one-night/deck.ts";
import { knowledge, learnedBy } from "../../shared/one-night/learned.ts";
import { playNight } from "../../shared/one-night/trace.ts";
import { seeded, shuffle } from "../../shared/random.ts";
import { claimsFor as classicClaims } from "../../web/src/games/classic/day/quick-claim.ts";
import { claimsFor } from "../../web/src/games/one-night/day/quick-claim.ts";
import { after, factsIn, statementsOf, textOf } from "./taps.ts";
import "../english.ts";

const NAMES = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus"];

function oneNight(deck, own = null, names = NAMES.slice(0, deck.length - 3)) {
  const context = { names, speaker: 0, roles: rolesOf(deck), game: "one-night" as const };
  return { context, script: claimsFor({ deck, own }, context) };
}

const BARD = { role: "write-in", name: "Bard", text: "Sings.", side: "village" } as const;

function classic(view = {}) {
  const deck = classicDeck(7, { blanks: [{ role: "doctor" }, { role: "hunter" }, BARD] });
  const context = { names: NAMES, speaker: 0, roles: rolesIn(deck), game: "classic" as const };
  return { context, script: classicClaims({ deck, living: [0, 1, 2, 6], day: 2, own: null, ...view }, context) };
}

/** As JSON, so that even the order of a fact's fields counts. */
const madeUp = (script) => new Set([...statementsOf(script)].map(({ sentences }) => JSON.stringify(sentences)));
const labelsOf = ({ chips }) => chips.map(({ label }) => label);

describe("One Night", () => {
  test("a true night of any role is all that its seat learned, and the same bytes as a story that is made up", () => {
    const deck = sortedDeck(BOX);
    const names = NAMES.slice(0, 4);
    const stories = madeUp(oneNight(deck, null, names).script);
    const random = seeded(7);
    const told = new Set<string>();
    for (let night = 0; night < 6000; night++) {
      const cards = shuffle(random, deck);
      const deal = { dealt: cards.slice(0, 4), center: cards.slice(4, 7) };
      const { trace } = playNight(deal, (seat, question) => shuffle(random, choicesFor(question, seat, 4))[0]);
      const own = { dealt: cards[0], learned: learnedBy(0, trace, 4) };
      const truth = after(oneNight(deck, own, names).script, "The truth");
      expect(factsIn(truth)).toEqual(knowledge(own));
      expect(stories.has(JSON.stringify(truth)), textOf(truth)).toBe(true);
      told.add(`${own.dealt} ${own.learned.find(({ kind }) => kind === "copied")?.role}`);
    }
    // Every role was dealt, and every other was copied.
    expect(told.size).toBe(2 * new Set(deck).size - 1);
  });

  test.each([
    [["Villager"], "I was a Villager."],
    [["Werewolf", "Dev"], "I was a Werewolf. My ally was Dev."],
    [
      ["Werewolf", "Nobody", "Center 2", "Seer"],
      "I was a Werewolf. I was shown nobody. I saw the Seer in center card 2.",
    ],
    [["Seer", "Not saying"], "I was the Seer."],
    [["Robber", "Ben", "Villager"], "I was the Robber. I robbed Ben. Now I am a Villager."],
    [["Robber", "Ben", "Not saying"], "I was the Robber. I robbed Ben."],
    [["Troublemaker", "Dev", "Ben"], "I was the Troublemaker. I swapped Ben and Dev."],
    [["Troublemaker", "Did nothing"], "I was the Troublemaker. I did nothing."],
    [["Ask", "Ben", "Another player", "Ada"], "Ben, what do you think of me?"],
    [["Ask", "Everyone", "Their vote"], "Everyone, who are you voting for?"],
  ])("%j writes: %s", (taps, text) => {
    expect(textOf(after(oneNight(deckFor(7)).script, ...taps))).toBe(text);
  });

  test("a Doppelgänger goes on to tell the night of the card that she copied", () => {
    const { script } = oneNight(deckFor(7, { preset: "moving-cards" }));
    expect(textOf(after(script, "Doppelgänger", "Ben", "Drunk", "Center 3"))).toBe(
      "I was the Doppelgänger. I copied Ben and became the Drunk. I took center card 3.",
    );
  });

  test("a player's name is never taken for a word", () => {
    const { script } = oneNight(deckFor(5), null, ["Ada", "Seer", "I", "not me", "4"]);
    expect(factsIn(after(script, "Troublemaker", "Seer", "4"))).toEqual([
      { kind: "dealt", role: "troublemaker" },
      { kind: "swapped", seats: [1, 4] },
    ]);
  });

  test("the first chips are the deck's cards, and look the same whatever the player holds", () => {
    const shown = (dealt, learned) => after(oneNight(deckFor(5), { dealt, learned }).script);
    const wolf = shown("werewolf", [{ kind: "partner", seat: 1 }]);
    expect(JSON.stringify(wolf)).toBe(JSON.stringify(shown("villager", [])));
    expect(labelsOf(wolf).join()).toBe(
      "The truth,Werewolf,Seer,Robber,Troublemaker,Villager,Accuse,Trust,Ask,Vote in a circle",
    );
  });
});

describe("Classic", () => {
  const saw = (day, seat, wolf) => ({ kind: "saw", day, seat, wolf });

  test.each([
    [
      { card: { role: "seer" }, learned: [saw(1, 4, false), saw(2, 1, true)] },
      "I am the Seer. I checked Esme, and Esme is not a Werewolf. I checked Ben, and Ben is a Werewolf.",
    ],
    [
      { card: { role: "seer" }, learned: [saw(1, 1, true), saw(2, 1, true)] },
      "I am the Seer. I checked Ben, and Ben is a Werewolf.",
    ],
    [{ card: { role: "werewolf" }, learned: [{ kind: "pack", seats: [3] }] }, "I am a Werewolf. My ally was Dev."],
    [{ card: { role: "hunter" }, learned: [] }, "I am the Hunter."],
    [{ card: BARD, learned: [] }, "My card is “Bard”."],
  ])("the truth could have been made up: $1", (own, text) => {
    const truth = after(classic({ own }).script, "The truth");
    expect(textOf(truth)).toBe(text);
    expect(madeUp(classic().script)).toContain(JSON.stringify(truth));
  });

  test("a story has no more checks than there were nights", () => {
    expect(factsIn(after(classic({ day: 1 }).script, "Seer", "Ben", "Not a Werewolf"))).toEqual([
      { kind: "dealt", role: "seer" },
      { kind: "saw", seat: 1, role: "villager" },
    ]);
    expect(after(classic({ day: 2 }).script, "Seer", "Ben", "Not a Werewolf").prompt).toBe("Anyone else?");
  });

  test("only the living are accused or asked", () => {
    expect(labelsOf(after(classic().script, "Accuse"))).toEqual(["Ben", "Cleo", "Gus"]);
    expect(labelsOf(after(classic().script, "Ask"))).toEqual(["Ben", "Cleo", "Gus", "Everyone"]);
  });
});

test.each([
  ["Standard Night", oneNight(deckFor(7))],
  ["every card in the box", oneNight(sortedDeck(BOX), null, NAMES.slice(0, 3))],
  ["Classic", classic()],
])("%s: the chips state every kind of fact and every question, and none that the room would refuse", (_, table) => {
  const all = [...statementsOf(table.script)].flatMap(({ sentences }) => factsIn(sentences));
  const facts = [...new Map(all.map((fact) => [JSON.stringify(fact), fact])).values()];
  expect(facts.filter((fact) => !v.is(FactSchema, fact) || !fitsTable(fact, table.context))).toEqual([]);
  expect(new Set(facts.map(({ kind }) => kind))).toEqual(kindsIn(table.context));
  for (const kind of ["asks", "asks-all"]) {
    expect(new Set(facts.filter((fact) => fact.kind === kind).map(({ topic }) => topic))).toEqual(new Set(TOPICS));
  }
});
