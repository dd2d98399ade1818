import { describe, expect, test } from "vitest";
import { hear } from "../../shared/claims/hear.ts";
import { CLASSIC, EVERY_ROLE, heard, ONE_NIGHT, offered } from "./scene.ts";

/** Juniper's context after these lines, each of them "Name: words". */
function after(...lines: string[]) {
  const previous = lines.map((line) => {
    const [name, text] = line.split(": ");
    const seat = ONE_NIGHT.names.indexOf(name!);
    return { seat, facts: hear(text!, { ...ONE_NIGHT, speaker: seat }) };
  });
  return { ...ONE_NIGHT, previous };
}

describe("a reply is heard by the line before it", () => {
  test.each([
    ["Ada: I'm a villager", "me too", ["dealt villager"]],
    ["Ada: I'm a villager", "same lol", ["dealt villager"]],
    ["Ada: vote Bram", "agreed", ["accuses Bram"]],
    ["Ada: I trust Bram", "same here", ["trusts Bram"]],
    ["Ada: Juniper is lying", "me too", []],
    ["Ada: Bram is lying", "yeah vote him", ["accuses Bram"]],
    ["Ada: I'm the seer", "she's lying", ["accuses Ada"]],
    ["Ada: I'm the seer", "I believe you", ["trusts Ada"]],
    ["Ada: I'm the seer", "who did you check?", ["asks Ada night"]],
    ["Ada: I'm the seer", "I robbed you", ["dealt robber", "robbed Ada"]],
    ["Ada: vote Bram", "why?", ["asks Ada why"]],
    ["Ada: Juniper, are you the seer?", "yes", ["dealt seer"]],
    ["Ada: Juniper, are you the seer?", "I am.", ["dealt seer"]],
    ["Ada: Juniper, are you the seer?", "no", []],
    ["Ada: Juniper, are you the seer?", "no, I'm the robber", ["dealt robber"]],
    ["Ada: Juniper, are you the seer?", "yes, well, I'm the robber", ["dealt robber"]],
    ["Ada: Bram, are you the seer?", "yes", []],
    ["Ada: Juniper, do you trust Bram?", "yep", ["trusts Bram"]],
    ["Ada: Juniper, do you trust Bram?", "nope", ["accuses Bram"]],
    ["Ada: Juniper, is Bram lying?", "yes", ["accuses Bram"]],
    ["Ada: Juniper, is Bram lying?", "no", ["trusts Bram"]],
    ["Ada: Juniper, who are you voting for?", "Cleo", ["accuses Cleo"]],
    ["Ada: who should we vote for?", "Cleo", ["accuses Cleo"]],
    ["Ada: Juniper, what's your role?", "Seer.", ["dealt seer"]],
  ])("%s / %s", (line, text, facts) => {
    expect(heard(text, after(line))).toEqual(facts);
  });

  test("agreement with what was said before a protest is only offered", () => {
    const context = after("Ada: vote Bram", "Bram: nonsense");
    expect([heard("me too", context), offered("me too", context)]).toEqual([[], [["accuses Bram"]]]);
  });

  test("with no line before it, none of them says anything", () => {
    for (const text of ["me too", "yes", "no", "why?", "vote him", "I believe you", "Cleo", "Seer."]) {
      expect(heard(text), text).toEqual([]);
    }
  });

  test("a question stays open while others talk, until it is answered", () => {
    const question = "Ada: Juniper, are you the seer?";
    expect(heard("yes", after(question, "Bram: hmm"))).toEqual(["dealt seer"]);
    expect(heard("yes", after(question, "Juniper: no", "Bram: hmm"))).toEqual([]);
  });
});

describe("what may be meant in two ways is offered in both, and not heard", () => {
  test.each([
    ["I believe him", after("Ada: Bram is lying"), [["trusts Bram"], ["trusts Ada"]]],
    ["Ada reckons Bram was bluffing, and I trust her", ONE_NIGHT, [["trusts Ada"], ["trusts Bram"]]],
    ["me too", after("Ada: I'm a villager, vote Bram"), [["accuses Bram"], ["dealt villager"]]],
    ["yes", after("Ada: Juniper, any thoughts on Bram?"), [["trusts Bram"], ["accuses Bram"]]],
    ["Bram reeks", ONE_NIGHT, [["accuses Bram"], ["trusts Bram"]]],
  ])("%s", (text, context, readings) => {
    expect(heard(text, context)).toEqual([]);
    expect(offered(text, context).toSorted()).toEqual(readings.toSorted());
  });
});

describe("the game's roles decide what a deed implies", () => {
  const withRoles = (...roles) => ({ ...ONE_NIGHT, roles: ["werewolf", "villager", ...roles] });

  test("an ally is a Werewolf's, unless others wake together too", () => {
    expect(heard("my partner is Ada")).toEqual(["dealt werewolf", "partner Ada"]);
    expect(heard("my partner is Ada", EVERY_ROLE)).toEqual(["partner Ada"]);
  });

  test("a deed that no role has is not heard", () => {
    expect(heard("I took the left card", withRoles("drunk"))).toEqual(["dealt drunk", "drank 1"]);
    expect(heard("I took the left card", withRoles("seer"))).toEqual([]);
  });

  test("One Night has a center with any roles, and Classic has none", () => {
    const text = "Seer here, two villagers in the middle";
    expect(heard(text, withRoles("seer", "hunter"))).toEqual(["center villager", "center villager", "dealt seer"]);
    expect(heard(text, CLASSIC)).toEqual(["dealt seer"]);
  });
});
