import { describe, expect, test } from "vitest";
import { LEVELS } from "../../../shared/modes.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { eveningsOf } from "../../../worker/villagers/classic/hindsight.ts";
import { classicVillager } from "../../../worker/villagers/classic/index.ts";
import { gistOf } from "../../../worker/villagers/speech/conversation.ts";
import { villageWins, withRandomWolves } from "../../arena/classic.ts";
import { village } from "./village.ts";

const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;

describe("left to themselves", () => {
  const decks = ["VWSVVWV", "WVDVSHWV", "VHWDSVDVWVV", "VVWVSVVWVVDVVVHVWV"];
  const tables = decks.flatMap((letters) =>
    LEVELS.flatMap((level) =>
      seatsOf(2).map((seed) => village(letters, { level, seed, timedDays: false }).until("result")),
    ),
  );

  test("they end every day with a lynching, and so the game", () => {
    for (const { game } of tables) {
      expect(game.now()).toBe("result");
      expect(new Set(game.state.days.map(({ end }) => end))).toEqual(new Set(["lynch"]));
    }
  });

  test("they speak of the living only", () => {
    const named = tables.flatMap(({ lines }) =>
      lines.flatMap(({ facts, view }) =>
        facts.flatMap((fact) => ("seat" in fact ? [view.living.includes(fact.seat)] : [])),
      ),
    );
    expect(new Set(named)).toEqual(new Set([true]));
  });

  test("they say a few lines each a day, with time to read each", () => {
    for (const { lines, game } of tables) {
      for (const { day, living } of game.state.days) {
        expect(lines.filter(({ round }) => round === day).length).toBeLessThanOrEqual(living.length * 3);
      }
      expect(Math.min(...lines.slice(1).map(({ at }, before) => at - lines[before]!.at))).toBeGreaterThanOrEqual(1000);
    }
  });

  test("nobody gives a reason that was given earlier that day, unless to answer for themselves", () => {
    for (const { lines } of tables) {
      const grounds = lines.flatMap(({ round, remarks = [] }, index) => {
        const isAnswer = lines
          .slice(0, index)
          .some((line) => line.round === round && line.facts.some(({ kind }) => kind === "asks"));
        const cited = remarks.filter((remark) => "other" in remark || "by" in remark);
        return isAnswer ? [] : cited.map((remark) => `${round} ${gistOf(remark)}`);
      });
      expect(grounds).toEqual([...new Set(grounds)]);
    }
  });

  test("every ballot has its reason, and a wolf's owns up to its side", () => {
    for (const { ballots, game } of tables) {
      for (const { seat, target, reason } of ballots) {
        expect(reason).toMatchObject({ remarks: [{ who: target }] });
        const frank = ["forWolves", "forCover"].includes(reason!.remarks[0]!.key);
        expect(frank).toBe(game.state.cards[seat]!.role === "werewolf");
      }
    }
  });

  test("Avengers vote sooner than Detectives, and follow the mob more", () => {
    const firsts = tables.flatMap(({ game: { state } }) =>
      state.days.flatMap(({ firstBallots }) =>
        firstBallots.map((ballot, rank) => ({
          ...ballot,
          late: rank / firstBallots.length,
          style: state.styles[ballot.seat],
        })),
      ),
    );
    const [avengers, detectives] = ["avenger", "detective"].map((style) =>
      firsts.filter((each) => each.style === style),
    );
    const late = (some: typeof firsts) => mean(some.map((each) => each.late));
    const follows = (some: typeof firsts) =>
      mean(some.filter(({ lead }) => lead > 0).map(({ joined, lead }) => +(joined === lead)));
    expect(late(avengers!)).toBeLessThan(late(detectives!) - 0.15);
    expect(follows(avengers!)).toBeGreaterThan(follows(detectives!) + 0.05);
  });

  test("in hindsight, each day's public suspicion adds up to the wolves then alive", () => {
    for (const { game, lines } of tables) {
      const wolves = game.state.days.map(
        ({ living }) => living.filter((seat) => game.state.cards[seat]?.role === "werewolf").length,
      );
      const sums = eveningsOf(game.watched(), lines, false).map((evening) =>
        evening().reduce((sum, chance) => sum + chance),
      );
      expect(sums).toEqual(wolves.map((count) => expect.closeTo(count)));
    }
  });
});

test("our Village beats random wolves, and our wolves win much of that back", () => {
  const seeds = seatsOf(30).map(String);
  const againstRandom = villageWins(withRandomWolves, 7, "sharp", seeds);
  expect(againstRandom).toBeGreaterThanOrEqual(0.75);
  expect(villageWins(() => classicVillager, 7, "sharp", seeds)).toBeLessThan(againstRandom - 0.15);
});

describe("a Seer", () => {
  const afterLooking = (target: number, seed = 0) => {
    const table = village("WWSVVVVVV", { seed });
    table.game.until("seer").act(2, { type: "look", target });
    return table.until("day");
  };

  test("comes out on finding a wolf, and keeps quiet with only one honest neighbor to name", () => {
    expect(afterLooking(0).wait(5000).factsOf(2)).toContainEqual({ kind: "saw", seat: 0, role: "werewolf" });
    expect(afterLooking(5).wait(24_000).factsOf(2)).not.toContainEqual({ kind: "dealt", role: "seer" });
  });

  test("is sometimes counter-claimed by the wolf it names, and is otherwise believed, then killed", () => {
    const tables = seatsOf(8).map((seat) => {
      const letters = `${"V".repeat(seat)}W`.padEnd(8, "V");
      const table = village(`${letters}WS`, { seed: seat });
      table.game.until("seer").act(9, { type: "look", target: seat });
      return { seat, table: table.until("day").until("dawn") };
    });
    const meek = tables.filter(({ seat, table }) => table.notes.stories[seat]?.role !== "seer");
    expect(meek.length).toBeGreaterThan(0);
    expect(meek.length).toBeLessThan(tables.length);
    for (const { seat, table } of meek) expect(table.game.dead()).toEqual([seat, 9]);
  });

  test("who has come out is protected by the Doctor", () => {
    const table = village("WWSDVVVVV", { people: [0, 1, 2] });
    table.game.until("day");
    table.say(2, "I am the Seer. I checked Tilda: a Werewolf.").game.tick();
    expect(table.until("seer").game.state.night.protections).toEqual([{ seat: 3, target: 2 }]);
  });
});

test("a claim that a shown card gives the lie to is lynched next", () => {
  const table = village("WWSVVVVVV", { people: [0, 2] });
  table.game.until("day");
  table.say(0, "I am the Seer. I checked Fenn: a Werewolf.").game.lynch(3).kill(8);
  expect(table.until("day").until("dusk").game.dead().at(-1)).toBe(0);
});
