import { createMemo, createSignal } from "solid-js";
import * as v from "valibot";
import type { Conflict } from "../../../../../shared/one-night/conflicts.ts";
import { type Correction, fillNotebook, type Notebook } from "../../../../../shared/one-night/notebook.ts";
import { aCard, pluralOf, ROLE_NAMES, ROLES } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { remembered } from "../../../connection/remembered.ts";
import type { Seats } from "../../../village/seats.ts";
import { listOf } from "../../../village/sentences.ts";
import { useGame } from "../game.ts";

const CardNoteSchema = v.optional(v.picklist([...ROLES, "none"]));
const CorrectionsSchema = v.record(
  v.string(),
  v.object({
    dealt: CardNoteSchema,
    swap: v.optional(v.union([v.number(), v.literal("none")])),
    final: CardNoteSchema,
  }),
);

/** The Notebook of this game. It never leaves the device. */
export interface Book {
  contents(): Notebook;
  correctionOf(seat: Seat): Correction;
  correct(seat: Seat, change: Correction): void;
  isOpen(): boolean;
  setOpen(open: boolean): void;
}

export function createBook(): Book {
  const { lines } = useMatch();
  const game = useGame();
  const [corrections, keep] = remembered("notebook", CorrectionsSchema, {});
  const [isOpen, setOpen] = createSignal(false);
  const correctionOf = (seat: Seat): Correction => corrections()[seat] ?? {};
  return {
    contents: createMemo(() => fillNotebook(game.view(), lines(), corrections())),
    correctionOf,
    correct: (seat, change) => keep({ ...corrections(), [seat]: { ...correctionOf(seat), ...change } }),
    isOpen,
    setOpen,
  };
}

const COUNTS = ["No", "One", "Two", "Three", "Four", "Five", "Six", "Seven"];

export function describeConflict(conflict: Conflict, seats: Seats): string {
  const name = (seat: Seat): string => (seat === seats.mine() ? "you" : seats.isolated(seat));
  if (conflict.kind === "new-story") {
    return `${name(conflict.seat)} claimed ${ROLE_NAMES[conflict.was]}, then ${ROLE_NAMES[conflict.is]}.`;
  }
  if (conflict.kind === "disputed") {
    const { seat, claimed, witness, seen } = conflict;
    if (seat === seats.mine()) return `${name(witness)} says you were ${aCard(seen)}, but you were ${aCard(claimed)}.`;
    const doubt = witness === seats.mine() ? "you saw" : `${name(witness)} says`;
    return `${name(seat)} claims ${ROLE_NAMES[claimed]}, but ${doubt} ${ROLE_NAMES[seen]}.`;
  }
  const count = conflict.seats.length + conflict.inCenter;
  const places = [...conflict.seats.map(name), ...(conflict.inCenter > 0 ? ["the center"] : [])];
  const cards = count === 1 ? `${ROLE_NAMES[conflict.role]}, in a deck with none` : pluralOf(conflict.role);
  return `${COUNTS[count] ?? count} ${cards}: ${listOf(places)}.`;
}
