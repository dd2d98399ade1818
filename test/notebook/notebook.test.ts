import { describe, expect, test } from "vitest";
import { choicesFor } from "../../shared/one-night/choices.ts";
import { seatsInConflict } from "../../shared/one-night/conflicts.ts";
import { deckFor, sortedDeck } from "../../shared/one-night/deck.ts";
import { knowledge, learnedBy } from "../../shared/one-night/learned.ts";
import { fillNotebook } from "../../shared/one-night/notebook.ts";
import { playNight } from "../../shared/one-night/trace.ts";
import { below, pick, seeded, shuffle } from "../../shared/random.ts";

const [TILDA, BRAM, ODILE, FENN, MARLO] = [0, 1, 2, 3, 4];
const dealt = (role) => ({ kind: "dealt", role });
const says = (seat, ...facts) => ({ seat, facts });
const known = (value) => ({ value, source: "known" });
const heard = (value) => ({ value, source: "heard" });
const noted = (value) => ({ value, source: "noted" });

function tildasBook({ card = "villager", learned = [], lines = [], corrections = {}, deck = deckFor(7) }) {
  const own = { seat: TILDA, dealt: card, learned, unread: 0, ballot: null };
  return fillNotebook({ deck, own }, lines, corrections);
}

const marloSwapped = says(MARLO, dealt("troublemaker"), { kind: "swapped", seats: [BRAM, FENN] });

describe("what the Notebook fills in", () => {
  test("a Robber knows both dealt cards and the swap, but not that the card stayed", () => {
    const { pages } = tildasBook({ card: "robber", learned: [{ kind: "robbed", seat: BRAM, role: "seer" }] });
    expect(pages[TILDA]).toMatchObject({ dealt: known("robber"), swaps: [known(BRAM)], final: heard("seer") });
    expect(pages[BRAM]).toMatchObject({ dealt: known("seer"), swaps: [known(TILDA)], final: heard("robber") });
  });

  test("an Insomniac knows her final card, whatever is claimed", () => {
    const lines = [says(BRAM, dealt("robber"), { kind: "robbed", seat: TILDA })];
    const { pages } = tildasBook({ card: "insomniac", learned: [{ kind: "woke", role: "werewolf" }], lines });
    expect(pages[TILDA].final).toEqual(known("werewolf"));
  });

  test("the reader's own lies stay out of it", () => {
    const { pages, conflicts } = tildasBook({ card: "werewolf", lines: [says(TILDA, dealt("seer"))] });
    expect(pages[TILDA].dealt).toEqual(known("werewolf"));
    expect(conflicts).toEqual([]);
  });

  test("the robbery is followed before the Troublemaker's swap, whichever was told first", () => {
    const robbery = says(BRAM, dealt("robber"), { kind: "robbed", seat: ODILE }, { kind: "now", role: "seer" });
    const { pages } = tildasBook({ lines: [marloSwapped, robbery] });
    expect(pages[BRAM].swaps).toEqual([heard(ODILE), heard(FENN)]);
    expect(pages[FENN].final).toEqual(heard("seer"));
  });

  test("the Troublemaker does not follow a swap that someone else claims to have made", () => {
    const { pages } = tildasBook({ card: "troublemaker", learned: [{ kind: "skipped" }], lines: [marloSwapped] });
    expect(pages[BRAM].swaps).toEqual([]);
    expect(pages[MARLO].inConflict).toBe(true);
  });

  test("it does not work out who is left to be the Wolf", () => {
    const claims = ["seer", "robber", "troublemaker", "insomniac", "villager"];
    const { pages } = tildasBook({ lines: claims.map((role, index) => says(index + 1, dealt(role))) });
    expect(pages[6]).toEqual({ dealt: null, copied: null, swaps: [], final: null, inConflict: false });
    expect(pages.map(({ final }) => final)).toEqual(Array(10).fill(null));
  });
});

describe("corrections", () => {
  test("a correction replaces a claim, and the card is followed through the swap", () => {
    const lines = [says(BRAM, dealt("villager")), marloSwapped];
    const { pages } = tildasBook({ lines, corrections: { [BRAM]: { dealt: "werewolf" } } });
    expect(pages[BRAM].dealt).toEqual(noted("werewolf"));
    expect(pages[FENN].final).toEqual(heard("werewolf"));
  });

  test("a swap struck out at one seat goes from both", () => {
    const { pages } = tildasBook({ lines: [marloSwapped], corrections: { [FENN]: { swap: "none" } } });
    expect([pages[BRAM].swaps, pages[FENN].swaps]).toEqual([[], []]);
  });

  test("a swap written at both of its seats happens once", () => {
    const { pages } = tildasBook({ corrections: { [TILDA]: { swap: BRAM }, [BRAM]: { swap: TILDA } } });
    expect(pages[BRAM]).toMatchObject({ swaps: [noted(TILDA)], final: heard("villager") });
  });

  test("a guess made earlier gives way to what the reader sees", () => {
    const learned = [{ kind: "saw", seat: BRAM, role: "robber" }];
    const { pages } = tildasBook({ card: "seer", learned, corrections: { [BRAM]: { dealt: "werewolf" } } });
    expect(pages[BRAM].dealt).toEqual(known("robber"));
  });
});

describe("conflicts", () => {
  test("two Seers conflict, and two Villagers do not", () => {
    const lines = [says(BRAM, dealt("seer")), says(ODILE, dealt("seer")), says(FENN, dealt("villager"))];
    const { conflicts, pages } = tildasBook({ lines });
    expect(conflicts).toEqual([{ kind: "too-many", role: "seer", seats: [BRAM, ODILE], inCenter: 0 }]);
    expect(pages.map(({ inConflict }) => inConflict).slice(0, 4)).toEqual([false, true, true, false]);
  });

  test("a claim to a card that the reader saw in the center conflicts", () => {
    const learned = [{ kind: "center", card: 0, role: "robber" }];
    const { conflicts } = tildasBook({ card: "werewolf", learned, lines: [says(BRAM, dealt("robber"))] });
    expect(conflicts).toEqual([{ kind: "too-many", role: "robber", seats: [BRAM], inCenter: 1 }]);
  });

  test("a Seer's word against a seat's own is a dispute, and the seat's own word is the one written", () => {
    const seer = says(ODILE, dealt("seer"), { kind: "saw", seat: FENN, role: "werewolf" });
    const { conflicts, pages } = tildasBook({ lines: [seer, says(FENN, dealt("villager"))] });
    expect(conflicts).toEqual([
      { kind: "disputed", seat: FENN, claimed: "villager", witness: ODILE, seen: "werewolf" },
    ]);
    expect(pages[FENN].dealt).toEqual(heard("villager"));
  });

  test("a new story is marked, and takes the old one's swap with it", () => {
    const { conflicts, pages } = tildasBook({ lines: [marloSwapped, says(MARLO, dealt("villager"))] });
    expect(conflicts).toEqual([{ kind: "new-story", seat: MARLO, was: "troublemaker", is: "villager" }]);
    expect(pages[BRAM].swaps).toEqual([]);
  });
});

describe("other decks", () => {
  const deck = sortedDeck("doppelganger werewolf mason mason seer troublemaker drunk insomniac".split(" "));
  const [LEFT, MIDDLE] = [5, 6];
  const sawFenn = says(ODILE, dealt("seer"), { kind: "saw", seat: FENN, role: "werewolf" });
  const copied = (seat, role) => ({ kind: "copied", seat, role });

  test("a card that the Drunk took from the center is followed, after the Troublemaker's swap", () => {
    const drank = says(BRAM, dealt("drunk"), { kind: "drank", card: 1 });
    const learned = [{ kind: "center", card: 1, role: "mason" }];
    const lines = [drank, marloSwapped, says(FENN, dealt("insomniac"))];
    const { pages } = tildasBook({ deck, card: "werewolf", learned, lines });
    expect(pages[BRAM]).toMatchObject({ swaps: [heard(FENN), heard(MIDDLE)], final: heard("mason") });
    expect(pages[MIDDLE]).toMatchObject({ dealt: heard("mason"), final: heard("insomniac") });
  });

  test("a center card that was told without its number is listed apart", () => {
    const lines = [says(ODILE, dealt("seer"), { kind: "center", role: "drunk" })];
    const { pages, unplaced } = tildasBook({ deck, card: "insomniac", lines });
    expect([pages[LEFT].dealt, unplaced]).toEqual([null, ["drunk"]]);
  });

  test("a Doppelgänger's swap comes first, and she may call herself by her copy", () => {
    const first = says(ODILE, dealt("doppelganger"), copied(MARLO, "troublemaker"));
    const then = says(ODILE, dealt("troublemaker"), { kind: "swapped", seats: [TILDA, BRAM] });
    const { pages, conflicts } = tildasBook({ deck, card: "seer", lines: [marloSwapped, first, then] });
    expect(pages[ODILE].copied).toEqual(heard("troublemaker"));
    expect(pages[FENN].final).toEqual(heard("seer"));
    expect(conflicts).toEqual([]);
  });

  test("a Seer's look is no dispute until the Doppelgänger has told that she moved nothing", () => {
    const lines = [sawFenn, says(FENN, dealt("drunk"))];
    expect(tildasBook({ deck, card: "insomniac", lines }).conflicts).toEqual([]);
    lines.push(says(BRAM, dealt("doppelganger"), copied(ODILE, "seer")));
    expect(tildasBook({ deck, card: "insomniac", lines }).conflicts).toEqual([
      { kind: "two-cards", tellers: [FENN, ODILE], roles: ["drunk", "werewolf"], movers: [BRAM] },
    ]);
  });

  test("a Mason who woke alone knows that nobody else is one", () => {
    const { conflicts } = tildasBook({ deck, card: "mason", lines: [says(BRAM, dealt("mason"))] });
    expect(conflicts).toEqual([{ kind: "not-shown", seat: BRAM, witness: BRAM, role: "mason" }]);
  });

  test("a Mason's partner may be a Doppelgänger, but not a Drunk", () => {
    const vouches = says(BRAM, dealt("mason"), { kind: "partner", seat: FENN });
    const kinds = (role) =>
      tildasBook({ deck, card: "seer", lines: [vouches, says(FENN, dealt(role))] }).conflicts.map(({ kind }) => kind);
    expect([kinds("doppelganger"), kinds("drunk")]).toEqual([[], ["disputed"]]);
  });

  describe("a seat that was shown as a wolf, of several kinds", () => {
    const deck = sortedDeck("doppelganger werewolf dream-wolf mystic-wolf seer hunter drunk insomniac".split(" "));
    const hearing = (...lines) =>
      tildasBook({ deck, card: "werewolf", learned: [{ kind: "partner", seat: BRAM }], lines });

    test("is not taken for the reader's own card", () => {
      expect(hearing().pages[BRAM].dealt).toEqual(heard("dream-wolf"));
    });

    test.each(["mystic-wolf", "doppelganger"])("is written as the %s, if it says so", (role) => {
      expect(hearing(says(BRAM, dealt(role))).pages[BRAM].dealt).toEqual(heard(role));
    });

    test("conflicts with any other claim as a wolf, and not as one kind of wolf", () => {
      const { conflicts, pages } = hearing(says(BRAM, dealt("hunter")));
      expect(conflicts).toEqual([{ kind: "two-cards", tellers: [BRAM, TILDA], roles: ["hunter", "wolf"], movers: [] }]);
      expect(pages[BRAM].dealt).toEqual(heard("dream-wolf"));
    });
  });

  test("two witnesses cannot have seen different cards in one place of the center", () => {
    const lines = [says(ODILE, dealt("seer"), { kind: "center", card: 0, role: "robber" })];
    const { conflicts } = tildasBook({
      card: "werewolf",
      learned: [{ kind: "center", card: 0, role: "villager" }],
      lines,
    });
    expect(conflicts).toEqual([
      { kind: "two-cards", tellers: [TILDA, ODILE], roles: ["villager", "robber"], movers: [] },
    ]);
  });
});

describe("on random decks", () => {
  /** A night played at random, and what each seat would say if it told all of it. */
  function randomNight(deck, random) {
    const cards = shuffle(random, deck);
    const [dealt, center] = [cards.slice(0, -3), cards.slice(-3)];
    const night = playNight({ dealt, center }, (seat, question) =>
      pick(random, choicesFor(question, seat, dealt.length)),
    );
    const owns = dealt.map((card, seat) => ({
      seat,
      dealt: card,
      learned: learnedBy(seat, night.trace, dealt.length),
    }));
    return { cards, final: night.cards, owns, lines: owns.map((own) => says(own.seat, ...knowledge(own))) };
  }

  const tables = (count) =>
    Array.from({ length: count }, (_, seed) => {
      const random = seeded(`notebook ${seed}`);
      const deck = deckFor(3 + (seed % 8), { preset: "random", seed });
      return { seed, random, deck, ...randomNight(deck, random) };
    });

  test("true claims are never marked, however much is left unsaid, and what is known is so", () => {
    for (const { seed, random, deck, cards, final, owns, lines } of tables(1200)) {
      const share = pick(random, [1, 0.9, 0.6]);
      const vague = (fact) => (fact.kind === "center" && random() > share ? { kind: "center", role: fact.role } : fact);
      const said = lines.map(({ seat, facts }) => says(seat, ...facts.filter(() => random() < share).map(vague)));
      const own = owns[below(random, owns.length + 1)] ?? null;
      const { conflicts, pages } = fillNotebook({ deck, own }, shuffle(random, said), {});
      const isWrong = (entry, card) => entry?.source === "known" && entry.value !== card;
      const wrong = pages.filter(
        (page, place) => isWrong(page.dealt, cards[place]) || isWrong(page.final, final[place]),
      );
      expect([...conflicts, ...wrong], `seed ${seed}`).toEqual([]);
    }
  });

  test("when everyone tells all, each card is followed to where it ended", () => {
    for (const { seed, deck, final, lines } of tables(300)) {
      const { pages } = fillNotebook({ deck, own: null }, lines, {});
      const wrong = pages.filter((page, place) => page.final && page.final.value !== final[place]);
      expect(wrong, `seed ${seed}`).toEqual([]);
    }
  });

  test("when one seat tells another night's story, it is often caught, and nobody is marked without it", () => {
    let caught = 0;
    for (const { seed, random, deck, lines } of tables(400)) {
      const said = lines.with(0, randomNight(deck, random).lines[0]);
      const { conflicts } = fillNotebook({ deck, own: null }, said, {});
      const unfair = conflicts.filter((each) => each.kind !== "too-many" && !seatsInConflict(each).includes(0));
      expect(unfair, `seed ${seed}`).toEqual([]);
      caught += Math.sign(conflicts.length);
    }
    expect(caught).toBeGreaterThan(200);
  });
});
