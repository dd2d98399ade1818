import { describe, expect, test } from "vitest";
import { DAYS_KEPT } from "../../../shared/classic/history.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { classicRules as rules } from "../../../worker/rules/classic/index.ts";
import { type Scene, scene } from "./scene.ts";

const vote = (game: Scene, seats: number[], target: number | null) =>
  seats.reduce((so, seat) => so.act(seat, { type: "vote", target }), game);
const say = (text: string, to: "all" | "pack" | "dead" = "all") => ({ type: "speak", to, text }) as const;

describe("the ballot", () => {
  test("is open, and can be changed or withdrawn", () => {
    const game = vote(scene("WWSVVVV").until("day"), [2, 3, 4], 0);
    vote(vote(game, [2], 1), [3], null);
    expect(game.watched().ballots).toEqual([
      { seat: 4, target: 0 },
      { seat: 2, target: 1 },
    ]);
  });

  test("half is not enough; the moment more than half point at one player, they are lynched", () => {
    const game = vote(scene("WWSVVVVV").until("day"), [2, 3, 4, 5], 0);
    expect(game.dead()).toEqual([]);
    expect(vote(game, [6], 0).watched().deaths).toMatchObject([
      { seat: 0, cause: "lynch", card: { role: "werewolf" } },
    ]);
    expect(game.now()).toBe("dusk");
  });

  test("nobody votes for themselves, for the dead, or at night", () => {
    const game = scene("WWSVVVV").kill(6);
    expect(game.attempt(3, { type: "vote", target: 0 })).toBe("not-your-turn");
    game.until("day");
    for (const target of [3, 6, 99]) expect(game.attempt(3, { type: "vote", target })).toBe("illegal");
  });

  test("the record keeps who voted first, and whether they followed", () => {
    const game = vote(scene("WWSVVVV").until("day"), [4], 0);
    vote(vote(vote(game, [3], 1), [3, 5], 0), [2], 0);
    expect(game.watched().days[0]).toMatchObject({
      end: "lynch",
      lynched: 0,
      firstBallots: [
        { seat: 4, target: 0, joined: 0, lead: 0 },
        { seat: 3, target: 1, joined: 0, lead: 1 },
        { seat: 5, target: 0, joined: 2, lead: 2 },
        { seat: 2, target: 0, joined: 3, lead: 3 },
      ],
    });
  });
});

describe("the length of a day", () => {
  test("a timed day secretly lasts 10 or 15 minutes, and no view tells which", () => {
    const days = seatsOf(20).map((seed) => scene("WWSVVVV", { seed }).until("day"));
    expect(new Set(days.map((game) => game.turn().ms))).toEqual(new Set([600_000, 900_000]));
    expect(new Set(days.map((game) => JSON.stringify([game.view(3), { ...game.turn(), ms: null }]))).size).toBe(1);
    expect(days[0]!.turn()).toMatchObject({ shownTo: "moderator", hostMayEnd: false });
  });

  test("when it rings, night falls with no lynching", () => {
    const game = vote(scene("WWSVVVV").until("day"), [2, 3, 4], 0).tick();
    expect(game.watched()).toMatchObject({ day: 2, deaths: [], ballots: [], days: [{ end: "bell", lynched: null }] });
  });

  test("the host may end an untimed day", () => {
    const game = scene("WWSVVVV", { timedDays: false }).until("day");
    expect(game.turn()).toMatchObject({ ms: null, hostMayEnd: true });
    expect(game.tick().watched().days).toMatchObject([{ end: "called" }]);
  });

  test("the villagers' last hour comes sooner once every person has voted", () => {
    const game = scene("WWSVVVV", { people: [3, 4] }).until("day");
    const wait = () => Math.min(...Object.values(game.turn().timers));
    expect(wait()).toBe(30_000);
    game.tick("morning-1");
    expect([game.watched().phase, wait()]).toEqual([{ kind: "day", hour: "noon" }, 60_000]);
    vote(game, [3, 4], 0);
    expect(wait()).toBe(15_000);
    expect(game.tick("noon-1-last-call").turn().timers).toEqual({});
  });

  test("a village that never lynches or kills keeps a bounded history", () => {
    const game = scene("WWSVVVV", { timedDays: false });
    for (let day = 0; day < DAYS_KEPT + 5; day++) game.until("day").tick();
    expect([game.state.days.length, game.state.nights.length]).toEqual([DAYS_KEPT, DAYS_KEPT]);
  });

  test("after a day and a night in which no person acted in public, the match stands still", () => {
    const game = scene("WWSVVVVVV", { people: [0, 3] }).until("day");
    game.act(4, say("Only a villager speaks.")).kill(8).until("dawn").tick();
    expect([game.watched().phase, game.turn().ms]).toEqual([{ kind: "still", why: "idle" }, null]);
    expect(game.attempt(4, { type: "resume" })).toBe("not-your-turn");
    game.act(3, { type: "resume" }).act(3, say("Back again."));
    expect(game.until("dawn").tick().now()).toBe("day");
  });
});

describe("the dead", () => {
  test("cannot speak to the living, vote or act, even after leaving and coming back", () => {
    const game = scene("WWSVVVV").kill(2).until("day");
    game.recast({ people: [0, 1] }).recast({ people: seatsOf(7) });
    expect(game.attempt(2, say("It was them!"))).toBe("silenced");
    expect(game.attempt(2, { type: "vote", target: 0 })).toBe("silenced");
    expect(rules.isDead(game.state, 2)).toBe(true);
  });

  test("have a channel of their own at any hour, which nobody else reads or writes", () => {
    const game = scene("WWSVVVV").kill(2).lynch(0);
    expect(game.attempt(2, say("Told you.", "dead"))).toBeNull();
    expect(rules.isTimeless(say("Told you.", "dead"))).toBe(true);
    expect(game.attempt(3, say("Hello?", "dead"))).toBe("not-your-turn");
    expect([game.hears(2), game.hears(3)]).toEqual([["all", "dead"], ["all"]]);
    for (const kind of ["spectator", "screen"] as const) expect(rules.audiences(game.state, { kind })).toEqual(["all"]);
  });

  test("learn no secrets: a dead wolf loses the pack's picks and channel", () => {
    const game = scene("WWSVVVV").lynch(0).kill(4);
    expect(game.view(0)).toMatchObject({ picks: [], cards: null, offer: null, can: [] });
    expect(game.hears(0)).toEqual(["all", "dead"]);
    expect(game.attempt(0, say("Take the Seer.", "pack"))).toBe("silenced");
  });
});
