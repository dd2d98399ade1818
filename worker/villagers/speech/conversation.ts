import type { Fact, Topic } from "../../../shared/claims/facts.ts";
import type { Point, RemarkKey } from "../../../shared/remarks.ts";
import { at, type Seat, seatsOf } from "../../../shared/seats.ts";
import type { NotedLine } from "../villager.ts";
import { templateOf } from "./english/index.ts";

/**
 * Something said that waits for an answer: a question, by its topic; words that were not understood, for the first
 * time or again; a stance toward oneself; a claim against one's own card or story; or a person's news for everyone.
 */
export type PromptKind = Topic | "unclear" | "unclear-again" | "accused" | "trusted" | "challenged" | "news";

export interface Call {
  kind: PromptKind;
  /** Null for the whole table. */
  to: Seat | null;
  about?: Seat;
}

export interface Prompt extends Call {
  by: Seat;
  /** The number of the line that raised it. */
  n: number;
  /** The villagers who have answered it, if it is for the whole table. */
  answered: Seat[];
}

/** The state of one day's talk, made from the public Minutes alone. */
export interface Conversation {
  /** By seat: how many lines it has spoken, and whom it last accused. */
  lines: number[];
  suspects: (Seat | null)[];
  villagerLines: number;
  lastVillager: Seat | null;
  /** People's lines since a villager last spoke, and how many of people's lines running were not understood. */
  peopleLines: number;
  unclearLines: number;
  /** The length of the last line. */
  letters: number;
  prompts: Prompt[];
  /** The latest points that villagers have made today, and the latest templates that they have used in the game. */
  made: string[];
  worn: string[];
}

const KEPT = { made: 40, worn: 60, promptsEach: 2, callsInALine: 3 };
/** "ok", "lol" and "good morning" call for no answer. */
const FEWEST_WORDS = 3;

export const newConversation = (players: number, worn: string[] = []): Conversation => ({
  lines: seatsOf(players).map(() => 0),
  suspects: seatsOf(players).map(() => null),
  villagerLines: 0,
  lastVillager: null,
  peopleLines: 0,
  unclearLines: 0,
  letters: 0,
  prompts: [],
  made: [],
  worn,
});

/** That a card has too many claimants is one point, whichever of them it is made against. */
const HEAD_COUNTS: readonly RemarkKey[] = ["crowded", "crowdedByCenter", "crowdedByMyCenter"];

/** Equal for two points that say the same, whoever says it and in whatever words. */
export function gistOf(point: Point): string {
  const ignored = ["key", "wording", "count", ...(HEAD_COUNTS.includes(point.key) ? ["who"] : [])];
  const slots = Object.entries(point).filter(([name]) => !ignored.includes(name));
  return [point.key, ...slots.map(([, value]) => `${value}`).sort()].join(" ");
}

const isUnclear = ({ text, facts }: NotedLine): boolean =>
  facts.every((fact) => fact.kind === "asks" && !fact.topic) &&
  (facts.length > 0 || /[?？]/.test(text) || text.split(" ").length >= FEWEST_WORDS);

function callsIn(fact: Fact, talk: Conversation): Call[] {
  const about = "about" in fact && fact.about !== undefined ? { about: fact.about } : {};
  switch (fact.kind) {
    case "asks":
      return [{ kind: fact.topic ?? "unclear", to: fact.seat, ...about }];
    case "asks-all":
      return [{ kind: fact.topic, to: fact.topic === "why" ? talk.lastVillager : null, ...about }];
    case "accuses":
      return [{ kind: "accused", to: fact.seat }];
    case "trusts":
      return [{ kind: "trusted", to: fact.seat }];
    default:
      return [];
  }
}

export const isQuestion = ({ kind }: Call): boolean => !["accused", "trusted", "challenged", "news"].includes(kind);

/** A person is told twice running that they were not understood, and then left in peace. */
function callsOf(line: NotedLine, talk: Conversation, challenged: readonly Seat[]): Call[] {
  const stated = line.facts.flatMap((fact) => callsIn(fact, talk));
  if (!line.remarks && isUnclear(line)) {
    const kind = (["unclear", "unclear-again"] as const)[talk.unclearLines];
    return kind ? [{ kind, to: stated[0]?.to ?? null }] : [];
  }
  const all = [...stated.filter(isQuestion), ...challenged.map((to): Call => ({ kind: "challenged", to })), ...stated];
  const calls = all.filter(({ to }, index) => to !== line.seat && all.findIndex((each) => each.to === to) === index);
  const isNews = !line.remarks && line.facts.length > 0 && !calls.some(isQuestion);
  return [...calls.slice(0, KEPT.callsInALine), ...(isNews ? [{ kind: "news", to: null } satisfies Call] : [])];
}

const answersWanted = ({ kind }: Prompt): number => (kind === "news" || kind.startsWith("unclear") ? 1 : 2);

/** A line answers all that its speaker had heard. Whoever was called on by name does not also answer for the table. */
function stillOpen(prompts: readonly Prompt[], line: NotedLine): Prompt[] {
  const heard = ({ n }: Prompt): boolean => n <= (line.after ?? line.n);
  // An older accusation may have been let pass, and is then not what the line answers.
  const wasCalled = (since: number): boolean =>
    prompts.some((prompt) => prompt.to === line.seat && heard(prompt) && (prompt.n >= since || isQuestion(prompt)));
  return prompts.flatMap((prompt) => {
    if (!heard(prompt)) return [prompt];
    if (prompt.to !== null) return prompt.to === line.seat ? [] : [prompt];
    if (!line.remarks || wasCalled(prompt.n) || prompt.answered.includes(line.seat)) return [prompt];
    const answered = [...prompt.answered, line.seat];
    return answered.length < answersWanted(prompt) ? [{ ...prompt, answered }] : [];
  });
}

/** A speaker's new call on a seat replaces their old one. The table has one call at a time. */
function withPrompt(prompts: readonly Prompt[], prompt: Prompt): Prompt[] {
  const rivals = prompts.filter(({ to }) => to === prompt.to);
  const kept = rivals.filter(({ by }) => by !== prompt.by && prompt.to !== null);
  const spared = kept.toSorted((one, other) => Number(isQuestion(other)) - Number(isQuestion(one)));
  return [...prompts.filter((each) => !rivals.includes(each)), ...spared.slice(0, KEPT.promptsEach - 1), prompt];
}

function suspectAfter(suspect: Seat | null, { seat, facts }: NotedLine): Seat | null {
  return facts.reduce((so: Seat | null, fact) => {
    if (fact.kind === "accuses" && fact.seat !== seat) return fact.seat;
    return fact.kind === "circle" || (fact.kind === "trusts" && fact.seat === so) ? null : so;
  }, suspect);
}

/** The conversation after a line. `challenged` are the seats whose card or story the game finds it to contradict. */
export function heard(talk: Conversation, line: NotedLine, challenged: readonly Seat[] = []): Conversation {
  const { seat, remarks, n } = line;
  const raised = callsOf(line, talk, challenged).map((call): Prompt => ({ ...call, by: seat, n, answered: [] }));
  const spoken = {
    ...talk,
    lines: talk.lines.with(seat, at(talk.lines, seat) + 1),
    suspects: talk.suspects.with(seat, suspectAfter(talk.suspects[seat] ?? null, line)),
    letters: line.text.length,
    prompts: raised.reduce(withPrompt, stillOpen(talk.prompts, line)),
  };
  if (!remarks) {
    return { ...spoken, peopleLines: talk.peopleLines + 1, unclearLines: isUnclear(line) ? talk.unclearLines + 1 : 0 };
  }
  const latest = (old: readonly string[], fresh: string[], most: number): string[] =>
    [...old.filter((each) => !fresh.includes(each)), ...fresh].slice(-most);
  return {
    ...spoken,
    villagerLines: talk.villagerLines + 1,
    lastVillager: seat,
    peopleLines: 0,
    made: latest(talk.made, remarks.map(gistOf), KEPT.made),
    worn: latest(talk.worn, remarks.map(templateOf), KEPT.worn),
  };
}

/** Whether no villager has made this point yet today. */
export const isFresh = (talk: Conversation, point: Point): boolean => !talk.made.includes(gistOf(point));

/** How many different points with this key villagers have made today. */
export const timesMade = ({ made }: Conversation, key: RemarkKey): number =>
  made.filter((gist) => gist.split(" ")[0] === key).length;

/** Those whose latest accusation is of this seat. */
export const accusersOf = ({ suspects }: Conversation, target: Seat): Seat[] =>
  seatsOf(suspects.length).filter((seat) => suspects[seat] === target);
