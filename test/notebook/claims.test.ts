import { expect, test } from "vitest";
import { hear } from "../../shared/claims/hear.ts";
import { deckFor } from "../../shared/one-night/deck.ts";
import { ONE_NIGHT_ROLES } from "../../shared/one-night/roles/index.ts";
import { claimsFor } from "../../web/src/games/one-night/day/quick-claim.ts";

const PLAIN = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Gus"];
const AWKWARD = ["Ada", "Seer", "Nobody", "I", "عبد الرحمن", "山田太郎", "🐺🐺"];
const MORE_AWKWARD = ["Ada", "Sam", "Sam 2", "Mr. Big Bad Wolf", "not me", "4", "Will"];

/** Every sentence that the chips can write, with the chips tapped on the way. */
const sentences = (question, taps = []) =>
  question.chips.flatMap((chip) => {
    const next = chip.next();
    return typeof next === "string" ? [{ text: next, taps: [...taps, chip] }] : sentences(next, [...taps, chip]);
  });

function meaningOf([first, ...rest]) {
  const [seat, other] = rest.map((chip) => chip.seat).filter((picked) => picked !== undefined);
  const cards = rest.map((chip) => chip.card).filter(Boolean);
  if (first.label === "Ask") return [{ kind: "asks", seat, topic: "role" }];
  if (!first.card) return [{ kind: { Accuse: "accuses", Trust: "trusts" }[first.label], seat }];
  const dealt = { kind: "dealt", role: first.card };
  if (rest[0]?.label === "Did nothing") return [dealt, { kind: "skipped" }];
  const center = cards.map((role) => ({ kind: "center", role }));
  const now = { kind: "now", role: cards[0] };
  const night = {
    werewolf: seat === undefined ? center : [{ kind: "partner", seat }],
    seer: seat === undefined ? center : [{ kind: "saw", seat, role: cards[0] }],
    robber: [{ kind: "robbed", seat }, now],
    troublemaker: [{ kind: "swapped", seats: [seat, other].toSorted() }],
    insomniac: [now],
    villager: [],
  };
  return [dealt, ...night[first.card]];
}

const inOrder = (facts) => facts.map((fact) => JSON.stringify(fact, Object.keys(fact).toSorted())).toSorted();

test.each([[PLAIN], [AWKWARD], [MORE_AWKWARD]])(
  "every sentence from the chips is heard as it was meant: %j",
  (names) => {
    const setting = { names, speaker: 0, roles: ONE_NIGHT_ROLES, game: "one-night" as const };
    const all = sentences(claimsFor(deckFor(7), setting));
    const misheard = all.filter(
      ({ text, taps }) => `${inOrder(hear(text, setting))}` !== `${inOrder(meaningOf(taps))}`,
    );
    expect(all.length).toBeGreaterThan(150);
    expect(misheard.map(({ text }) => text)).toEqual([]);
  },
);

test("the chips offer only the cards in this match's deck", () => {
  const { chips } = claimsFor(deckFor(5), {
    names: PLAIN.slice(0, 5),
    speaker: 0,
    roles: ONE_NIGHT_ROLES,
    game: "one-night" as const,
  });
  expect(chips.flatMap(({ card }) => card ?? [])).toEqual(["werewolf", "seer", "robber", "troublemaker", "villager"]);
});
