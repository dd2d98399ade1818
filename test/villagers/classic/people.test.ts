import { describe, expect, test } from "vitest";
import type { Topic } from "../../../shared/claims/facts.ts";
import { countAt } from "../../../shared/classic/history.ts";
import { seatsOf } from "../../../shared/seats.ts";
import { suspicions } from "../../../worker/villagers/classic/belief.ts";
import { village } from "./village.ts";

const MINUTE = 60_000;
const ONLOOKER = { innocent: [], guilty: [], seer: null, insight: 1, aloud: false };

const settled = () =>
  village("VWSVVWVVV", { people: [0] })
    .until("day")
    .wait(2 * MINUTE);

describe("asked a question, a villager answers that question first", () => {
  const ask = (topic: Topic, about?: number, seat = 4) =>
    settled().state(0, { kind: "asks", seat, topic, about }).next()!;

  test.each<[Topic, RegExp]>([
    ["role", /^dealt$/],
    ["night", /^dealt slept$/],
    ["vote", /^(lean|suspect|denounce) \w+$/],
  ])("%s", (topic, keys) => {
    expect(ask(topic)).toMatchObject({ seat: 4, keys: expect.stringMatching(keys) });
  });

  test("about another seat, with a reason, or about one who has died", () => {
    expect(ask("about", 7).remarks).toMatchObject([{ who: 7 }, { who: 7 }]);
    const table = village("VWSVVWVVV", { people: [0] });
    table.game.lynch(7);
    expect(table.until("day").state(0, { kind: "asks", seat: 4, topic: "about", about: 7 }).next()?.keys).toBe(
      "buried",
    );
  });

  test("why, from the Minutes", () => {
    const table = settled().state(0, { kind: "dealt", role: "werewolf" }).wait(MINUTE);
    const seat = table.notes.talk.suspects.indexOf(0);
    const answer = table.state(0, { kind: "asks", seat, topic: "why" }).next();
    expect(answer).toMatchObject({ seat, remarks: [{ key: "confessed", who: 0 }] });
  });

  test("a Seer with nothing to tell declines, in the words of a meek Villager", () => {
    const table = village("VWSVVWVVV", { people: [0] });
    table.game.until("seer").act(2, { type: "look", target: 4 });
    table.until("day").wait(2 * MINUTE);
    const answers = [2, 3].map((seat) => table.state(0, { kind: "asks", seat, topic: "role" }).next()?.keys);
    expect(answers).toEqual(["withhold", "withhold"]);
  });

  test("or says that it did not understand", () => {
    expect(settled().state(0, { kind: "asks", seat: 4 }).next()).toMatchObject({ seat: 4, keys: "sayAgain" });
  });

  test("even if another villager cuts in", () => {
    const table = settled().state(0, { kind: "asks", seat: 4, topic: "role" });
    table.act(3, { type: "speak", to: "all", text: "Marlo!", facts: [{ kind: "accuses", seat: 4 }], remarks: [] });
    expect(table.next()).toMatchObject({ seat: 4, keys: expect.stringMatching(/^dealt/) });
  });

  test("and a question to the table gets two answers", () => {
    const table = settled().state(0, { kind: "asks-all", topic: "role" });
    const asked = table.lines.length;
    const remarks = table
      .wait(2 * MINUTE)
      .lines.slice(asked)
      .flatMap((line) => line.remarks ?? []);
    expect(remarks.filter(({ key }) => key === "dealt" || key === "withhold")).toHaveLength(2);
  });
});

describe("in talk", () => {
  test("a changed story is remarked on, once, and costs its teller", () => {
    const [steady, changed] = (["doctor", "hunter"] as const).map((role) => {
      const table = village("VWSDHWVVV", { people: [0, 3, 4] })
        .until("day")
        .wait(20_000);
      table.state(0, { kind: "dealt", role }).state(0, { kind: "dealt", role: "doctor" }).wait(8000);
      const remarks = table.lines.flatMap((line) => line.remarks ?? []).filter(({ key }) => key === "newRole");
      return { remarks, suspicion: suspicions(table.notes, table.game.watched(), ONLOOKER)[0]! };
    });
    expect(steady!.remarks).toEqual([]);
    expect(changed!.remarks).toMatchObject([{ who: 0, was: "hunter", role: "doctor" }]);
    expect(changed!.suspicion).toBeGreaterThan(3 * steady!.suspicion);
  });

  test("a cornered wolf who turns from Villager to Seer is lynched all the same", () => {
    for (const seed of seatsOf(3)) {
      const table = village("WVSVVWVVV", { people: [0], seed });
      table.game.until("seer").act(2, { type: "look", target: 0 });
      table.until("day").state(0, { kind: "dealt", role: "villager" }).act(0, { type: "ready" });
      table.wait(5 * MINUTE, () => countAt(table.game.watched().ballots, 0) === 4);
      table.state(0, { kind: "dealt", role: "seer" }, { kind: "saw", seat: 2, role: "werewolf" });
      expect(table.until("still").game.dead()).toEqual([0]);
    }
  });

  test("a Seer's claim counts for less from someone who let a rival's pass", () => {
    const [prompt, belated] = [false, true].map((waits) => {
      const table = village("VWSVVWVVV", { people: seatsOf(9) })
        .until("day")
        .state(2, { kind: "dealt", role: "seer" });
      if (waits) table.state(1, { kind: "asks", seat: 4, topic: "role" });
      return suspicions(table.state(1, { kind: "dealt", role: "seer" }).notes, table.game.watched(), ONLOOKER)[1]!;
    });
    expect(belated).toBeGreaterThan(prompt! + 0.2);
  });

  test.each(["seer", "doctor", "hunter"] as const)("the real %s says so when a person claims that card", (role) => {
    const table = village("VWSDHWVVV", { people: [0] });
    table.game.until("seer").act(2, { type: "look", target: 6 });
    const { seat, remarks } = table
      .until("day")
      .wait(2 * MINUTE)
      .state(0, { kind: "dealt", role })
      .next()!;
    expect(table.game.state.cards[seat]!.role).toBe(role);
    expect(remarks![0]).toMatchObject({ key: "counter", who: 0, role });
  });

  test("however long a person talks, the notes and the villagers' lines stay bounded", () => {
    const table = village("VWSVVWVVV", { people: [0], timedDays: false }).until("day");
    const names = ["Bram", "Odile", "Fenn", "Marlo", "Hob", "Wren", "Nessa", "Aldous"];
    for (const n of seatsOf(190)) table.say(0, `I suspect ${names[n % 8]}. I trust ${names[(n + 3) % 8]}.`).wait(3000);
    expect(JSON.stringify(table.notes).length).toBeLessThan(4000);
    expect(table.lines.filter(({ seat }) => seat !== 0).length).toBeLessThanOrEqual(8 * 21);
  });

  test("a Seer who has seen only her rival does not say that she has told all", () => {
    const table = village("VWSVVWVVV", { people: [0] });
    table.game.until("seer").act(2, { type: "look", target: 0 });
    table.until("day").wait(2 * MINUTE);
    expect(table.state(0, { kind: "dealt", role: "seer" }).next()).toMatchObject({ seat: 2, keys: "counter" });
  });

  test("a Seer who has come out calls a later claimant a liar", () => {
    const table = village("VWSVVWVVV", { people: [0, 1] });
    table.game.until("seer").act(2, { type: "look", target: 1 });
    table.until("day").wait(10_000).say(0, "I am the Seer.").wait(8000);
    expect(table.factsOf(2)).toContainEqual({ kind: "accuses", seat: 0 });
  });

  test("a person who claims the Seer's card unopposed is followed", () => {
    const table = village("SWVVVWVVV", { people: [0, 1, 5] }).until("day");
    expect(table.say(0, "I'm the Seer and Bram is a werewolf.").until("dusk").game.dead()).toEqual([1]);
  });
});

describe("at the ballot", () => {
  test("alone, no villager votes until Ready to vote", () => {
    const table = village("VWSVVWV", { people: [0] })
      .until("day")
      .wait(5 * MINUTE);
    expect(table.ballots).toEqual([]);
    expect(
      table
        .act(0, { type: "ready" })
        .wait(3 * MINUTE, () => table.game.now() !== "day")
        .game.dead(),
    ).toHaveLength(1);
  });

  test("they never complete a majority before the people have had time to speak", () => {
    for (const seed of seatsOf(3)) {
      const table = village("VVWSVVWVVVV", { people: [0, 1], huntingStyle: "avenger", seed }).until("day");
      const dawn = table.now;
      table.wait(9 * MINUTE, () => table.game.now() !== "day");
      expect(table.game.state.days[0]?.end).toBe("lynch");
      expect(table.now - dawn).toBeGreaterThan(90_000);
    }
  });

  test("a person one ballot from the rope is given time for last words", () => {
    const table = village("WVSVVWV", { people: [0] });
    table.game.until("seer").act(2, { type: "look", target: 0 });
    table.until("day").act(0, { type: "ready" }).until("still");
    const [before, last] = table.ballots.slice(-2);
    expect(last?.target).toBe(0);
    expect(last!.at - before!.at).toBeGreaterThan(12_000);
  });

  test("a villager who takes over a person's seat in the middle of a day plays it out", () => {
    const table = village("SWVVVWV", { people: [0, 2] })
      .until("day")
      .say(0, "I'm the Seer.")
      .wait(MINUTE);
    table.game.recast({ people: [] });
    expect(table.until("result").game.now()).toBe("result");
  });

  test("one dealt a write-in votes with its side: against a named wolf, or against anyone else", () => {
    for (const seed of seatsOf(4)) {
      const firstBallot = (writeIn: string) => {
        const table = village(`SW${writeIn}VVWVVV`, { people: [0, 1, 3, 4, 5, 6, 7, 8], moderated: true, seed });
        table.game.until("day");
        return table.say(0, "I'm the Seer and Bram is a werewolf.").wait(3 * MINUTE).ballots[0]!.target;
      };
      expect(firstBallot("X")).toBe(1);
      expect(firstBallot("T")).not.toBe(1);
    }
  });

  test("Skip to result is over in a few seconds", () => {
    const table = village("VWSVVWVVVVVWVVV", { people: [0] });
    table.game.lynch(0).act(0, { type: "skip" });
    expect(table.wait(5000).game.now()).toBe("result");
  });
});

describe("in the pack", () => {
  const atNight = () =>
    village("WWSVVVV", { people: [0, 6], noFirstNightKill: false })
      .until("werewolf")
      .wait(0);

  test("an AI wolf follows a human packmate's pick at once, each time it changes", () => {
    const table = atNight();
    for (const target of [3, 4, 3]) {
      expect(table.act(0, { type: "kill", target }).wait(0).game.view(1).offer?.chosen).toBe(target);
    }
  });

  test("an AI wolf answers the pack's talk, and picks as it is asked", () => {
    const table = atNight();
    const whisper = (text: string) => {
      const answer = table.act(0, { type: "speak", to: "pack", text }).next(0);
      return [answer?.audience, answer?.keys?.split(" ")[0], table.game.view(1).offer?.chosen];
    };
    expect(whisper("lets eat Marlo")).toEqual(["pack", "follow", 4]);
    expect(whisper("fenn?")).toEqual(["pack", "follow", 3]);
    expect(whisper("who do you want")).toEqual(["pack", "propose", 3]);
    expect(whisper("ok")).toEqual([undefined, undefined, 3]);
    expect(whisper("no wait, not Fenn")).toEqual(["pack", "spare", expect.any(Number)]);
    expect(table.game.view(1).offer?.chosen).not.toBe(3);
    table.act(0, { type: "kill", target: 5 });
    expect(whisper("or Marlo")).toEqual(["pack", "pickIt", 5]);
  });

  test("of two AI wolves one answers, and the other follows it", () => {
    const table = village("WWWSVVVVVVVVVVV", { people: [0, 6], noFirstNightKill: false })
      .until("werewolf")
      .wait(0);
    table.act(0, { type: "speak", to: "pack", text: "Nessa" }).wait(0);
    expect(table.lines.map(({ seat }) => seat)).toEqual([1, 0, 1]);
    expect(table.game.view(0).picks.map(({ target }) => target)).toEqual([7, 7]);
  });

  test("if the person idles, the AI wolf's own pick dies", () => {
    const table = atNight();
    const { chosen } = table.game.view(1).offer!;
    expect(table.until("day").game.dead()).toEqual([chosen]);
  });

  test("the pack reaches no public line and no other villager", () => {
    const table = atNight();
    expect(table.lines.map(({ audience }) => audience)).toEqual(["pack"]);
    table.act(0, { type: "speak", to: "pack", text: "Bram and I are the wolves." });
    expect(table.notes).toEqual(village("WWSVVVV").notes);
    const aloud = table
      .until("day")
      .until("dusk")
      .lines.filter(({ audience }) => audience === "all");
    const facts = aloud.flatMap((line) => line.facts);
    expect(facts).not.toEqual([]);
    expect(
      facts.filter((fact) => fact.kind === "partner" || (fact.kind === "dealt" && fact.role === "werewolf")),
    ).toEqual([]);
  });
});
