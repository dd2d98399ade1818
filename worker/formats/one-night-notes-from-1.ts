import type { Seat } from "../../shared/seats.ts";

// What One Night's villagers had noted of the talk, from format 1 to format 2.

/** `seat` and `card` meant different things for each of the six roles that there were. */
interface Story1 {
  role: string;
  seat?: Seat;
  card?: string;
  pair?: [Seat, Seat];
  center?: string[];
  skipped?: true;
}

export interface OneNightNotes1 {
  lastLetters: number;
  seats: { turns: number; story?: Story1; former?: Story1; wants?: Seat[] | "circle"; asks?: Seat[] }[];
}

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
export function oneNightNotesFrom1({ lastLetters, seats }: OneNightNotes1): object {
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

interface Match1 {
  game: { mode: string; notes: OneNightNotes1 } | null;
  errands: { task: { match?: Match1 } }[];
}

export const withOneNightNotes = ({ game, errands, ...match }: Match1): object => ({
  ...match,
  game: game?.mode === "one-night" ? { ...game, notes: oneNightNotesFrom1(game.notes) } : game,
  errands: errands.map(({ task, ...errand }) => ({
    ...errand,
    task: task.match ? { ...task, match: withOneNightNotes(task.match) } : task,
  })),
});
