import { describe, expect, it } from "vitest";
import { LIMITS } from "../../shared/limits.ts";
import { MODES } from "../../shared/modes.ts";
import { type Guest, Scene } from "./scene.ts";

const rename = (person: Guest, name: string) => person.send({ type: "rename", profile: { name } });
const seatNames = ({ room }: Guest) => room.seats.slice(0, 3).map(({ name }) => name);

it("a remembered name that is in the room is asked about, and a name that is typed twice is numbered", () => {
  const scene = new Scene();
  const laptop = scene.visitor();
  expect(laptop.send({ type: "join", profile: { name: " BEN " }, ifNameFree: true })).toBe("name-in-use");
  expect(laptop.send({ type: "join", profile: { name: "Ben" } })).toBeNull();
  expect(laptop.room.people.at(-1)!.name).toBe("Ben 2");
  expect(scene.visitor().send({ type: "join", profile: { name: "Bea" }, ifNameFree: true })).toBeNull();
});

describe.each(MODES)("a rename in %s", (mode) => {
  function underWay() {
    const scene = new Scene({ settings: { mode, level: "easy" } }).start();
    return [scene, ...scene.people] as [Scene, Guest, Guest, Guest];
  }

  it("is told to the table, apart from the notices that an older page reads", () => {
    const [, ann, ben] = underWay();
    ben.send({ type: "rename", profile: { name: "Ben", portrait: 9 } });
    rename(ben, "Cleo");
    expect([ann.room.notices, ann.room.laterNotices]).toEqual([
      [],
      [{ n: 1, kind: "renamed", name: "Cleo", was: "Ben" }],
    ]);
  });

  it("leaves the old name with its seat until the game is over", () => {
    const [scene, ann, ben] = underWay();
    rename(ben, "Cleo");
    rename(ann, "ben");
    expect([seatNames(ann), scene.join("Ann").room.people.at(-1)!.name]).toEqual([["ben 2", "Cleo", "Cy"], "Ann 2"]);
    rename(ben, "Ben");
    expect(seatNames(ann)).toEqual(["ben 2", "Ben", "Cy"]);
  });

  it("shows on the result, unless it was made back in the lobby, where old names are free again", () => {
    const [scene, ann, ben, cy] = underWay();
    scene.playTo("result");
    rename(ben, "Cleo");
    ann.send({ type: "playAgain" });
    rename(ann, "Ben");
    expect([seatNames(cy), cy.room.people[0]!.name]).toEqual([["Ann", "Cleo", "Cy"], "Ben"]);
  });
});

it("a seat can go by only so many names in a game, and can always return to one of them", () => {
  const ben = new Scene().start().people[1]!;
  const answers = Array.from({ length: LIMITS.namesPerGame }, (_, n) => rename(ben, `Name ${n}`));
  expect([...answers.slice(-2), rename(ben, "Ben")]).toEqual([null, "too-many-names", null]);
});
