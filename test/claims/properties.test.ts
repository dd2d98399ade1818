import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { describeFact } from "../../shared/claims/describe.ts";
import { hear, interpret } from "../../shared/claims/hear.ts";
import { FIXED, INFLECTED } from "../../shared/claims/lexicon.ts";
import { fitsTable, UtteranceSchema } from "../../shared/claims/schema.ts";
import { ROLE_WORDS } from "../../shared/claims/spellings.ts";
import { LIMITS } from "../../shared/limits.ts";
import { readFact, writeFact } from "../arena/notation.ts";
import { CLASSIC, EVERY_ROLE, heard, ONE_NIGHT, readSentences } from "./scene.ts";

const FILES = ["chat.txt", "loose.txt", "classic.txt", "custom/nights.txt", "custom/questions.txt"];
const SENTENCES = FILES.flatMap(readSentences).map(({ text }) => text);
const VOCABULARY = [FIXED, INFLECTED, ROLE_WORDS].flatMap(Object.values).flatMap((words) => words.split(/\s+/));

const piece = fc.oneof(
  fc.constantFrom(...SENTENCES),
  fc.constantFrom(...VOCABULARY.map((phrase) => phrase.replaceAll("_", " "))),
  fc.constantFrom(...ONE_NIGHT.names, "#2", "9", "p0", "seat 1.5", '"', "\n", "constructor", "__proto__"),
  fc.string({ unit: "binary", maxLength: 6 }),
);
const statement = fc.array(piece, { maxLength: 8 }).map((pieces) => pieces.join(" "));
const names = fc.oneof(fc.constant(ONE_NIGHT.names), fc.array(piece, { minLength: 3, maxLength: 9 }));
/** Classic always has a Villager, which is what its Seer calls anyone who is no wolf. */
const withVillager = (roles) => [...new Set([...roles, "villager"])];
const table = fc
  .constantFrom(EVERY_ROLE, CLASSIC)
  .chain(({ game, roles }) =>
    fc.record({ game: fc.constant(game), roles: fc.subarray([...roles]).map(withVillager), names, speaker: fc.nat(2) }),
  );

/** Checks every reading of any statement, after any other, at any table. */
function forAnyReading(check) {
  const property = fc.property(statement, statement, table, (earlier, text, table) => {
    const seat = (table.speaker + 1) % table.names.length;
    const context = { ...table, previous: [{ seat, facts: hear(earlier, { ...table, speaker: seat }) }] };
    const { facts, maybe } = interpret(text, context);
    expect(maybe.length).toBeLessThanOrEqual(2);
    for (const reading of [facts, ...maybe]) check(reading, context);
  });
  fc.assert(property, { seed: 7, numRuns: 300 });
}

test("the room accepts whatever is heard or offered, as it is", () => {
  forAnyReading((facts, context) => {
    expect(v.parse(UtteranceSchema, { text: "", facts }).facts).toEqual(facts);
    expect(facts.filter((fact) => !fitsTable(fact, context))).toEqual([]);
    for (const fact of facts) expect(describeFact(fact, context.names)).not.toBe("");
  });
});

test("a statement tells one night, takes no stance on its speaker, and repeats nothing but a center card", () => {
  forAnyReading((facts, { speaker }) => {
    const count = (kind) => facts.filter((fact) => fact.kind === kind).length;
    for (const kind of ["dealt", "now", "robbed", "swapped", "copied"]) expect(count(kind)).toBeLessThanOrEqual(1);
    expect(count("center")).toBeLessThanOrEqual(2);
    expect(facts.filter(({ kind, seat }) => /accuses|trusts|asks/.test(kind) && seat === speaker)).toEqual([]);
    const others = facts.filter(({ kind }) => kind !== "center").map((fact) => JSON.stringify(fact));
    expect(new Set(others).size).toBe(others.length);
  });
});

test("the arena's notation reads back what it writes", () => {
  forAnyReading((facts) => {
    for (const { yes, ...fact } of facts.filter(writeFact)) expect(readFact(writeFact(fact)!)).toEqual(fact);
  });
});

test("a statement with more facts than a line may carry is cut to that many", () => {
  const crowd = { ...CLASSIC, names: Array.from({ length: 18 }, (_, seat) => `Guest${seat}`) };
  const text = crowd.names.map((_, seat) => `vote p${seat + 1}. p${seat + 1}, role?`).join(" ");
  expect(hear(text, crowd)).toHaveLength(LIMITS.factsPerLine);
});

test.each([
  ["a circle in Classic", { kind: "circle" }, CLASSIC],
  ["a center card in Classic", { kind: "center", role: "seer" }, CLASSIC],
  ["protection in One Night", { kind: "protected", seat: 1 }, EVERY_ROLE],
  ["a deed of a role that is not in the deck", { kind: "drank", card: 0 }, ONE_NIGHT],
  ["a question about such a role", { kind: "asks", seat: 1, yes: { kind: "dealt", role: "tanner" } }, ONE_NIGHT],
] as const)("the room refuses %s", (_, fact, context) => {
  expect(fitsTable(fact, context)).toBe(false);
});

test("a statement in quotation marks is somebody else's", () => {
  const long = SENTENCES.filter((text) => text.split(" ").length > 2 && !/["“”]/.test(text));
  for (const text of long) expect(heard(`Somebody wrote “${text}”`), text).toEqual([]);
});

test("the longest statement is heard to its end", () => {
  const text = `${"2, no wait, ".repeat(100).slice(0, LIMITS.statementGraphemes - 14)}. I'm the Seer`;
  expect(heard(text)).toContain("dealt seer");
});

test("no word has two entries in the lexicon", () => {
  expect(VOCABULARY.filter((word, index) => VOCABULARY.indexOf(word) !== index)).toEqual([]);
});
