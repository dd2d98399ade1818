import type { Fact } from "../../../shared/claims/facts.ts";
import { hear } from "../../../shared/claims/hear.ts";
import type { ClassicAction } from "../../../shared/classic/actions.ts";
import type { ClassicView } from "../../../shared/classic/view.ts";
import type { Line } from "../../../shared/minutes.ts";
import type { Level } from "../../../shared/modes.ts";
import { PERSONAS } from "../../../shared/personas.ts";
import { type Seat, seatsOf } from "../../../shared/seats.ts";
import { classicRules as rules } from "../../../worker/rules/classic/index.ts";
import { TURN_CLOCK } from "../../../worker/rules/rule-set.ts";
import { classicVillager as villager } from "../../../worker/villagers/classic/index.ts";
import type { Move } from "../../../worker/villagers/villager.ts";
import { type Setup, scene } from "../../rules/classic/scene.ts";
import { seededStreams } from "../../seeded.ts";

/** A scene in which AI villagers play every seat but the people's. Seat 0 is Tilda, then Bram, Odile, Fenn and so on. */
export function village(letters: string, { level = "sharp", ...setup }: Setup & { level?: Level } = {}) {
  const game = scene(letters, { people: [], noFirstNightKill: true, ...setup });
  const names = PERSONAS.slice(0, letters.length).map(({ name }) => name);
  const random = seededStreams(`village-${setup.seed}`);
  let due = new Map<string, number>();

  const mind = (seat: Seat) => {
    const { people } = game.state;
    const whispers = table.lines.filter(({ audience }) => audience === "pack" && game.hears(seat).includes("pack"));
    return {
      seat,
      view: game.view(seat),
      notes: table.notes,
      whispers,
      names,
      people,
      persona: seat,
      level,
      aloud: false,
    };
  };
  const table = {
    game,
    now: 0,
    notes: villager.blankNotes(letters.length),
    /** Each with when it was said, and what everyone could see then. */
    lines: [] as (Line & { at: number; view: ClassicView })[],
    ballots: [] as { seat: Seat; target: Seat | null; at: number; reason?: Move<unknown>["reason"] }[],
    act(seat: Seat, action: Move<ClassicAction>) {
      const view = game.watched();
      game.act(seat, action);
      if (action.type === "vote")
        table.ballots.push({ seat, target: action.target, at: table.now, reason: action.reason });
      if (action.type !== "speak") return table;
      const { to: audience, text, remarks } = action;
      const facts =
        action.facts ?? hear(text, { names, speaker: seat, roles: rules.roles(game.state), game: "classic" });
      const line = { audience, seat, round: view.day, text, n: table.lines.length + 1, facts, remarks };
      table.lines.push({ ...line, at: table.now, view });
      if (audience === "all") table.notes = villager.note(table.notes, line, view);
      return table;
    },
    say: (seat: Seat, text: string) => table.act(seat, { type: "speak", to: "all", text }),
    state: (seat: Seat, ...facts: Fact[]) => table.act(seat, { type: "speak", to: "all", text: "As I say.", facts }),
    /** The next line, with its remarks' keys. */
    next(ms = 4000) {
      const { length } = table.lines;
      const line = table.wait(ms, () => table.lines.length > length).lines[length];
      return line && { ...line, keys: line.remarks?.map(({ key }) => key).join(" ") };
    },
    /** Lets time pass until the condition holds, the time is up, or nothing is left to wait for. */
    wait(ms: number, done = () => false) {
      const end = table.now + ms;
      for (let turn = rules.turn(game.state); turn && !done(); turn = rules.turn(game.state)) {
        const timers = new Map<string, [number, () => unknown]>();
        for (const seat of seatsOf(letters.length).filter((each) => !game.state.people.includes(each))) {
          const cue = villager.cue(mind(seat));
          const move = () => villager.decide(mind(seat), random(`${seat}`)).map((action) => table.act(seat, action));
          if (cue) timers.set(`${seat}:${cue.key}`, [cue.afterMs, move]);
        }
        for (const [name, after] of Object.entries(turn.timers)) timers.set(name, [after, () => game.tick(name)]);
        if (turn.ms !== null) timers.set(`${turn.id}/${turn.ms}`, [turn.ms, () => game.tick(TURN_CLOCK)]);
        due = new Map([...timers].map(([name, [after]]) => [name, due.get(name) ?? table.now + after]));
        const [next] = [...due].sort(([, one], [, other]) => one - other);
        if (!next || next[1] > end) break;
        table.now = next[1];
        due.set(next[0], Number.POSITIVE_INFINITY);
        timers.get(next[0])![1]();
      }
      if (!done()) table.now = end;
      return table;
    },
    until: (wanted: string) => table.wait(HOURS, () => game.now() === wanted),
    factsOf: (seat: Seat) => table.lines.filter((line) => line.seat === seat).flatMap(({ facts }) => facts),
  };
  return table;
}

const HOURS = 10 * 3_600_000;
