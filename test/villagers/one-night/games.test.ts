import { expect, test } from "vitest";
import { hear } from "../../../shared/claims/hear.ts";
import { LIMITS } from "../../../shared/limits.ts";
import { LEVELS } from "../../../shared/modes.ts";
import { ONE_NIGHT_ROLES } from "../../../shared/one-night/roles/index.ts";
import { PERSONAS } from "../../../shared/personas.ts";
import { pick } from "../../../shared/random.ts";
import { at, seatsOf } from "../../../shared/seats.ts";
import { oneNightVillager, speechOf } from "../../../worker/villagers/one-night/index.ts";
import { storyIn } from "../../../worker/villagers/one-night/story.ts";
import { draft, isHeardAsMeant, utter } from "../../../worker/villagers/speech/utter.ts";
import { VOICES } from "../../../worker/villagers/speech/voices.ts";
import { seeded } from "../../seeded.ts";
import { wholeGame } from "./scene.ts";

const ODD_TALK = [
  "",
  "bananas {who} (a|b)",
  "I'm the Seer",
  "I am a wolf lol",
  "vote in a circle",
  "I was the Insomniac and woke up as the Robber",
  "I'm the Troublemaker, I swapped seat 1 and seat 3",
  "seer, saw two seers in the middle",
  "I robbed seat 2 and got the Robber",
  "seat 2 and seat 3 are lying. seat 4, what are you?",
];

const random = seeded("games");
const AMONG_VILLAGERS = seatsOf(90).map((seed) => wholeGame(seed, seed % 6 < 4 ? 5 : 2 + (seed % 6)));
const WITH_A_PERSON = seatsOf(27).map((seed) =>
  wholeGame(`odd-${seed}`, 5 + (seed % 3), {
    level: at(LEVELS, Math.floor(seed / 3) % 3),
    typed: () => pick(random, ODD_TALK),
  }),
);
const MINDS = [...AMONG_VILLAGERS.slice(0, 20), ...WITH_A_PERSON].flatMap(({ minds }) => minds);
const SPEECHES = MINDS.flatMap((mind) => {
  const { own, phase } = mind.view;
  const setting = { names: mind.names, speaker: mind.seat, roles: ONE_NIGHT_ROLES };
  return own && phase.kind === "day" ? [{ speech: speechOf(mind, own, random), setting }] : [];
});

test("every line is heard as exactly the facts meant, in any persona's first draft", () => {
  const misheard = SPEECHES.flatMap(({ speech, setting }) =>
    seatsOf(4)
      .map(() => draft(speech, pick(random, seatsOf(PERSONAS.length)), (seat) => at(setting.names, seat), random))
      .filter((text) => !isHeardAsMeant(text, speech, setting)),
  );
  expect(misheard).toEqual([]);
});

test("a line is heard as meant, and fits a statement, whatever the players are called", () => {
  const names = ["Will", "Wolf", "I was the Seer", "{who}", "Not", "Wilhelmina Oakenshaw", "😀"];
  for (const { speech, setting } of SPEECHES.slice(0, 150)) {
    const odd = { ...setting, names: names.slice(0, setting.names.length) };
    const text = utter(speech, 0, odd, random);
    expect(isHeardAsMeant(text, speech, odd), text).toBe(true);
    expect(draft(speech, 0, () => "W".repeat(LIMITS.nameGraphemes), random).length).toBeLessThanOrEqual(
      LIMITS.statementGraphemes,
    );
  }
});

test("no persona shares a flourish with another, and no flourish states a fact", () => {
  const flourishes = Object.values(VOICES).flatMap(({ register: _, ...moods }) => Object.values(moods).flat());
  expect(new Set(flourishes).size).toBe(flourishes.length);
  const setting = { names: PERSONAS.map(({ name }) => name), speaker: 0, roles: ONE_NIGHT_ROLES };
  expect(flourishes.filter((text) => hear(text, setting).length > 0)).toEqual([]);
});

test("no word or length tells a Wolf's claim to be a Villager from a true one", () => {
  const claims = AMONG_VILLAGERS.flatMap(({ lines, result, names }) =>
    lines
      .filter(({ round, facts }) => round === 1 && storyIn(facts)?.role === "villager")
      .map(({ seat, text }) => ({
        lie: result.dealt[seat] !== "villager",
        text: names.reduce((rest, name) => rest.replaceAll(name, "_"), text),
      })),
  );
  /** How many standard errors apart the lies and the truths are. */
  const gap = (measure: (text: string) => number) => {
    const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
    const all = claims.map(({ text }) => measure(text));
    const [lies, truths] = [
      all.filter((_, index) => claims[index]?.lie),
      all.filter((_, index) => !claims[index]?.lie),
    ];
    const variance = mean(all.map((value) => (value - mean(all)) ** 2));
    return Math.abs(mean(lies) - mean(truths)) / Math.sqrt(variance * (1 / lies.length + 1 / truths.length));
  };
  const words = [...new Set(claims.flatMap(({ text }) => text.split(/\W+/)))];
  const uses = (word: string) => (text: string) => Number(text.split(/\W+/).includes(word));
  const common = words.filter((word) => claims.filter(({ text }) => uses(word)(text)).length >= 10);
  expect(claims.filter(({ lie }) => lie).length).toBeGreaterThan(30);
  expect(gap((text) => text.length)).toBeLessThan(3);
  expect(common.filter((word) => gap(uses(word)) > 3.5)).toEqual([]);
});

test("a speech waits 1 to 4 s and a ballot 1 to 3 s, whatever the card", () => {
  for (const mind of MINDS) {
    const cue = oneNightVillager.cue(mind);
    expect(cue?.afterMs).toBeGreaterThanOrEqual(1000);
    expect(cue?.afterMs).toBeLessThanOrEqual(mind.view.phase.kind === "day" ? 4000 : 3000);
    expect(oneNightVillager.cue({ ...mind, view: { ...mind.view, own: null } })).toEqual(cue);
  }
});

test("aloud, a speech waits for a long line to be read out", () => {
  const mind = at(MINDS, 0);
  expect(
    oneNightVillager.cue({ ...mind, aloud: true, notes: { ...mind.notes, lastLetters: 200 } })?.afterMs,
  ).toBeGreaterThan(14_000);
});

test("the notes of a whole game stay small", () => {
  expect(Math.max(...MINDS.map(({ notes }) => JSON.stringify(notes).length))).toBeLessThan(1500);
});

test("among Sharp villagers, either team can win", () => {
  const share = AMONG_VILLAGERS.filter(({ result }) => result.winner === "village").length / AMONG_VILLAGERS.length;
  expect(share).toBeGreaterThan(0.4);
  expect(share).toBeLessThan(0.75);
});
