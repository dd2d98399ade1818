import { describe, expect, test } from "vitest";
import type { Fact, NightFact } from "../../shared/claims/facts.ts";
import { type Point, REMARKS, type RemarkKey } from "../../shared/remarks.ts";
import { type Seat, seatsOf } from "../../shared/seats.ts";
import { heard, isFresh, newConversation } from "../../worker/villagers/speech/conversation.ts";
import { inEnglish, wordingsOf } from "../../worker/villagers/speech/english/index.ts";
import { promptsFor, takeTurn, type Wish } from "../../worker/villagers/speech/floor.ts";
import { factsIn, tell } from "../../worker/villagers/speech/meaning.ts";
import { bestGround, makeCase, say } from "../../worker/villagers/speech/say.ts";

const NAMES = ["Sam", "Bram", "Odile", "Fenn", "Marlo", "Hob"];
const VILLAGERS = [1, 2, 3, 4, 5];
const speaker = (seat: Seat) => ({ seat, names: NAMES, people: [0], persona: seat, aloud: false });

/** Sam is a person, and the rest are villagers. */
function square() {
  let n = 0;
  const table = {
    talk: newConversation(NAMES.length),
    person(facts: Fact[], text = "Words, words, words.") {
      table.talk = heard(table.talk, { audience: "all", round: 1, n: ++n, seat: 0, text, facts });
      return table;
    },
    villager(seat: Seat, points: Point[] = [{ key: "undecided" }], after?: number) {
      const said = say(speaker(seat), table.talk, points);
      table.talk = heard(table.talk, { audience: "all", round: 1, n: ++n, seat, ...said, after });
      return said.text;
    },
    prompts: (seat: Seat) => promptsFor(speaker(seat), table.talk).map(({ kind }) => kind),
    /** Who would speak next, if every villager had this wish. */
    next(wish: Wish | null = null) {
      const cues = VILLAGERS.flatMap((seat) => {
        const cue = takeTurn(speaker(seat), table.talk, wish);
        return cue ? [{ seat, ...cue }] : [];
      });
      return cues.sort((one, other) => one.afterMs - other.afterMs)[0];
    },
  };
  return table;
}

describe("English", () => {
  const keys = Object.keys(REMARKS) as RemarkKey[];

  test("every key has three or more wordings, each of whole sentences that use only the key's slots", () => {
    for (const key of keys) {
      const slots: string[] = [...REMARKS[key]];
      expect(wordingsOf(key).length, key).toBeGreaterThanOrEqual(3);
      for (const wording of wordingsOf(key)) {
        expect(wording).toMatch(/^(?!\{aRole|\{roles|\{count)[A-Z{][^()|]*[.!?]$/);
        for (const [, slot] of wording.matchAll(/\{(\w*)\}/g)) {
          expect(slots, wording).toContain(slot === "aRole" ? "role" : slot);
        }
      }
    }
  });

  test("no two keys share a wording, so a key tells nothing that its words do not", () => {
    const wordings = keys.flatMap((key) => [...new Set(wordingsOf(key))]);
    expect(wordings.filter((wording, index) => wordings.indexOf(wording) !== index)).toEqual([]);
  });

  test("a name that looks like a slot or a choice stays as it is", () => {
    const text = inEnglish([{ key: "swapped", who: 0, other: 1, wording: 0 }], ["{other}", "(a|b) $&"]);
    expect(text).toBe("I swapped {other} and (a|b) $&.");
  });

  test("a point that comes again is put another way", () => {
    const table = square();
    const texts = VILLAGERS.map((seat) => table.villager(seat, [{ key: "dealt", role: "villager" }]));
    expect(new Set(texts).size).toBe(VILLAGERS.length);
  });
});

test.each<[string, NightFact[]]>([
  [
    "began robbed",
    [
      { kind: "dealt", role: "robber" },
      { kind: "robbed", seat: 2 },
      { kind: "now", role: "seer" },
    ],
  ],
  [
    "dealt unchanged",
    [
      { kind: "dealt", role: "insomniac" },
      { kind: "now", role: "insomniac" },
    ],
  ],
  [
    "dealt peekedTwo",
    [
      { kind: "dealt", role: "seer" },
      { kind: "center", role: "tanner", card: 0 },
      { kind: "center", role: "drunk", card: 2 },
    ],
  ],
  [
    "dealt shown",
    [
      { kind: "dealt", role: "minion" },
      { kind: "partner", seat: 1 },
      { kind: "partner", seat: 3 },
    ],
  ],
  [
    "dealt copied met",
    [
      { kind: "dealt", role: "doppelganger" },
      { kind: "copied", seat: 1, role: "mason" },
      { kind: "partner", seat: 1 },
    ],
  ],
  [
    "peeked gave",
    [
      { kind: "center", role: "werewolf", card: 1 },
      { kind: "gave", seat: 4 },
    ],
  ],
])("a night is told by verb, with exactly its facts: %s", (keys, facts) => {
  const points = tell(facts);
  expect(points.map(({ key }) => key).join(" ")).toBe(keys);
  expect(points.flatMap(factsIn)).toEqual(facts);
});

describe("in a free discussion", () => {
  const WISH = { rank: 0, news: "" };

  test("whoever is asked answers first, even before a pressing claim, and only once", () => {
    const table = square().person([{ kind: "asks", seat: 4, topic: "vote" }]);
    expect(table.next({ ...WISH, pressing: true })?.seat).toBe(4);
    expect(table.prompts(4)).toEqual(["vote"]);
    table.villager(4);
    expect(table.next()).toBeUndefined();
  });

  test("a question that came after the villager had made up its mind stays open", () => {
    const table = square().person([{ kind: "asks", seat: 4, topic: "role" }]);
    table.villager(4, undefined, 0);
    expect(table.prompts(4)).toEqual(["role"]);
  });

  test("a question to the table gets two answers, and none from the one that it is about", () => {
    const table = square().person([{ kind: "asks-all", topic: "about", about: 2 }]);
    const answerers = seatsOf(5).flatMap(() => {
      const seat = table.next()?.seat;
      return seat === undefined ? [] : [table.villager(seat) && seat];
    });
    expect(new Set(answerers).size).toBe(2);
    expect(answerers).not.toContain(2);
  });

  test("a bare why goes to the villager who spoke last", () => {
    const table = square();
    table.villager(3);
    expect(table.person([{ kind: "asks-all", topic: "why" }]).next()?.seat).toBe(3);
  });

  test("what was not understood is asked for again, twice, and small talk is let be", () => {
    const table = square();
    expect(table.person([], "lol").next()).toBeUndefined();
    const asked = seatsOf(3).map(() => {
      const seat = table.person([]).next()?.seat ?? 1;
      const kinds = table.prompts(seat);
      table.villager(seat);
      return kinds;
    });
    expect(asked).toEqual([["unclear"], ["unclear-again"], []]);
  });

  test("villagers leave room for people, and more after asking one a question", () => {
    const waitAfter = (point: Point) => {
      const table = square();
      table.villager(1, [point]);
      table.talk.letters = 0;
      return table.next(WISH)!.afterMs;
    };
    expect(waitAfter({ key: "undecided" })).toBeGreaterThan(2500);
    expect(waitAfter({ key: "askVote", who: 0 })).toBeGreaterThan(7000);
  });

  test("people's lines put a villager's wish off, but not for ever", () => {
    const table = square();
    const keys = seatsOf(8).map(() => table.person([], "ha").next(WISH)?.key);
    expect(new Set(keys).size).toBe(3);
  });

  test("a point is made once, two more agree in three words, and the rest keep quiet", () => {
    const table = square();
    const cases = VILLAGERS.map((seat) => {
      const points = makeCase(speaker(seat), table.talk, { key: "suspect", who: 0 }, [{ key: "confessed", who: 0 }]);
      if (points.length > 0) table.villager(seat, points);
      return points.map(({ key }) => key);
    });
    expect(cases).toEqual([["suspect", "confessed"], ["agree"], ["agree"], [], []]);
    expect(Math.max(...wordingsOf("agree").map((wording) => wording.split(" ").length))).toBe(3);
  });

  test("nobody agrees straight after an accusation of someone else", () => {
    const table = square();
    const [first, second, third] = VILLAGERS;
    table.villager(first, [{ key: "suspect", who: 0 }]);
    table.villager(second, [{ key: "suspect", who: first }]);
    expect(makeCase(speaker(third), table.talk, { key: "suspect", who: 0 }, [])).toEqual([{ key: "suspect", who: 0 }]);
  });

  test("personas differ in what they notice", () => {
    const grounds: Point[] = [
      { key: "stray", who: 0, other: 5 },
      { key: "quiet", who: 0 },
    ];
    expect([1, 4].map((seat) => bestGround(speaker(seat), square().talk, grounds)[0]?.key)).toEqual(["stray", "quiet"]);
  });
});

test("that a card has too many claimants is said once, and not again for each of them", () => {
  const table = square();
  table.villager(1, [{ key: "crowdedByMyCenter", who: 2, role: "villager" }]);
  expect(isFresh(table.talk, { key: "crowdedByMyCenter", who: 3, role: "villager" })).toBe(false);
  expect(isFresh(table.talk, { key: "crowdedByMyCenter", who: 3, role: "mason" })).toBe(true);
});
