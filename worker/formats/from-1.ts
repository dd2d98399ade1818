import type { Line } from "../../shared/minutes.ts";
import type { Seat } from "../../shared/seats.ts";
import type { SeatView } from "../../shared/views.ts";
import { GAMES } from "../games.ts";

// Format 1 to format 2. These types name only the fields that change; the rest is carried over. The values are
// spelled out, so that a change to today's defaults cannot reach them.

interface Game1 {
  mode: "one-night" | "classic";
  state: { options: object };
  seats: SeatView[];
}

interface Match1 {
  birthmark: string;
  settings: { "one-night": object };
  errands: {
    task: { kind: "archive"; game: Game1 } | { kind: "found"; match: Match1 } | { kind: "charge" | "close" };
  }[];
  game: Game1 | null;
}

const AS_IT_WAS = { night: "role-by-role", discussion: "two-rounds", discussionMinutes: 5 };

const CUSTOM_NIGHT = {
  nightStepSeconds: 15,
  turnSeconds: 60,
  night: null,
  discussion: "open",
  discussionMinutes: 5,
  deck: { preset: "first-evening" },
};

function stateFrom1({ mode, state, seats }: Game1): object {
  if (mode === "classic") return state;
  const people = seats.flatMap(({ playedBy }, seat): Seat[] => (playedBy === "villager" ? [] : [seat]));
  return { ...state, people, options: { ...state.options, ...AS_IT_WAS } };
}

/** Format 1 filed a rule set's own state, which only the rules can turn into what a spectator saw. */
function finishedFrom1(game: Game1): object {
  const { state: _, seats, ...rest } = game;
  return {
    ...rest,
    view: GAMES[game.mode].rules.view(stateFrom1(game), { kind: "spectator" }),
    players: seats.map(({ name, portrait, member }) => ({ name, portrait, ai: member === null })),
  };
}

export const recordFrom1 = (record: Game1 & { lines: Line[] }): object => ({
  ...finishedFrom1(record),
  lines: record.lines.filter(({ audience }) => audience === "all"),
});

function taskFrom1(task: Match1["errands"][number]["task"]): object {
  if (task.kind === "archive") return { ...task, game: finishedFrom1(task.game) };
  return task.kind === "found" ? { ...task, match: matchFrom1(task.match) } : task;
}

export function matchFrom1(match: Match1): object {
  const { birthmark, settings, errands, game, ...rest } = match;
  return {
    ...rest,
    idempotencyKey: birthmark,
    settings: { ...settings, "one-night": { ...settings["one-night"], ...AS_IT_WAS }, "custom-night": CUSTOM_NIGHT },
    errands: errands.map((errand) => ({ ...errand, task: taskFrom1(errand.task) })),
    game: game && { ...game, state: stateFrom1(game), lineBytes: { all: 0, pack: 0, dead: 0 } },
  };
}
