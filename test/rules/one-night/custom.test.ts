import { describe, expect, it } from "vitest";
import { choicesFor, type Deed } from "../../../shared/one-night/choices.ts";
import { BOX, deckFor, FIXED_PRESETS, faultOf } from "../../../shared/one-night/deck.ts";
import { learnedBy } from "../../../shared/one-night/learned.ts";
import { CUSTOM_NIGHT_DEFAULTS } from "../../../shared/one-night/options.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { playNight } from "../../../shared/one-night/trace.ts";
import { below, pick, shuffle } from "../../../shared/random.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { Scene } from "../../match/scene.ts";
import { seeded } from "../../seeded.ts";
import { table } from "./table.ts";

const SIZES = [3, 4, 5, 6, 7, 8, 9, 10];
const cards = (names: string) => names.split(" ") as OneNightRole[];
const withDeck = (names: string) => ({
  mode: "custom-night" as const,
  "custom-night": { ...CUSTOM_NIGHT_DEFAULTS, deck: { cards: cards(names) } },
});

describe("decks", () => {
  it.each(SIZES)("every preset has a legal deck for %i players", (players) => {
    const random = seatsOf(50).map((seed) => ({ preset: "random" as const, seed }));
    for (const choice of [...FIXED_PRESETS.map((preset) => ({ preset })), ...random]) {
      const deck = deckFor(players, choice);
      expect([deck.length, faultOf(deck)]).toEqual([players + 3, null]);
    }
  });

  it.each([
    ["minion seer robber tanner hunter villager", "deck-no-wolf"],
    ["werewolf mason robber tanner hunter villager", "deck-unpaired"],
    ["werewolf werewolf werewolf tanner hunter villager", "deck-too-many"],
    ["werewolf seer seer tanner hunter villager", "deck-too-many"],
    ["werewolf seer robber tanner hunter", "deck-size"],
  ])("the room refuses %s with the reason, and keeps its deck", (names, reason) => {
    const { host } = new Scene({ people: 2 });
    expect(host.send({ type: "configure", settings: withDeck(names) })).toBe(reason);
    expect(host.room.settings["custom-night"]).toEqual(CUSTOM_NIGHT_DEFAULTS);
  });

  it("a preset follows the head count, and a deck of the host's own sets it", () => {
    const scene = new Scene({ people: 4, settings: { mode: "custom-night" } });
    const { host } = scene;
    expect(host.room.players).toBe(4);
    host.send({ type: "configure", settings: { players: 9 } });
    host.send({ type: "configure", settings: withDeck("werewolf seer robber tanner hunter drunk minion villager") });
    expect(host.room.players).toBe(5);
    expect(host.send({ type: "configure", settings: { players: 6 } })).toBe("deck-size");
    expect(scene.start().host.oneNight).toMatchObject({ night: "all-at-once", discussion: "open" });
    expect(host.room.seats).toHaveLength(5);
  });
});

describe("an All at once night", () => {
  const options = { night: "all-at-once" } as const;

  it("is the Doppelgänger, one stretch of two steps, and the Insomniac, wherever their cards lie", () => {
    const game = table("werewolf seer robber | doppelganger insomniac villager", { options });
    const turns = seatsOf(4).map(() => game.timeOut() ?? [game.turn().id, game.turn().ms]);
    expect(turns).toEqual([
      ["doppelganger", 30_000],
      ["everyone", 30_000],
      ["insomniac", 5000],
      ["speech-0", 60_000],
    ]);
  });

  it("gives the cards and knowledge of a night played role by role, in whatever order seats answer", () => {
    const random = seeded("all at once");
    for (let night = 0; night < 400; night++) {
      const players = 3 + below(random, 8);
      const deck = shuffle(random, BOX).slice(0, players + 3);
      const [dealt, center] = [deck.slice(0, players), deck.slice(players)];
      const deeds: Deed[] = [];
      const { trace, roles } = playNight({ dealt, center }, (seat, question) => {
        deeds.push({ seat, choice: pick(random, choicesFor(question, seat, players)) });
        return deeds.at(-1)!.choice;
      });
      const truth = seatsOf(players).map((seat) => learnedBy(seat, trace, players));

      const game = table(`${dealt.join(" ")} | ${center.join(" ")}`, { options });
      while (game.phase().kind !== "day") {
        const seat = shuffle(random, seatsOf(players)).find((each) => game.view(each).offer?.type === "night");
        if (seat === undefined) game.timeOut();
        else
          game.choose(
            seat,
            deeds.splice(
              deeds.findIndex((deed) => deed.seat === seat),
              1,
            )[0]!.choice,
          );
        // Nothing that a seat has been shown is ever taken back.
        for (const [each, all] of truth.entries())
          expect(game.learned(each)).toEqual(all.slice(0, game.learned(each).length));
      }
      expect(seatsOf(players).map(game.learned)).toEqual(truth);
      expect(game.vote(...seatsOf(players).map((seat) => (seat + 1) % players)).roles).toEqual(roles);
    }
  });
});

describe("an Open discussion", () => {
  const open = (people: number[], options = {}) =>
    table("werewolf seer robber | werewolf villager villager", {
      people,
      options: { discussion: "open", ...options },
    }).to("open");

  it("lets anyone speak at any time, for five minutes", () => {
    const game = open([0, 1]);
    for (const seat of [1, 1, 2]) expect(game.act(seat, { type: "speak", text: "Hm." })).toMatchObject([{ seat }]);
    expect(game.turn().ms).toBe(300_000);
    game.timeOut();
    expect(game.phase().kind).toBe("vote");
  });

  it("ends when every person is ready, and Ready to vote can be taken back", () => {
    const game = open([0, 1]);
    game.act(0, { type: "ready", ready: true });
    game.act(0, { type: "ready", ready: false });
    game.act(1, { type: "ready", ready: true });
    expect(game.phase()).toEqual({ kind: "open", ready: [1] });
    game.act(0, { type: "ready", ready: true });
    expect(game.phase().kind).toBe("vote");
  });

  it("does not wait for someone who has left", () => {
    const game = open([0, 1]);
    game.act(1, { type: "ready", ready: true });
    game.recast([1]);
    expect(game.phase().kind).toBe("vote");
  });

  it("has no clock for one person alone, or if the host wants none", () => {
    expect(open([0]).turn().ms).toBeNull();
    expect(open([0, 1], { discussionMinutes: null }).turn()).toMatchObject({ ms: null, hostMayEnd: true });
  });
});
