import { describe, expect, test } from "vitest";
import type { Fact } from "../../shared/claims/facts.ts";
import { scriptOf } from "../../web/src/games/classic/script.ts";
import { enqueue, inOrder, reworded } from "../../web/src/village/narrator/script.ts";
import { markName } from "../../web/src/village/report/words.ts";
import "../english.ts";
import { NAMES } from "../report/games.ts";
import { type Scene, scene } from "../rules/classic/scene.ts";

const line = (text: string, ...facts: Fact[]) => ({ audience: "all", seat: 1, round: 1, n: 1, text, facts }) as const;
const texts = (queue: { text: string }[]) => queue.map(({ text }) => text);
const script = (game: Scene) => scriptOf(game.watched(), (seat) => NAMES[seat], true);

describe("the narrator", () => {
  test("reads every claim, however far behind, and the latest of the other lines", () => {
    const claim = line("I am the Seer.", { kind: "dealt", role: "seer" });
    const chatter = ["One.", "Two.", "Three.", "Four."].map((text) => line(text, { kind: "accuses", seat: 0 }));
    const behind = enqueue([], [claim, ...chatter], { title: "Day 1" }, []);
    const atDusk = enqueue(behind, [], { title: "Dusk", news: ["Night falls."] }, []);
    expect(texts(atDusk)).toEqual(["I am the Seer.", "Three.", "Four.", "Night falls."]);
  });

  test("reads a speaker's line before giving the floor, and drops a call that is past", () => {
    const floor = (name: string) => ({ title: "Round 1", news: ["The sun rises."], call: `${name}, speak.` });
    const first = enqueue([], [line("Hello.")], floor("Ada"), ["The sun rises."]);
    expect(texts(first)).toEqual(["Hello.", "Ada, speak."]);
    expect(texts(enqueue(first, [], floor("Ben"), inOrder(floor("Ada"))))).toEqual(["Hello.", "Ben, speak."]);
  });

  test("owes the same after a change of language, and says older news in the language that it has", () => {
    const english = { title: "Dawn", news: ["The sun rises."], call: "Talk." };
    const spanish = { title: "Alba", news: ["Sale el sol."], call: "Hablad." };
    const owed = enqueue([{ kind: "news", text: "Seer, close your eyes." }], [line("Hello.")], english, []);
    const anew = owed.map((speech) => reworded(speech, spanish, inOrder(english), "en"));
    expect(enqueue(anew, [], spanish, inOrder(spanish)).map(({ text, lang }) => [text, lang])).toEqual([
      ["Seer, close your eyes.", "en"],
      ["Hello.", undefined],
      ["Sale el sol.", undefined],
      ["Hablad.", undefined],
    ]);
  });

  test("sends each role to sleep before the next wakes, however quickly Next and Back are pressed", () => {
    const game = scene("WWSDXVVVV", { moderated: true }).until("werewolf");
    let queue = [];
    for (const type of ["next", "next", "back"] as const) {
      const told = inOrder(script(game));
      queue = enqueue(queue, [], script(game.act(null, { type })), told);
    }
    expect(texts(queue)).toEqual([
      "Werewolves, close your eyes.",
      "Doctor, close your eyes.",
      "Back to the Doctor. Everyone, close your eyes.",
      "Doctor, open your eyes. Choose one player to protect.",
    ]);
  });

  test("opens the room's eyes on a game that ends at dawn, and names every death", () => {
    const game = scene("WWSXVVV", { moderated: true }).lynch(6).kill(5).until("Witch");
    game.act(null, { type: "mark", target: 4, mark: "death" }).act(null, { type: "next" });
    expect(inOrder(script(game))).toEqual([
      "Witch, close your eyes.",
      "The sun rises. Everyone, open your eyes.",
      "Esme died in the night, and was a Villager.",
      "Finn died in the night, and was a Villager.",
      "The pack overruns the village. The Wolves win.",
    ]);
  });

  test("does not raise the sun twice when a Hunter's last shot came between", () => {
    const game = scene("WWSHVVV", { moderated: true }).lynch(6).kill(5).until("day").tick().kill(3).until("result");
    expect(inOrder(script(game)).join()).not.toContain("The sun rises");
  });
});

test("the report calls an opinion right or wrong, whatever the cards were at the deal", () => {
  for (const mark of ["true-when-dealt", "true-when-seen"] as const) {
    expect(markName({ claim: { kind: "accuses", seat: 0 }, mark })).toMatch(/^Wrong/);
    expect(markName({ claim: { kind: "dealt", role: "seer" }, mark })).toMatch(/^True when/);
  }
});
