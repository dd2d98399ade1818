import fc from "fast-check";
import { expect, test } from "vitest";
import { describeFact } from "../../shared/claims/describe.ts";
import { GRAMMAR } from "../../shared/claims/grammar.ts";
import { hear } from "../../shared/claims/hear.ts";
import { LEXICON } from "../../shared/claims/lexicon.ts";
import { ROLE_WORDS } from "../../shared/claims/spellings.ts";
import { tags } from "../../shared/claims/token.ts";
import { readFact, writeFact } from "../arena/notation.ts";
import { CLASSIC, heard, ONE_NIGHT, readSentences } from "./scene.ts";

const RUNS = { seed: 7, numRuns: 500 };
const SENTENCES = ["chat", "loose", "prose", "classic"].flatMap(readSentences).map(({ text }) => text);
const VOCABULARY = Object.values({ ...LEXICON, ...ROLE_WORDS }).flatMap((words) => words.split(/\s+/));

const piece = fc.oneof(
  fc.constantFrom(...SENTENCES),
  fc.constantFrom(...VOCABULARY.map((phrase) => phrase.replaceAll("_", " "))),
  fc.constantFrom(...ONE_NIGHT.names, "#2", "9", "p0", '"', "\n", "constructor", "__proto__"),
  fc.string({ unit: "binary", maxLength: 6 }),
);
const statement = fc.array(piece, { maxLength: 12 }).map((pieces) => pieces.join(" "));
const setting = fc.record({
  names: fc.oneof(fc.constant(ONE_NIGHT.names), fc.array(piece, { minLength: 3, maxLength: 9 })),
  speaker: fc.nat(2),
  roles: fc.constantFrom(ONE_NIGHT.roles, CLASSIC.roles, ["werewolf", "villager"]),
});
const forAnyStatement = (check) =>
  fc.assert(
    fc.property(statement, setting, (text, table) => check(hear(text, table), table)),
    RUNS,
  );

test("whatever is typed, facts name only the seats and roles of the game", () => {
  forAnyStatement((facts, { names, roles, speaker }) => {
    for (const fact of facts) {
      for (const seat of fact.seats ?? ("seat" in fact ? [fact.seat] : [])) expect(names[seat]).toBeDefined();
      if ("role" in fact) expect(roles).toContain(fact.role);
      if (fact.kind === "swapped") expect(fact.seats[0]).toBeLessThan(fact.seats[1]);
      if (["accuses", "trusts", "asks"].includes(fact.kind)) expect(fact.seat).not.toBe(speaker);
      expect(describeFact(fact, names)).not.toBe("");
    }
  });
});

test("a statement tells one night, and repeats nothing but a center card", () => {
  forAnyStatement((facts) => {
    const count = (kind) => facts.filter((fact) => fact.kind === kind).length;
    for (const kind of ["dealt", "now", "robbed", "swapped"]) expect(count(kind)).toBeLessThanOrEqual(1);
    expect(count("center")).toBeLessThanOrEqual(2);
    const others = facts.filter(({ kind }) => kind !== "center").map((fact) => JSON.stringify(fact));
    expect(new Set(others).size).toBe(others.length);
  });
});

test("the arena's notation reads back what it writes", () => {
  forAnyStatement((facts) => {
    for (const fact of facts.filter(writeFact)) expect(readFact(writeFact(fact))).toEqual(fact);
  });
});

test("a statement in quotation marks is somebody else's", () => {
  const long = SENTENCES.filter((text) => text.split(" ").length > 2 && !text.includes('"'));
  for (const text of long) expect(heard(`Somebody wrote “${text}”`), text).toEqual([]);
});

test("a very long statement is heard to its end", () => {
  expect(heard(`${"well, Ada and Bram and Cleo, no wait, ".repeat(2000)}. I'm the Seer`)).toContain("dealt seer");
});

test("every tag in the grammar exists", () => {
  const known = [...Object.keys(LEXICON), "seat", "seats", "role", "roles", "number"];
  const steps = GRAMMAR.flatMap(({ rules }) => rules.flatMap(([, ...patterns]) => patterns.join(" ").split(" ")));
  const used = new Set(steps.flatMap((step) => [...tags(step.replace(/[<>!?*]/g, ""))]));
  expect([...used].filter((tag) => !known.includes(tag))).toEqual([]);
});

test("no word has two entries in the lexicon", () => {
  expect(VOCABULARY.filter((word, index) => VOCABULARY.indexOf(word) !== index)).toEqual([]);
});
