import { beforeAll, expect, test } from "vitest";
import { describeFact } from "../../shared/claims/describe.ts";
import { suggest } from "../../web/src/village/interpreter/suggestions.ts";
import { accept, BLANK, compose, factsToSend, rewrite } from "../../web/src/village/meaning.ts";
import { readMadeUp } from "./made-up.ts";

const names = ["Ada", "Ben", "Inés", "小明"];
const roles = ["werewolf", "seer", "apprentice-seer", "robber", "troublemaker", "villager"];
const NIGHT = { names, speaker: 0, roles, game: "one-night" };
const CLASSIC = { ...NIGHT, roles: ["werewolf", "seer", "villager"], game: "classic" };

beforeAll(() => readMadeUp());

function writer(text: string, context = NIGHT, start = BLANK) {
  let draft = rewrite(start, text);
  const meaning = () => suggest(draft, context);
  const described = (facts) => [...facts].map((fact) => describeFact(fact, names));
  const self = {
    offered: () => meaning().suggestions.flatMap(({ shown }) => described(shown.values())),
    sent: () => described(factsToSend(draft, meaning())),
    tap(label: string) {
      draft = accept(draft, meaning(), meaning().suggestions[self.offered().indexOf(label)]);
      return self;
    },
    retype(next: string) {
      draft = rewrite(draft, next);
      return self;
    },
  };
  return self;
}

test.each([
  ["Soy la vidente", ["dealt Seer"]],
  ["soy el LADRON y robé a ines", ["dealt Robber", "robbed Inés", "accuses Inés", "trusts Inés"]],
  ["Ich bin der Raeuber", ["dealt Robber"]],
  ["Soy aprendiz de vidente", ["dealt Apprentice Seer"]],
  ["Ben es un lobo", ["accuses Ben", "trusts Ben", "dealt Werewolf"]],
  ["Bens Karte", ["accuses Ben", "trusts Ben"]],
  ["我是预言家小明是狼", ["dealt Seer", "saw 小明 as Werewolf", "accuses 小明", "trusts 小明"]],
  ["我觉得Ben是狼", ["accuses Ben", "trusts Ben"]],
  ["¿Ben, qué eres?", ["asks Ben"]],
])("%s gets suggestions, and states nothing until one is tapped", (text, first) => {
  expect(writer(text).offered().slice(0, first.length)).toEqual(first);
  expect(writer(text).sent()).toEqual([]);
});

test.each(["Es evidente, un globo bendito", "Soy Ada", "Soy el tanner", "I am the Seer"])("%s gets none", (text) => {
  expect(writer(text).offered()).toEqual([]);
});

test("questions to two players leave room for the speaker's claim", () => {
  expect(writer("Soy la vidente. ¿Ben, Inés, qué sois?").offered()).toContain("dealt Seer");
});

test("taps add up, and what would contradict them is no longer offered", () => {
  const ada = writer("Soy la vidente y Ben es lobo").tap("dealt Seer").tap("saw Ben as Werewolf").tap("accuses Ben");
  expect(ada.sent()).toEqual(["dealt Seer", "saw Ben as Werewolf", "accuses Ben"]);
  expect(ada.offered()).not.toContain("trusts Ben");
  expect(ada.offered()).not.toContain("dealt Werewolf");
});

test("a tapped fact lasts through an edit, and goes with the name that it rested on", () => {
  const ada = writer("Voto a Ben").tap("accuses Ben");
  expect(ada.retype("Voto ya a Ben").sent()).toEqual(["accuses Ben"]);
  expect(ada.retype("Voto ya a Inés").sent()).toEqual([]);
});

test("in Classic, a Seer who claimed earlier is offered both findings", () => {
  const previous = [{ seat: 0, facts: [{ kind: "dealt", role: "seer" }] }];
  const offered = writer("Ben no es lobo", { ...CLASSIC, previous }).offered();
  expect(offered.slice(0, 2)).toEqual(["saw Ben as Werewolf", "saw Ben as Villager"]);
});

test("what Quick claim wrote in another language still stands, and suggests nothing itself", () => {
  const start = compose(BLANK, [{ text: "I trust Ben.", fact: { kind: "trusts", seat: 1 } }]);
  const ada = writer("I trust Ben. Pero Inés no", NIGHT, start);
  expect(ada.sent()).toEqual(["trusts Ben"]);
  expect(ada.offered().join()).not.toContain("Ben");
  expect(ada.tap("accuses Inés").sent().sort()).toEqual(["accuses Inés", "trusts Ben"]);
});
