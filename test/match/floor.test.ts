import { describe, expect, it } from "vitest";
import { countAt, majorityOf, targetOf } from "../../shared/classic/history.ts";
import { Scene } from "./scene.ts";

/** A Classic day with the language model on, in which a villager has just made up its mind to make these moves. */
function decided(moves: string) {
  const scene = new Scene({ people: 9, settings: { mode: "classic", players: 15, model: true } }).start();
  scene.handle({ kind: "answer", job: scene.jobs[0]!.id, answer: "done" });
  const ann = scene.playTo("day").host;
  const floor = () => scene.match.game!.model!.floor;
  scene.playUntil(() => `${floor()?.actions.map(({ type }) => type)}` === moves, []);
  const { seat, actions } = floor()!;
  const { target } = actions.at(-1) as { target: number };
  const linesBefore = ann.replica.lines.length;

  /** People vote the same way until the target is this many ballots short, and then the villager's moment comes. */
  return (short: number) => {
    for (const person of scene.people) {
      const missing = majorityOf(ann.classic.living.length) - countAt(ann.classic.ballots, target);
      if (missing > short && person.seat !== target) person.play({ type: "vote", target });
    }
    scene.pass(scene.match.game!.timers.floor! - scene.now);
    const said = ann.replica.lines.length - linesBefore;
    return { said, phase: ann.phase, voted: targetOf(ann.classic.ballots, seat) === target };
  };
}

describe.each([
  ["with a statement", "speak,vote", 1],
  ["without a word", "vote", 0],
])("a ballot that a villager decided ahead of time, %s,", (_, moves, said) => {
  it("is cast though others have voted since", () => {
    expect(decided(moves)(2)).toEqual({ said, phase: "day", voted: true });
  });

  it("is held back if their ballots have made it the deciding one", () => {
    expect(decided(moves)(1)).toEqual({ said, phase: "day", voted: false });
  });
});
