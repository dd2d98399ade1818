import { expect, test } from "vitest";
import { type Fact, TOPICS } from "../../../shared/claims/facts.ts";
import { fitsTable } from "../../../shared/claims/schema.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { LEVELS } from "../../../shared/modes.ts";
import { deckFor, rolesOf } from "../../../shared/one-night/deck.ts";
import { knowledge } from "../../../shared/one-night/learned.ts";
import { DISCUSSION_KINDS } from "../../../shared/one-night/options.ts";
import { ONE_NIGHT_ROLES } from "../../../shared/one-night/roles/index.ts";
import { teamOf } from "../../../shared/one-night/verdict.ts";
import { below, pick, shuffle } from "../../../shared/random.ts";
import { at, seatsOf } from "../../../shared/seats.ts";
import { oneNightVillager } from "../../../worker/villagers/one-night/index.ts";
import { bearsOut, isConfession, storyOf } from "../../../worker/villagers/one-night/story.ts";
import { inEnglish } from "../../../worker/villagers/speech/english/index.ts";
import { seeded } from "../../seeded.ts";
import { isTrueOf } from "./record.ts";
import { anyDeck, wholeGame } from "./scene.ts";

const random = seeded("games");

/** A person who tells the truth, confesses, changes their story, says nothing, and says what cannot be. */
function anything({ seat: speaker, names, view: { deck, own } }): Fact[] {
  const roles = rolesOf(deck);
  const [seat, other] = shuffle(random, seatsOf(names.length));
  const [role, card] = [pick(random, roles), below(random, 3)];
  const details = [
    { kind: "saw", seat, role },
    { kind: "copied", seat, role },
    { kind: "center", role, ...(random() < 0.5 && { card }) },
    { kind: "swapped", seats: [Math.min(seat, other), Math.max(seat, other)] },
    { kind: "now", role },
    { kind: "drank", card },
    ...["robbed", "gave", "partner", "skipped"].map((kind) => ({ kind, seat })),
  ];
  const stances = [
    ...["accuses", "trusts", "circle"].map((kind) => ({ kind, seat })),
    ...TOPICS.map((topic) => ({
      kind: pick(random, ["asks", "asks", "asks-all"]),
      seat,
      topic,
      ...(topic === "about" && { about: other }),
    })),
  ];
  const story = pick(random, [
    [],
    [],
    knowledge(own),
    [{ kind: "dealt", role: pick(random, roles) }, ...shuffle(random, details).slice(0, 4)],
    [pick(random, details)],
  ]);
  return [...story, ...shuffle(random, stances).slice(0, below(random, 2))].filter((fact) =>
    fitsTable(fact, { names, speaker, roles, game: "one-night" }),
  );
}

const count = Number(process.env.GAMES ?? 48);
const GAMES = seatsOf(count).map((index) =>
  wholeGame(index, anyDeck(3 + (index % 8), random, at(ONE_NIGHT_ROLES, index % ONE_NIGHT_ROLES.length)), {
    level: at(LEVELS, index % 9 === 8 ? 2 : index % 2),
    discussion: at(DISCUSSION_KINDS, Math.floor(index / 8) % 2),
    ...(index % 3 > 0 && { states: anything, people: seatsOf(index % 3) }),
  }),
);
const AMONG_VILLAGERS = GAMES.filter(({ people }) => people.length === 0);
const MINDS = GAMES.flatMap(({ minds }) => minds);
const LINES = GAMES.flatMap(({ lines }) => lines.filter(({ remarks }) => remarks));

test("every remark about the Minutes is true of them, even from a liar, and so is every ballot's reason", () => {
  const untrue = GAMES.flatMap(({ lines, reasons, deck, names }) => {
    const check = ({ seat, remarks = [] }, upTo, before) =>
      remarks
        .filter((remark) => !isTrueOf(remark, seat, upTo, before, deck))
        .map(
          (remark) =>
            `${seat}: ${JSON.stringify(remark)} in ${deck} after\n${upTo.map((line) => `${line.seat} ${JSON.stringify(line.facts).replaceAll('"', "")}`).join("\n")}`,
        );
    expect(reasons).toHaveLength(names.length);
    return [
      ...lines.flatMap((line, index) => check(line, lines.slice(0, index + 1), lines.slice(0, index))),
      ...reasons.flatMap((reason) => (reason.remarks.length > 0 ? check(reason, lines, lines) : ["no reason"])),
    ];
  });
  expect(untrue.slice(0, 3).join("\n\n")).toBe("");
  expect(new Set(LINES.flatMap(({ remarks }) => remarks.map(({ key }) => key))).size).toBeGreaterThan(70);
});

test("a line never speaks of its speaker by name, and fits a statement whatever the players are called", () => {
  const names = Array(10).fill("W".repeat(LIMITS.nameGraphemes));
  for (const { seat, remarks, text } of LINES) {
    expect(
      remarks.flatMap(({ key, who, other, by }) => (key === "kept" ? [] : [who, other, by])),
      text,
    ).not.toContain(seat);
    expect(inEnglish(remarks, names).length, text).toBeLessThanOrEqual(LIMITS.statementGraphemes);
  }
});

test("a villager changes its story only to tell the truth, and owns up to no card that it never had", () => {
  for (const { lines, state, people } of GAMES) {
    const told = new Map();
    for (const { seat, facts } of lines.filter((line) => !people.includes(line.seat))) {
      const story = storyOf(facts);
      if (!story.role) continue;
      const isTrue = bearsOut(storyOf(knowledge({ dealt: state.dealt[seat], learned: state.learned[seat] })), story);
      expect(isTrue || bearsOut(told.get(seat) ?? story, story)).toBe(true);
      if (state.deck.some((card) => teamOf(card) === "village"))
        expect(isTrue || !isConfession(story, seat)).toBe(true);
      told.set(seat, told.has(seat) && bearsOut(told.get(seat), story) ? told.get(seat) : story);
    }
  }
});

test("in an Open discussion every villager tells a story, and then they fall quiet", () => {
  for (const { lines, names } of AMONG_VILLAGERS.filter(({ discussion }) => discussion === "open")) {
    expect(new Set(lines.filter(({ facts }) => storyOf(facts).role).map(({ seat }) => seat)).size).toBe(names.length);
    expect(lines.length).toBeLessThanOrEqual(3 * names.length + 2);
  }
});

test("no line comes twice in a game", () => {
  for (const { lines } of AMONG_VILLAGERS) expect(new Set(lines.map(({ text }) => text)).size).toBe(lines.length);
});

test("when a villager speaks or votes does not depend on its card", () => {
  for (const mind of MINDS) {
    const cue = oneNightVillager.cue(mind);
    expect(cue?.afterMs).toBeGreaterThanOrEqual(1000);
    expect(oneNightVillager.cue({ ...mind, view: { ...mind.view, own: null } })).toEqual(cue);
  }
});

test("a decision draws as much from its stream, and so samples as much, whatever the seat's card", () => {
  const { minds } = wholeGame("work", deckFor(5), { level: "normal" });
  for (const mind of [minds[0], minds[7], minds.at(-1)]) {
    const draws = [["villager"], ["werewolf", { kind: "alone" }]].map(([dealt, ...learned]) => {
      let drawn = 0;
      oneNightVillager.decide({ ...mind, view: { ...mind.view, own: { ...mind.view.own, dealt, learned } } }, () => {
        drawn++;
        return random();
      });
      return drawn;
    });
    expect(draws[0]).toBe(draws[1]);
  }
});

test("the notes stay small", () => {
  expect(Math.max(...MINDS.map(({ notes }) => JSON.stringify(notes).length))).toBeLessThan(5000);
});
