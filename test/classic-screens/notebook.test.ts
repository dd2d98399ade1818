import { expect, test } from "vitest";
import { hear } from "../../shared/claims/hear.ts";
import { CLASSIC_ROLES, deckFor } from "../../shared/classic/deck.ts";
import type { ClassicView } from "../../shared/classic/view.ts";
import type { Audience } from "../../shared/minutes.ts";
import { conflictsIn, storiesIn } from "../../web/src/games/classic/notebook/stories.ts";

const names = ["Ada", "Ben", "Cleo", "Dev", "Esme", "Finn", "Seer"];
const deck = deckFor(names.length, { blanks: [{ role: "doctor" }, { role: "hunter" }] });
const speechContextOf = (speaker: number) => ({ names, speaker, roles: CLASSIC_ROLES, game: "classic" as const });

function conflicts(said: [number, string, Audience?][], known: Partial<ClassicView> = {}) {
  const lines = said.map(([seat, text, audience = "all"], n) => {
    return { n, seat, text, audience, round: 1, facts: hear(text, speechContextOf(seat)) };
  });
  return conflictsIn(storiesIn(lines, names.length), { deck, deaths: [], own: null, ...known });
}

const dead = (seat: number, role: "seer" | "villager"): Partial<ClassicView> => ({
  deaths: [{ seat, card: { role }, day: 1, cause: "lynch", by: null }],
});

test("two Seers conflict, and two Villagers do not", () => {
  const both = (claim: string) => conflicts([1, 2].map((seat) => [seat, claim]));
  expect(both("I am the Seer.")).toEqual([{ kind: "too-many", role: "seer", seats: [1, 2] }]);
  expect(both("I am a Villager.")).toEqual([]);
});

test("a claim to a card that has been shown is a conflict, until its maker is shown too", () => {
  expect(conflicts([[1, "I am the Seer."]], dead(3, "seer"))).toMatchObject([{ kind: "too-many", seats: [1, 3] }]);
  expect(conflicts([[1, "I am the Seer."]], dead(1, "villager"))).toEqual([]);
});

test("a changed story is marked, and a repeated one is not", () => {
  const saying = (...claims: string[]) => conflicts(claims.map((claim) => [1, claim]));
  expect(saying("I am the Seer.", "I am the Doctor.")).toEqual([
    { kind: "changed", seat: 1, cards: ["seer", "doctor"] },
  ]);
  expect(saying("I am the Seer.", "I am the Seer.")).toEqual([]);
});

test("a check is false only to a reader who knows better", () => {
  const said: [number, string][] = [[1, "I am the Seer. I checked Ada, and Ada is a Werewolf."]];
  const own = { seat: 0, card: { role: "villager" as const }, learned: [], unread: 0 };
  expect(conflicts(said)).toEqual([]);
  expect(conflicts(said, { own })).toEqual([{ kind: "false-check", seat: 1, target: 0, wolf: true }]);
});

test("whispers are not claims", () => {
  expect(conflicts([1, 2].map((seat) => [seat, "I am the Seer.", "pack"]))).toEqual([]);
});
