import type { Line } from "../../shared/minutes.ts";
import type { Seat } from "../../shared/seats.ts";
import type { SeatView } from "../../shared/views.ts";
import { GAMES } from "../games.ts";

// Format 1 to format 2. These types name only the fields that change; the rest is carried over. The values are
// spelled out, so that a change to today's defaults cannot reach them.

interface Night1 {
  marks: object[];
}

interface Game1 {
  mode: "one-night" | "classic";
  state: { options: object; night?: Night1; nights?: Night1[] };
  seats: SeatView[];
}

type Running1 = Game1 & {
  timers: Record<string, number | null>;
  model?: { floor: { cue: string } | null };
} & ({ mode: "one-night"; notes: OneNightNotes1 } | { mode: "classic"; notes: ClassicNotes1 });

/** `seat` and `card` meant different things for each of the six roles that there were. */
interface Story1 {
  role: string;
  seat?: Seat;
  card?: string;
  pair?: [Seat, Seat];
  center?: string[];
  skipped?: true;
}

interface OneNightNotes1 {
  lastLetters: number;
  seats: { turns: number; story?: Story1; former?: Story1; wants?: Seat[] | "circle"; asks?: Seat[] }[];
}

interface ClassicNotes1 {
  talk: {
    day: number;
    villagerLines: number;
    letters: number;
    news: number;
    voices: { lines: number; news: number; suspect: Seat | null; prompt: { by: Seat; kind: Prompt1 } | null }[];
  };
}

/** Format 1 kept no topic with a question, and answered each with its suspect. */
const PROMPTS = {
  named: "challenged",
  rival: "challenged",
  accuses: "accused",
  asks: "vote",
  trusts: "trusted",
  remark: "news",
};
type Prompt1 = keyof typeof PROMPTS;

interface Match1 {
  birthmark: string;
  settings: { "one-night": object };
  errands: {
    task: { kind: "archive"; game: Game1 } | { kind: "found"; match: Match1 } | { kind: "charge" | "close" };
  }[];
  game: Running1 | null;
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

/** Format 1 did not keep which write-in made a mark. */
const nightFrom1 = (night: Night1): object => ({
  ...night,
  marks: night.marks.map((mark) => ({ ...mark, by: null })),
  rulings: [],
});

const classicFrom1 = (state: Game1["state"], seats: SeatView[]): object => ({
  ...state,
  phoneless: seats.flatMap(({ playedBy }, seat): Seat[] => (playedBy === "moderator" ? [seat] : [])),
  undo: [],
  night: state.night && nightFrom1(state.night),
  nights: state.nights?.map(nightFrom1),
  strikes: [],
});

function stateFrom1({ mode, state, seats }: Game1): object {
  if (mode === "classic") return classicFrom1(state, seats);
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

function storyFrom1({ role, seat, card, pair, center = [], skipped }: Story1): object {
  const isCheck = role === "seer" && seat !== undefined;
  const details = [
    isCheck && { kind: "saw", seat, role: card },
    !isCheck && seat !== undefined && { kind: role === "robber" ? "robbed" : "partner", seat },
    !isCheck && card && { kind: "now", role: card },
    pair && { kind: "swapped", seats: pair },
    skipped && { kind: "skipped" },
    ...center.map((each) => ({ kind: "center", role: each })),
  ];
  return { role, details: details.filter(Boolean) };
}

/** Format 1 kept no topic with a question, and answered each with the whole night. */
function oneNightNotesFrom1({ lastLetters, seats }: OneNightNotes1): object {
  const prompts = seats.flatMap(({ asks = [] }, by) =>
    asks.map((to) => ({ kind: "night", by, to, n: 0, answered: [] })),
  );
  return {
    seats: seats.map(({ story, former, asks: _, ...heard }) => ({
      ...heard,
      ...(story && { story: storyFrom1(story) }),
      ...(former && { former: storyFrom1(former) }),
    })),
    talk: {
      lines: seats.map(({ turns }) => turns),
      suspects: seats.map(({ wants }) => (wants === "circle" ? null : (wants?.at(-1) ?? null))),
      villagerLines: 0,
      lastVillager: null,
      peopleLines: 0,
      unclearLines: 0,
      letters: lastLetters,
      prompts,
      made: [],
      worn: [],
    },
  };
}

function classicNotesFrom1({ talk, ...rest }: ClassicNotes1): object {
  const { day, news, villagerLines, letters, voices } = talk;
  const prompts = voices.flatMap(({ prompt }, to) =>
    prompt ? [{ kind: PROMPTS[prompt.kind], by: prompt.by, to, n: 0, answered: [] }] : [],
  );
  const [lines, suspects] = [voices.map((voice) => voice.lines), voices.map((voice) => voice.suspect)];
  const unrecorded = { lastVillager: null, peopleLines: 0, unclearLines: 0, made: [], worn: [] };
  return {
    ...rest,
    day,
    news,
    ballots: "",
    newsHeard: voices.map((voice) => voice.news),
    talk: { lines, suspects, villagerLines, letters, prompts, ...unrecorded },
  };
}

/**
 * A call to the language model does not outlast its room. So nothing waits to be heard, and a villager who held the
 * floor for a wording gets its cue back, and decides again.
 */
function runningFrom1(game: Running1): object {
  const { floor, ...model } = game.model ?? {};
  return {
    ...game,
    state: stateFrom1(game),
    notes: game.mode === "classic" ? classicNotesFrom1(game.notes) : oneNightNotesFrom1(game.notes),
    whispers: [],
    reasons: [],
    plans: [],
    nudged: false,
    screensAtDeal: [],
    lineBytes: { all: 0, pack: 0, dead: 0 },
    timers: Object.fromEntries(Object.entries(game.timers).filter(([name]) => name !== floor?.cue)),
    ...(game.model && { model: { ...model, listening: null } }),
  };
}

function taskFrom1(task: Match1["errands"][number]["task"]): object {
  if (task.kind === "archive") return { ...task, game: finishedFrom1(task.game) };
  return task.kind === "found" ? { ...task, match: matchFrom1(task.match) } : task;
}

export function matchFrom1(match: Match1): object {
  const { birthmark, settings, errands, game, ...rest } = match;
  return {
    ...rest,
    idempotencyKey: birthmark,
    hasScreen: false,
    settings: { ...settings, "one-night": { ...settings["one-night"], ...AS_IT_WAS }, "custom-night": CUSTOM_NIGHT },
    errands: errands.map((errand) => ({ ...errand, task: taskFrom1(errand.task) })),
    game: game && runningFrom1(game),
  };
}
