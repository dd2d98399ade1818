import { hear } from "../../shared/claims/hear.ts";
import { fitsTable, type Utterance } from "../../shared/claims/schema.ts";
import type { GameAction } from "../../shared/commands.ts";
import { LIMITS } from "../../shared/limits.ts";
import type { Audience, Line, Statement } from "../../shared/minutes.ts";
import { isRefusal, type Refusal, refuse } from "../../shared/refusals.ts";
import type { Reason } from "../../shared/remarks.ts";
import { at, type Seat } from "../../shared/seats.ts";
import { readStatement } from "../../shared/text.ts";
import type { GameView } from "../../shared/views.ts";
import { GAMES } from "../games.ts";
import type { Actor, Outcome } from "../rules/rule-set.ts";
import type { Mind, NotedLine } from "../villagers/villager.ts";
import { peopleAt } from "./cast.ts";
import { listen } from "./language-model.ts";
import { namesAt, rulesOf, speechContextOf } from "./lookups.ts";
import type { Draft, Game, Match, VillagerMove } from "./state.ts";

/** What a statement may bring besides its words. `remarks` and `after` can come only from a villager. */
type Meaning = Partial<Pick<NotedLine, "facts" | "remarks" | "after">> & Pick<Utterance, "tapped">;

/** These bound the snapshot. A game of eighteen with a lynching every day has about 100 ballots. */
const KEPT = { whispers: 8, whisperLetters: 200, reasons: 200 };

function whisper(game: Game, line: Line): void {
  game.whispers = [...game.whispers, { ...line, text: line.text.slice(0, KEPT.whisperLetters) }].slice(-KEPT.whispers);
}

/** Writes a statement into the Minutes. One that came without its facts is parsed here, once and for all. */
function minute(draft: Draft, game: Game, statement: Statement, { facts, remarks, after, tapped }: Meaning): void {
  const { rules, villager } = GAMES[game.mode];
  const line: Line = {
    ...statement,
    n: ++game.lines[statement.audience],
    facts: facts ?? hear(statement.text, speechContextOf(game, statement.seat)),
    ...(remarks && { remarks }),
  };
  draft.entries.push({ game: game.number, line });
  game.lineBytes[line.audience] += new TextEncoder().encode(JSON.stringify(line)).length;
  if (line.audience === "pack") whisper(game, line);
  if (line.audience !== "all") return;
  const noted = after === undefined ? line : { ...line, after };
  if (game.model) listen(draft, game, game.model, noted, tapped);
  game.notes = villager.note(game.notes, noted, rules.view(game.state, { kind: "spectator" }));
  if (game.clock) game.clock.since = draft.now;
}

/** The first statement that is parsed has every pattern of the grammar compiled, which takes tens of milliseconds. */
export function warmParser(game: Game): void {
  hear("I was the Seer, and I saw a Werewolf in the center. Who is lying? Vote for seat 2.", speechContextOf(game, 0));
}

export function record(draft: Draft, game: Game, outcome: Outcome<unknown>, meaning: Meaning = {}): void {
  game.state = outcome.state;
  for (const statement of outcome.said ?? []) minute(draft, game, statement, meaning);
}

/** Each audience has its own limit, or the table could tell that the pack was talking. */
const isFull = ({ lines, lineBytes }: Game, audience: Audience): boolean =>
  lines[audience] >= LIMITS.linesPerGame || lineBytes[audience] >= LIMITS.lineBytesPerGame;

/** Every move, by a person or a villager, goes through here. */
export function move(
  draft: Draft,
  game: Game,
  actor: Actor,
  action: GameAction,
  villagers: Meaning = {},
): Refusal | null {
  let tidied = action;
  const facts = "facts" in action ? action.facts : undefined;
  if (facts && actor.seat !== null) {
    const context = speechContextOf(game, actor.seat);
    if (!facts.every((fact) => fitsTable(fact, context))) return refuse("bad-facts");
  }
  if ("text" in action) {
    const text = readStatement(action.text);
    if (isRefusal(text)) return text;
    tidied = { ...action, text };
  }
  const outcome = rulesOf(game).act(game.state, actor, tidied, draft.random);
  if (isRefusal(outcome)) return outcome;
  // A villager says little, and moves on to its ballot only once it has been heard, so the limit is for people.
  const isPerson = actor.by === "person" || actor.by === "moderator";
  if (isPerson && outcome.said?.some(({ audience }) => isFull(game, audience))) return refuse("too-many-lines");
  record(draft, game, outcome, { ...villagers, facts, tapped: "tapped" in action && action.tapped });
  return null;
}

/** A villager's whole knowledge. Its view is the one that a person in the seat would be sent. */
export const mindOf = ({ settings }: Match, game: Game, seat: Seat): Mind<GameView, unknown> => ({
  seat,
  view: rulesOf(game).view(game.state, { kind: "seat", seat }),
  notes: game.notes,
  whispers: rulesOf(game).audiences(game.state, { kind: "seat", seat }).includes("pack") ? game.whispers : [],
  names: namesAt(game),
  people: peopleAt(game.seats),
  persona: at(game.seats, seat).portrait,
  level: settings.level,
  aloud: settings.talk === "aloud",
});

export const decisionOf = ({ match, random }: Draft, game: Game, seat: Seat): VillagerMove[] =>
  GAMES[game.mode].villager.decide(mindOf(match, game, seat), random(`villager-${seat}`));

/** A new ballot's reason replaces that of the one that it changes. */
function keep(game: Game, reason: Reason): void {
  const others = game.reasons.filter(({ seat, round }) => seat !== reason.seat || round !== reason.round);
  game.reasons = [...others, reason].slice(-KEPT.reasons);
}

/** If one of a villager's moves is refused, it was overtaken by the one before, and so are the rest. */
export function makeMoves(
  draft: Draft,
  game: Game,
  actor: Actor & { seat: Seat },
  moves: readonly VillagerMove[],
  after?: number,
): void {
  for (const each of moves) {
    const { remarks, reason } = each;
    if (move(draft, game, actor, each, { remarks, after })) return;
    if (reason && "target" in each && each.target !== null)
      keep(game, { ...reason, seat: actor.seat, target: each.target });
  }
}

export function letVillagerAct(draft: Draft, game: Game, seat: Seat, by: "villager" | "stand-in"): void {
  makeMoves(draft, game, { by, seat }, decisionOf(draft, game, seat));
}
