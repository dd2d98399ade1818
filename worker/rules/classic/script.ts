import { isSameCard, NIGHT_ORDER, type WakingRole } from "../../../shared/classic/deck.ts";
import type { NightStep } from "../../../shared/classic/view.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { doctor } from "./roles/doctor.ts";
import { seer } from "./roles/seer.ts";
import { werewolf } from "./roles/werewolf.ts";
import { type ClassicState, isAlive, type NightRole, unread } from "./state.ts";

const NIGHT_ROLES: Record<WakingRole, NightRole> = { werewolf, doctor, seer };
const PRINTED_STEPS: readonly NightStep[] = [{ role: "dusk" }, ...NIGHT_ORDER.map((role) => ({ role }))];

/** Every step that a night could have. Write-ins that are alike share one. */
function scriptOf({ options }: ClassicState): readonly NightStep[] {
  const writeIns = options.blanks.filter((card) => card.role === "write-in");
  if (writeIns.length === 0) return PRINTED_STEPS;
  return [...PRINTED_STEPS, ...writeIns.filter((card) => writeIns.find((first) => isSameCard(first, card)) === card)];
}

export const stepOf = (state: ClassicState): NightStep | null =>
  state.phase.kind === "night" ? at(scriptOf(state), state.phase.step) : null;

/**
 * The place of the next step that is called, or null if dawn comes next. A card is called until every copy of it has
 * been shown, which anyone can tell. Without a moderator a write-in keeps its side and does nothing.
 */
export function stepAfter(state: ClassicState, place: number): number | null {
  const isCalled = (step: NightStep): boolean =>
    (state.moderated || step.role !== "write-in") &&
    state.living.some((seat) => isSameCard(step, at(state.cards, seat)));
  const next = scriptOf(state).findIndex((step, index) => index > place && isCalled(step));
  return next < 0 ? null : next;
}

export function isAwake(state: ClassicState, seat: Seat): boolean {
  const step = stepOf(state);
  return step !== null && isSameCard(step, at(state.cards, seat)) && isAlive(state, seat);
}

/** The role that this seat is awake to play, if the rules know how it goes. */
export function wakingRole(state: ClassicState, seat: Seat): NightRole | null {
  const role = NIGHT_ORDER.find((each) => each === at(state.cards, seat).role);
  return role && isAwake(state, seat) ? NIGHT_ROLES[role] : null;
}

/** Whether this seat still has something to choose or to read in this step. */
export function isBusy(state: ClassicState, seat: Seat): boolean {
  const role = wakingRole(state, seat);
  return role !== null && (!role.isDone(state, seat) || unread(state, seat) > 0);
}

export const waitsForSolo = (state: ClassicState): boolean => state.solo !== null && isBusy(state, state.solo);
