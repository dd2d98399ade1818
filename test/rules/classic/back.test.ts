import { describe, expect, test } from "vitest";
import { pick } from "../../../shared/random.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { classicRules as rules } from "../../../worker/rules/classic/index.ts";
import { seeded } from "../../seeded.ts";
import { type Setup, scene } from "./scene.ts";

const NEXT = { type: "next" } as const;
const BACK = { type: "back" } as const;

/** A moderated game, brought by Next to the step that is named. */
function at(step: string, letters = "WWSDXVVVV", setup: Setup = {}) {
  const game = scene(letters, { moderated: true, ...setup });
  while (game.now() !== step) game.act(null, NEXT);
  return game;
}

describe("Back", () => {
  test("returns to a step that was passed too soon, in a turn of its own", () => {
    const game = at("werewolf");
    const passed = game.turn().id;
    expect(game.act(null, NEXT).desk().back).toBe("step");
    expect(game.act(null, BACK).watched().phase).toEqual({ kind: "night", step: { role: "werewolf" }, again: true });
    expect(game.turn().id).not.toBe(passed);
    expect(game.act(null, { type: "kill", target: 6 }).until("dawn").dead()).toEqual([6]);
  });

  test("undoes entries before the step, and a sleeper sees nothing of it", () => {
    const game = at("werewolf");
    const sleepers = () => JSON.stringify([game.view(2), game.view(5), game.watched(), game.turn()]);
    const before = sleepers();
    game.act(null, { type: "kill", target: 5 }).act(null, { type: "kill", target: 6 });
    expect(game.act(null, BACK).desk()).toMatchObject({ back: "entry", offers: [{ chosen: 5 }, { chosen: 5 }] });
    expect(game.act(null, BACK).desk().night.picks).toEqual([]);
    expect(sleepers()).toBe(before);
  });

  test("takes an AI packmate off a victim that was entered by mistake", () => {
    const game = at("werewolf", "WWSVVVV", { people: [0, 2] }).act(1, { type: "kill", target: 3 });
    game.act(null, { type: "kill", target: 4 }).act(1, { type: "kill", target: 4 });
    expect(game.act(null, BACK).desk().night.picks).toEqual([{ seat: 1, target: 3 }]);
  });

  test("never undoes what a player did on their own phone", () => {
    const game = at("doctor").enter(3, { type: "protect", target: 5 }).act(3, { type: "protect", target: 6 });
    expect(game.act(null, BACK).now()).toBe("werewolf");
    expect(game.desk().night.protections).toEqual([{ seat: 3, target: 6 }]);
  });

  test.each(["act", "enter"] as const)("gives a Seer with a phone no second look, by %s", (how) => {
    const game = at("seer")[how](2, { type: "look", target: 0 });
    while (game.desk().back) game.act(null, BACK);
    expect(game.until("seer").view(2)).toMatchObject({ offer: null, own: { learned: [{ seat: 0 }] } });
  });

  test("corrects the look of a Seer with no phone, until their step has been left", () => {
    const game = at("seer", "WWSDXVVVV", { phoneless: [2] }).enter(2, { type: "look", target: 0 });
    expect(game.act(null, BACK).view(2).own?.learned).toEqual([]);
    game.enter(2, { type: "look", target: 5 }).act(null, NEXT).act(null, BACK).act(null, BACK);
    expect([game.now(), game.desk().night.looks]).toEqual(["doctor", [{ seat: 2, target: 5, wolf: false }]]);
  });

  test("goes back to the cards, and the first night goes on as it stood", () => {
    const game = at("werewolf");
    game.state = { ...game.state, phase: { kind: "cards", entered: [4] }, day: 0 };
    game.act(null, NEXT).act(null, NEXT).act(0, { type: "kill", target: 6 }).act(null, BACK).act(null, BACK);
    expect(game.watched()).toMatchObject({ day: 0, phase: { kind: "cards", entered: [4] } });
    expect(game.until("dawn").dead()).toEqual([6]);
    expect(game.view(0).own?.learned).toEqual([{ kind: "pack", seats: [1] }]);
  });

  test("undoes a whole show of hands, raised and lowered", () => {
    const game = at("day").act(null, { type: "hands", target: 0, voters: [2, 3] });
    const { phase } = game.state;
    game.act(null, { type: "hands", target: 0, voters: [4], lowered: [3] });
    expect(game.watched().ballots.map(({ seat }) => seat)).toEqual([2, 4]);
    expect(game.act(null, BACK).state.phase).toEqual(phase);
  });

  test("never lynches", () => {
    const game = at("day")
      .act(2, { type: "vote", target: 0 })
      .act(null, { type: "hands", target: 1, voters: [2] });
    for (const seat of [3, 4, 5, 6]) game.act(seat, { type: "vote", target: 0 });
    expect(
      game
        .act(null, BACK)
        .watched()
        .ballots.map(({ seat }) => seat),
    ).toEqual([3, 4, 5, 6]);
  });

  test("stops at whatever the table has been shown", () => {
    const hands = (voters: number[]) => ({ type: "hands", target: 5, voters }) as const;
    const shown = [
      at("dawn"),
      at("day"),
      at("day")
        .act(null, hands([0]))
        .act(null, { type: "endDay" }),
      at("day")
        .act(null, hands([0]))
        .act(null, hands([1, 2, 3, 4])),
      at("day")
        .act(null, hands([0]))
        .act(null, { type: "mark", target: 6, mark: "death" }),
      at("day", "WWSDXHVVV").lynch(5).act(null, NEXT),
    ];
    for (const game of shown) expect([game.desk().back, game.attempt(null, BACK)]).toEqual([null, "not-now"]);
  });

  test("at any moment, repeats no turn, changes no death and takes nothing from a phone", () => {
    for (const seed of seatsOf(30)) {
      const random = seeded(`back-${seed}`);
      const game = scene("WWSDXTHVVVVV", { moderated: true, phoneless: seed % 2 ? [2] : [] });
      const ids = [game.turn().id];
      for (let moves = 0; moves < 200 && game.now() !== "result"; moves++) {
        const { state } = game;
        const { back, offers, marks, can } = game.desk();
        const [offer, roll] = [offers.length > 0 && pick(random, offers), random()];
        if (back && roll < 0.25) {
          expect(game.act(null, BACK).state.deaths).toEqual(state.deaths);
          if (state.phoneless.length === 0) expect(game.state.learned).toEqual(state.learned);
        } else if (offer && roll < 0.6)
          game.enter(offer.seat, { type: offer.type, target: pick(random, offer.targets) });
        else if (marks.length > 1 && roll < 0.6) {
          game.act(null, { type: "mark", target: pick(random, state.living), mark: pick(random, marks) });
        } else game.act(null, { type: can[0]! });
        expect(game.state.night.looks.length).toBeLessThan(2);
        const id = rules.turn(game.state)?.id;
        if (id && id !== ids.at(-1)) ids.push(id);
      }
      expect(new Set(ids).size).toBe(ids.length);
    }
  });
});
