import { describe, expect, test } from "vitest";
import { CLASSIC, heard, ONE_NIGHT } from "./scene.ts";

const at = (names, setting = ONE_NIGHT) => ({ ...setting, names: ["Juniper", ...names] });

describe("a name is heard however it is written", () => {
  const table = at([
    "Søren Åberg",
    "Дарья",
    "美咲",
    "🦊",
    "xX_n00b_Xx",
    "O'Neill",
    "Mrs. Plum",
    "Jean-Luc",
    "luna🌙",
    "سلمى",
  ]);
  test.each([
    ["vote søren", "Søren Åberg"],
    ["vote aberg", "Søren Åberg"],
    ["vote ДАРЬЯ", "Дарья"],
    ["vote美咲。", "美咲"],
    ["vote 🦊", "🦊"],
    ["vote xX_n00b_Xx", "xX_n00b_Xx"],
    ["vote n00b", "xX_n00b_Xx"],
    ["vote o’neill", "O'Neill"],
    ["oneill is lying", "O'Neill"],
    ["O'Neill's lying", "O'Neill"],
    ["Mrs. Plum is lying", "Mrs. Plum"],
    ["vote mrs plum", "Mrs. Plum"],
    ["vote jeanluc", "Jean-Luc"],
    ["vote luna", "luna🌙"],
    ["vote سلمى", "سلمى"],
    ["ｖｏｔｅ ＃３", "Дарья"],
    ["vote player11", "سلمى"],
  ])("%s", (text, name) => {
    expect(heard(text, table)).toEqual([`accuses ${name}`]);
  });
});

describe("a name that is also a word is told from the word by its neighbors", () => {
  const table = at(["Will", "Hope", "Rob", "Hunter", "Farrah", "Mark"], CLASSIC);
  test.each([
    ["I will vote Will", ["accuses Will"]],
    ["I'll vote for Farrah", ["accuses Farrah"]],
    ["Ill vouch for Farrah", ["trusts Farrah"]],
    ["Let's lynch Farrah", ["accuses Farrah"]],
    ["Will's lying", ["accuses Will"]],
    ["will is lying", ["accuses Will"]],
    ["will what are you", ["asks Will role"]],
    ["will you all calm down", []],
    ["i hope im the seer", []],
    ["i trust hope", ["trusts Hope"]],
    ["lynch hunter", ["accuses Hunter"]],
    ["Hunter is lying", ["accuses Hunter"]],
    ["I'm the hunter", ["dealt hunter"]],
    ["hunter here", ["dealt hunter"]],
    ["I checked Hunter, he's a wolf", ["dealt seer", "saw Hunter werewolf"]],
    ["that is far from true", []],
    ["mark my words, rob is a wolf", ["accuses Rob"]],
  ])("%s", (text, facts) => {
    expect(heard(text, table)).toEqual(facts);
  });

  test("Rob can be robbed", () => {
    expect(heard("i robbed rob", at(["Rob"]))).toEqual(["dealt robber", "robbed Rob"]);
  });
});

test("a beginning that two names share means neither", () => {
  const table = at(["Marisol", "Marius"]);
  expect(heard("vote mari", table)).toEqual([]);
  expect(heard("vote maris", table)).toEqual(["accuses Marisol"]);
});

test("a whole name beats a longer name that starts with it", () => {
  const table = at(["Samira", "Sam", "Sam 2"]);
  expect(heard("vote Sam", table)).toEqual(["accuses Sam"]);
  expect(heard("vote Sam 2", table)).toEqual(["accuses Sam 2"]);
});

test("a nickname cannot swallow other people's claims", () => {
  for (const name of ["I", "the", "...", "I am", "the Seer", "I'm the Seer", "Seer"]) {
    expect(heard("I'm the Seer.", at([name])), name).toEqual(["dealt seer"]);
  }
});

test.each(["A", "I", "3", "Will", "Wolf", "No", "Me", "Cookie"])(
  "a player called %s makes no fact of ordinary words",
  (name) => {
    const table = at(["Ada", name]);
    expect(heard("I will get a cookie in 3 minutes", table)).toEqual([]);
    expect(heard("I robbed a wolf", table)).toEqual(["dealt robber", "now werewolf"]);
    expect(heard("No, I think Ada is a wolf", table)).toEqual(["accuses Ada"]);
    expect(heard("I will vote Ada, trust me", table)).toEqual(["accuses Ada"]);
    expect(heard("vote seat 3", table)).toEqual([`accuses ${name}`]);
  },
);

test("a seat that is not at the table is nobody", () => {
  expect(heard("vote #9, or seat 0")).toEqual([]);
});

test("a renamed player is heard by the new name only", () => {
  const table = at(["Ada"]);
  expect(heard("vote Ada", table)).toEqual(["accuses Ada"]);
  table.names[1] = "Odette";
  expect(heard("vote Ada", table)).toEqual([]);
  expect(heard("vote Odette", table)).toEqual(["accuses Odette"]);
});
