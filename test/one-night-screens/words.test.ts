import { describe, expect, test } from "vitest";
import { choicesFor } from "../../shared/one-night/choices.ts";
import { BOX, deckFor, sortedDeck } from "../../shared/one-night/deck.ts";
import { learnedBy } from "../../shared/one-night/learned.ts";
import { replayOf } from "../../shared/one-night/replay.ts";
import { CARDS } from "../../shared/one-night/roles/index.ts";
import { nightSteps } from "../../shared/one-night/steps.ts";
import { nightOf, playNight } from "../../shared/one-night/trace.ts";
import { pick, seeded, shuffle } from "../../shared/random.ts";
import { ROLE_NAMES } from "../../shared/roles.ts";
import { warningFor } from "../../web/src/games/one-night/deck/balance.ts";
import { findingsOf } from "../../web/src/games/one-night/night/findings.ts";
import { openingOf } from "../../web/src/games/one-night/report/recap.ts";
import { createReplay } from "../../web/src/games/one-night/result/replay.ts";
import { alsoWon, reasonFor } from "../../web/src/games/one-night/result/story.ts";
import { scriptOf } from "../../web/src/games/one-night/script.ts";
import { resultOf } from "../../worker/rules/one-night/view.ts";
import "../english.ts";

const NAMES = "Ada Ben Cleo Dev Esme Finn Gus Hana Ivo Jo".split(" ");
const name = (seat) => NAMES[seat];
const cards = (words) => words.split(" ");

/** The last three cards lie in the center. */
const table = (words, deeds = []) => ({ dealt: cards(words).slice(0, -3), center: cards(words).slice(-3), deeds });
const adaCopies = (seat) => [{ seat: 0, choice: { kind: "copy", seat } }];
const ending = (game, targets) =>
  resultOf(
    game,
    targets.map((target) => ({ target, standIn: false })),
  );

describe("what a seat is told", () => {
  function told(seat, game) {
    const learned = learnedBy(seat, nightOf(game).trace, game.dealt.length);
    const own = { seat, dealt: game.dealt[seat], learned };
    return findingsOf(learned, own, [...game.dealt, ...game.center], name).map(({ text }) => text);
  }

  test("wolves wake together, and the Minion sees them unseen", () => {
    const game = table("werewolf werewolf minion seer mason mason");
    expect(told(0, game)).toEqual(["Ben woke with you: a fellow Werewolf."]);
    expect(told(2, game)).toEqual(["Ada and Ben are wolves, and do not know you."]);
  });

  test("a Minion without wolves and a Mason without a fellow are each told so", () => {
    const game = table("minion mason tanner werewolf mason seer");
    expect([told(0, game), told(1, game)]).toEqual([
      ["No player was dealt a wolf."],
      ["You woke alone. Nobody else was dealt a Mason."],
    ]);
  });

  test("a Doppelgänger is spoken to as what she copied", () => {
    const words = "doppelganger minion werewolf mason mason seer tanner hunter";
    expect(told(0, table(words, adaCopies(1))).at(-1)).toBe("Cleo is the only wolf, and does not know you.");
    expect(told(0, table(words, adaCopies(3)))).toEqual([
      "You copied Dev’s card, and became a Mason.",
      "Dev and Esme woke with you: your fellow Masons.",
    ]);
  });
});

describe("the result", () => {
  test("a Hunter's shot is told, and the Tanner is named beside the Village", () => {
    const result = ending(table("hunter tanner werewolf seer mason mason robber"), [2, 0, 1, 0]);
    expect(reasonFor(result, name)).toBe("Ada, the Hunter, took Cleo along. Cleo was a Werewolf.");
    const tied = ending(table("villager tanner werewolf villager mason mason robber"), [1, 2, 1, 2]);
    expect([alsoWon(result, name), alsoWon(tied, name)]).toEqual([[], ["The Tanner, Ben, wins too."]]);
  });

  test("a Doppelgänger who copied a wolf is caught as one", () => {
    const result = ending(table("doppelganger werewolf villager seer mason mason", adaCopies(1)), [1, 0, 0]);
    expect(reasonFor(result, name)).toBe("Ada went to bed the Doppelgänger and woke up a Werewolf.");
  });

  test("on any deck, the replay's moves carry each card from the deal to where it ended", () => {
    globalThis.matchMedia = () => ({ matches: true });
    for (let seed = 0; seed < 200; seed++) {
      const random = seeded(seed);
      const game = table(shuffle(random, deckFor(3 + (seed % 8), { preset: "random", seed })).join(" "), []);
      const night = playNight(game, (seat, question) => {
        game.deeds.push({ seat, choice: pick(random, choicesFor(question, seat, game.dealt.length)) });
        return game.deeds.at(-1).choice;
      });
      const targets = game.dealt.map((_, seat) => (seat === 0 ? 1 : 0));
      const replay = createReplay(ending(game, targets), name);
      expect(night.cards.map((_, place) => replay.cardAt(place))).toEqual(night.cards);
    }
  });
});

describe("the report's opening", () => {
  function opening(words, ...choices) {
    const game = table(
      words,
      choices.map(([seat, choice]) => ({ seat, choice })),
    );
    const result = ending(game, [1, 0, 0]);
    return openingOf({ result, night: replayOf(result), statements: [] }, false, name);
  }

  test("a Drunk who was given a wolf leaves it in the center unawares", () => {
    const told = opening(
      "witch drunk villager werewolf seer hunter",
      [0, { kind: "peek", cards: [0] }],
      [0, { kind: "give", seat: 1 }],
      [1, { kind: "drink", card: 2 }],
    );
    expect(told).toContain(
      "Ada gave Ben a wolf from the center. Ben left a wolf card in the center, and never knew it.",
    );
  });

  test("a Seer catches a wolf, and a Mystic Wolf does not catch its own pack", () => {
    const check = { kind: "check", seat: 1 };
    const told = opening("mystic-wolf werewolf seer tanner hunter villager", [0, check], [2, check]);
    expect(told.match(/\w+ caught \w+/g)).toEqual(["Cleo caught Ben"]);
  });

  test("a card that copied a wolf is followed as one", () => {
    const deeds = [
      [0, { kind: "copy", seat: 1 }],
      [2, { kind: "rob", seat: 0 }],
    ];
    const told = opening("doppelganger werewolf robber tanner hunter villager", ...deeds);
    expect(told).toContain("Ada copied Ben, and joined the pack. Cleo robbed Ada, and came home a wolf.");
  });
});

describe("the narrator", () => {
  const deck = sortedDeck(BOX);
  const calls = (night) =>
    nightSteps(deck, night).map(({ name: step }) => scriptOf({ deck, night, phase: { kind: "night", step } }).call);

  test.each(["role-by-role", "all-at-once"])("calls every role that wakes, %s", (night) => {
    // Each call opens by putting the last role to sleep, and a plural may change a name's last letter.
    const summonses = calls(night).map((call) => call.replace(/^[^.]+\. /, ""));
    const uncalled = CARDS.filter(({ name, act }) => act && !summonses.join().includes(ROLE_NAMES[name].slice(0, -1)));
    expect(uncalled).toEqual([]);
  });
});

test("a lopsided deck gets a warning, and Standard Night's get none", () => {
  expect([5, 6, 7].map((players) => warningFor(deckFor(players)))).toEqual([undefined, undefined, undefined]);
  expect(warningFor(cards("werewolf werewolf minion seer robber villager"))).toContain("outnumber");
  expect(warningFor(cards("werewolf mason mason seer robber hunter villager villager"))).toContain("one wolf");
  expect(warningFor(cards("werewolf drunk hunter tanner villager villager"))).toContain("nobody in the Village sees");
});
