import { describe, expect, test } from "vitest";
import { classicRules as rules } from "../../../worker/rules/classic/index.ts";
import { scene } from "./scene.ts";

const moderated = (letters: string, people?: number[]) => scene(letters, { moderated: true, people });
const NEXT = { type: "next" } as const;

describe("a moderator", () => {
  test("advances the script with Next, and no clock runs before the day", () => {
    const game = moderated("WWSDXVV");
    const script = [];
    for (; game.now() !== "day"; game.act(null, NEXT)) script.push([game.now(), game.turn().ms, game.desk().awake]);
    expect(script).toEqual([
      ["dusk", null, []],
      ["werewolf", null, [0, 1]],
      ["doctor", null, [3]],
      ["seer", null, [2]],
      ["Witch", null, [4]],
      ["dawn", null, []],
    ]);
    expect(game.attempt(null, NEXT)).toBe("not-now");
    expect(game.act(null, { type: "endDay" }).now()).toBe("dusk");
  });

  test("sees all cards and the pack's channel, but not the dead's", () => {
    const { state } = moderated("WWSVVVV");
    expect(rules.view(state, { kind: "moderator" }).cards).toEqual(state.cards);
    expect(rules.audiences(state, { kind: "moderator" })).toEqual(["all", "pack"]);
    expect(rules.view(state, { kind: "screen" })).toMatchObject({ cards: null, desk: null });
  });

  test("enters the pack's gesture and the Seer's, and is told which way to turn the thumb", () => {
    const game = moderated("WWSVVVV").until("werewolf").act(null, { type: "kill", target: 5 });
    expect(game.desk().offers).toMatchObject([
      { seat: 0, chosen: 5 },
      { seat: 1, chosen: 5 },
    ]);
    game.act(null, NEXT).act(2, { type: "look", target: 1 });
    expect(game.desk().night.looks).toEqual([{ seat: 2, target: 1, wolf: true }]);
    expect(game.act(null, NEXT).dead()).toEqual([5]);
  });

  test("enters a show of hands for people, never for an AI villager or the accused", () => {
    const game = moderated("WWSVVVV", [0, 1, 2, 3, 4, 5]).until("day");
    expect(game.attempt(null, { type: "hands", target: 0, voters: [2, 6] })).toBe("illegal");
    expect(game.attempt(null, { type: "hands", target: 0, voters: [0, 2] })).toBe("illegal");
    expect(game.act(null, { type: "hands", target: 0, voters: [2, 2, 3, 4] }).dead()).toEqual([]);
    expect(game.act(null, { type: "hands", target: 0, voters: [5] }).dead()).toEqual([0]);
  });

  test("a player cannot make the moderator's moves", () => {
    const game = moderated("WWSXVVV").until("Witch");
    expect(game.attempt(3, NEXT)).toBe("illegal");
    expect(game.attempt(3, { type: "mark", target: 0, mark: "death" })).toBe("illegal");
  });

  test("can hold a person's fire with Next, but never an AI Hunter's", () => {
    expect(moderated("WWSHVVVVV").lynch(3).act(null, NEXT).now()).toBe("dusk");
    const game = moderated("WWSHVVVVV", [0, 1]).lynch(3);
    expect([game.desk().can, game.attempt(null, NEXT), game.view(3).offer?.type]).toEqual([[], "not-now", "shoot"]);
  });

  test("on their exit the app takes over, and write-ins are no longer called", () => {
    const game = moderated("WWSXVVV").until("werewolf").recast({ moderated: false });
    expect(game.turn().ms).toBe(45_000);
    expect(game.attempt(null, NEXT)).toBe("not-your-seat");
    expect(rules.view(game.state, { kind: "moderator" })).toMatchObject({ cards: null, desk: null });
    expect(game.until("seer").tick().now()).toBe("dawn");
  });
});

describe("a write-in", () => {
  test("can save the pack's victim", () => {
    const game = moderated("WWSXVVV").kill(6).until("Witch").act(null, { type: "mark", target: 6, mark: "save" });
    expect(game.until("day").dead()).toEqual([]);
  });

  test("can kill at night, and dawn does not say by whose hand", () => {
    const game = moderated("WWSXVVVVV").kill(6);
    expect(game.attempt(null, { type: "mark", target: 0, mark: "death" })).toBe("not-now");
    game.until("Witch").act(null, { type: "mark", target: 0, mark: "death" });
    game.act(null, { type: "mark", target: 5, mark: "death" }).act(null, { type: "mark", target: 5, mark: null });
    expect(game.until("day").watched().deaths).toMatchObject([
      { seat: 0, cause: "night" },
      { seat: 6, cause: "night" },
    ]);
  });

  /** The Witch saves the pack's victim, and then the Traitor marks them to die. */
  const disputed = () =>
    moderated("WWSXTVVVV")
      .kill(6)
      .until("Witch")
      .act(null, { type: "mark", target: 6, mark: "save" })
      .until("Traitor")
      .act(null, { type: "mark", target: 6, mark: "death" });

  test.each([
    ["save", []],
    ["death", [6]],
  ] as const)("keeps its mark beside another's, and the moderator settles it: %s", (mark, dead) => {
    const game = disputed();
    expect(game.desk()).toMatchObject({ disputes: [6], night: { marks: [{ mark: "death" }, { mark: "save" }] } });
    expect(game.act(null, { type: "settle", target: 6, mark }).desk().disputes).toEqual([]);
    expect(game.act(null, { type: "back" }).desk().disputes).toEqual([6]);
    expect(game.act(null, { type: "settle", target: 6, mark }).act(null, NEXT).dead()).toEqual(dead);
  });

  test("can rub out its own mark alone", () => {
    expect(disputed().act(null, { type: "unmark", target: 6 }).act(null, NEXT).dead()).toEqual([]);
  });

  test("from a page that cannot settle, the newest mark holds and null rubs out all", () => {
    expect(disputed().act(null, NEXT).dead()).toEqual([6]);
    expect(disputed().act(null, { type: "mark", target: 6, mark: null }).desk().night.marks).toEqual([]);
  });

  test("kills the Doctor's patient only if the moderator says so", () => {
    const poisoned = () =>
      moderated("WWSXDVVVV")
        .until("doctor")
        .act(4, { type: "protect", target: 6 })
        .until("Witch")
        .act(null, { type: "mark", target: 6, mark: "death" });
    expect(poisoned().act(null, NEXT).dead()).toEqual([]);
    expect(poisoned().act(null, { type: "settle", target: 6, mark: "death" }).act(null, NEXT).dead()).toEqual([6]);
    expect(poisoned().attempt(null, { type: "settle", target: 5, mark: "death" })).toBe("not-now");
  });

  test("can kill by day: the ballot starts afresh and the day's clock runs on", () => {
    const game = moderated("WWSXVVVVV").until("day").act(4, { type: "vote", target: 8 });
    const { id, ms } = game.turn();
    game.act(null, { type: "mark", target: 8, mark: "death" });
    expect(game.watched()).toMatchObject({ ballots: [], deaths: [{ seat: 8, cause: "card" }] });
    expect(game.turn()).toMatchObject({ id, ms });
  });

  test("a Hunter killed by one shoots, and the same day goes on", () => {
    const game = moderated("WWSXHVVVV").until("day").act(null, { type: "mark", target: 4, mark: "death" });
    expect(game.act(4, { type: "shoot", target: 0 }).watched()).toMatchObject({
      day: 1,
      phase: { kind: "day" },
      days: [],
    });
  });

  test("on the wolves' side is a Werewolf to the Seer, but a stranger to the pack", () => {
    const game = moderated("WWSTVVVVV").until("werewolf");
    expect(game.view(0).offer?.targets).toContain(3);
    expect([game.view(3).own?.learned, game.hears(3)]).toEqual([[], ["all"]]);
    expect(game.until("seer").act(2, { type: "look", target: 3 }).view(2).own?.learned).toMatchObject([{ wolf: true }]);
  });

  test("on the wolves' side counts for both endings", () => {
    expect(moderated("WWSTVVV").lynch(6).watched().phase).toMatchObject({ winner: "wolves", winners: [0, 1, 3] });
    const game = moderated("WWSTVVV").lynch(0).lynch(1);
    expect(game.tick().now()).toBe("seer");
    expect(game.lynch(3).watched().phase).toMatchObject({ winner: "village" });
  });
});
