// The moderator's Back. It undoes only what the moderator did: going back a step erases nobody's move, and an entry is
// left alone once its player has changed it. Undoing an entry starts no new turn, so sleepers are sent nothing.
import { countAt, majorityOf, type Pointer, targetOf } from "../../../shared/classic/history.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { withToday } from "./day.ts";
import { packOf } from "./roles/werewolf.ts";
import { type Change, type ClassicState, enterPhase, repoint, type Today, type Undo } from "./state.ts";

type Choice = Extract<Undo, { kind: "choice" }>;

/** More than a night has steps and entries, and small enough to store with every event. */
const MOST_KEPT = 24;

export const pushUndo = (state: ClassicState, undo: Undo): ClassicState => ({
  ...state,
  undo: [...state.undo, undo].slice(-MOST_KEPT),
});

function pointersOf({ phase, night }: ClassicState, type: Choice["type"]): Pointer[] {
  if (type === "vote") return phase.kind === "day" ? phase.today.ballots : [];
  return { kill: night.picks, protect: night.protections, look: night.looks }[type];
}

/** Notes what the moderator has just entered for players, unless it has ended the phase. */
export function noteChoice(before: ClassicState, after: ClassicState, type: Choice["type"]): ClassicState {
  const changeOf = (seat: Seat): Change => ({
    seat,
    from: targetOf(pointersOf(before, type), seat),
    to: targetOf(pointersOf(after, type), seat),
  });
  const changes = before.living.map(changeOf).filter(({ from, to }) => from !== to);
  const [first] = changes;
  if (!first || after.turn !== before.turn) return after;
  // A Seer's phone shows the answer at once, and taking the look back would give them a second.
  if (type === "look" && !before.phoneless.includes(first.seat)) return after;
  // AI packmates are about to follow the pick, and must not be left pointing at a slip.
  const followers = type === "kill" ? packOf(before).filter((seat) => !before.people.includes(seat)) : [];
  const followed = followers.map((seat) => ({ ...changeOf(seat), to: first.to })).filter(({ from, to }) => from !== to);
  return pushUndo(after, { kind: "choice", type, changes: [...changes, ...followed] });
}

/** Notes a Next that led to a night step. By then the Seer has been shown the thumb, so a look stands. */
export function noteStep({ phase, undo }: ClassicState, after: ClassicState): ClassicState {
  if (after.phase.kind !== "night" || (phase.kind !== "cards" && phase.kind !== "night")) return after;
  const kept = undo.filter((each) => each.kind !== "choice" || each.type !== "look");
  return pushUndo({ ...after, undo: kept }, { kind: "step", phase });
}

const unchangedIn = (state: ClassicState, { type, changes }: Choice): Change[] =>
  changes.filter(({ seat, to }) => targetOf(pointersOf(state, type), seat) === to);

const lastIndex = (state: ClassicState): number =>
  state.undo.findLastIndex((undo) => undo.kind !== "choice" || unchangedIn(state, undo).length > 0);

/** What Back would undo now. */
export const nextUndo = (state: ClassicState): Undo | undefined => state.undo[lastIndex(state)];

/** Back never lynches: a hand whose return would make a majority stays down. */
function restoreBallots(today: Today, changes: readonly Change[], living: number): Today {
  const ballots = changes.reduce((so, { seat, from }) => {
    const carries = from !== null && countAt(so, from) + 1 >= majorityOf(living);
    return repoint(so, seat, carries ? null : from);
  }, today.ballots);
  const firstBallots = today.firstBallots.filter(
    (first) => !changes.some(({ seat, from, to }) => seat === first.seat && from === null && to === first.target),
  );
  return { ...today, ballots, firstBallots };
}

function restoreChoice(state: ClassicState, choice: Choice): ClassicState {
  const { phase, night } = state;
  const changes = unchangedIn(state, choice);
  if (phase.kind === "day") return withToday(state, restoreBallots(phase.today, changes, state.living.length));
  if (choice.type === "look") {
    const { seat } = at(changes, 0);
    const learned = state.learned.with(seat, at(state.learned, seat).slice(0, -1));
    const read = state.read.with(seat, Math.min(at(state.read, seat), at(learned, seat).length));
    return { ...state, learned, read, night: { ...night, looks: night.looks.filter((look) => look.seat !== seat) } };
  }
  const restored = changes.reduce((so, { seat, from }) => repoint(so, seat, from), pointersOf(state, choice.type));
  return {
    ...state,
    night: choice.type === "kill" ? { ...night, picks: restored } : { ...night, protections: restored },
  };
}

/** Null if there is nothing to undo. */
export function goBack(state: ClassicState): ClassicState | null {
  const last = nextUndo(state);
  if (!last) return null;
  const undo = state.undo.slice(0, lastIndex(state));
  switch (last.kind) {
    case "step": {
      const day = last.phase.kind === "cards" ? 0 : state.day;
      return { ...enterPhase(state, { ...last.phase, again: true }), day, undo };
    }
    case "choice":
      return { ...restoreChoice(state, last), undo };
    case "marks":
      return { ...state, night: { ...state.night, marks: last.marks, rulings: last.rulings }, undo };
  }
}
