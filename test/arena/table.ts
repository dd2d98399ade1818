import type { Fact } from "../../shared/claims/facts.ts";
import { type Line, NO_LINES } from "../../shared/minutes.ts";
import type { Level } from "../../shared/modes.ts";
import { PERSONAS } from "../../shared/personas.ts";
import { type Streams, shuffle } from "../../shared/random.ts";
import { isRefusal } from "../../shared/refusals.ts";
import type { Reason, Remark } from "../../shared/remarks.ts";
import { at, type Seat, seatsOf } from "../../shared/seats.ts";
import { type Outcome, type RuleSet, TURN_CLOCK } from "../../worker/rules/rule-set.ts";
import type { Mind, Villager } from "../../worker/villagers/villager.ts";

const MOST_EVENTS = 20_000;

interface Table<State, Action, View, Options, Notes> {
  rules: RuleSet<State, Action, View, Options>;
  villager: Villager<View, Action, Notes>;
  options: Options;
  players: number;
  level: Level;
  random: Streams;
}

/** Plays one game among AI villagers with no room around it, jumping from each timer to the next. */
export function playOut<State, Action, View, Options, Notes>(table: Table<State, Action, View, Options, Notes>) {
  const { rules, villager, players, level, random } = table;
  const personas = shuffle(random("public"), seatsOf(PERSONAS.length)).slice(0, players);
  const names = personas.map((persona): string => at(PERSONAS, persona).name);
  const lines: Line[] = [];
  const reasons: Reason[] = [];
  const counts = { ...NO_LINES };
  let state = rules.deal(table.options, { players, people: [], moderated: false }, random);
  let notes = villager.blankNotes(players);

  const mind = (seat: Seat): Mind<View, Notes> => {
    const view = rules.view(state, { kind: "seat", seat });
    return { seat, view, notes, whispers: [], names, people: [], persona: at(personas, seat), level, aloud: false };
  };
  const commit = (outcome: Outcome<State>, { facts = [], remarks }: { facts?: Fact[]; remarks?: Remark[] } = {}) => {
    state = outcome.state;
    for (const said of outcome.said ?? []) {
      const line = { ...said, n: ++counts[said.audience], facts, ...(remarks && { remarks }) };
      lines.push(line);
      if (line.audience === "all") notes = villager.note(notes, line, rules.view(state, { kind: "spectator" }));
    }
  };
  const tick = (timer: string) => commit(rules.tick(state, timer, random));
  const move = (seat: Seat) => {
    for (const action of villager.decide(mind(seat), random(`villager-${seat}`))) {
      const outcome = rules.act(state, { by: "villager", seat }, action, random);
      if (isRefusal(outcome)) throw new Error(`${JSON.stringify(action)} from seat ${seat}: ${outcome.refused}`);
      commit(outcome, action);
      if (action.reason) reasons.push({ ...action.reason, seat, target: action.target });
    }
  };

  let now = 0;
  let due = new Map<string, number>();
  for (let events = 0; events < MOST_EVENTS; events++) {
    const turn = rules.turn(state);
    if (!turn) return { state, lines, reasons, names, personas, ms: now };
    const timers = [
      ...seatsOf(players).flatMap((seat) => {
        const cue = villager.cue(mind(seat));
        return cue ? [{ name: `${seat}:${cue.key}`, ms: cue.afterMs, run: () => move(seat) }] : [];
      }),
      ...Object.entries(turn.timers).map(([name, ms]) => ({ name, ms, run: () => tick(name) })),
      ...(turn.ms === null ? [] : [{ name: `${turn.id}/${turn.ms}`, ms: turn.ms, run: () => tick(TURN_CLOCK) }]),
    ].map((timer) => ({ ...timer, at: due.get(timer.name) ?? now + timer.ms }));
    const next = timers.reduce((first, timer) => (timer.at < first.at ? timer : first), at(timers, 0));
    if (next.at === Number.POSITIVE_INFINITY) throw new Error(`Nobody will act in turn ${turn.id}`);
    now = next.at;
    due = new Map(timers.map((timer) => [timer.name, timer === next ? Number.POSITIVE_INFINITY : timer.at]));
    next.run();
  }
  throw new Error(`The game did not end in ${MOST_EVENTS} events`);
}
