import { createMemo, createSignal } from "solid-js";
import * as v from "valibot";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import type { Conflict } from "../../../../../shared/one-night/conflicts.ts";
import { type Correction, fillNotebook, type Notebook } from "../../../../../shared/one-night/notebook.ts";
import type { OneNightView } from "../../../../../shared/one-night/view.ts";
import { aCard, ROLE_NAMES, ROLES } from "../../../../../shared/roles.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { remembered } from "../../../connection/remembered.ts";
import { listOf } from "../../../language/words.ts";
import type { Seats } from "../../../village/seats.ts";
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
  correctionOf(place: Place): Correction;
  correct(place: Place, change: Correction): void;
  isOpen(): boolean;
  setOpen(open: boolean): void;
}

export function createBook(): Book {
  const { lines } = useMatch();
  const game = useGame();
  const [corrections, keep] = remembered("notebook", CorrectionsSchema, {});
  const [isOpen, setOpen] = createSignal(false);
  const correctionOf = (place: Place): Correction => corrections()[place] ?? {};
  // In a shared room a neighbor can read the page and its count of conflicts, so the seat's own night stays in My card.
  const known = (): OneNightView => (game.isAloud() ? { ...game.view(), own: null } : game.view());
  return {
    contents: createMemo(() => fillNotebook(known(), lines(), corrections())),
    correctionOf,
    correct: (place, change) => keep({ ...corrections(), [place]: { ...correctionOf(place), ...change } }),
    isOpen,
    setOpen,
  };
}

export function describeConflict(conflict: Conflict, seats: Seats): string {
  const isMe = (seat: Seat): boolean => seat === seats.mine();
  const name = (seat: Seat): string => (isMe(seat) ? "you" : seats.isolated(seat));
  switch (conflict.kind) {
    case "new-story":
      return `${name(conflict.seat)} claimed ${ROLE_NAMES[conflict.was]}, then ${ROLE_NAMES[conflict.is]}.`;
    case "not-shown":
      return `If ${name(conflict.seat)} were ${aCard(conflict.role)}, you would have been shown.`;
    case "disputed": {
      const { seat, claimed, witness, seen } = conflict;
      if (isMe(seat)) return `${name(witness)} says you were ${aCard(seen)}, but you were ${aCard(claimed)}.`;
      return isMe(witness)
        ? `${name(seat)} claims ${ROLE_NAMES[claimed]}, but you saw ${ROLE_NAMES[seen]}.`
        : `${name(seat)} claims ${ROLE_NAMES[claimed]}, but ${name(witness)} says ${ROLE_NAMES[seen]}.`;
    }
    case "two-cards": {
      const { tellers, roles, movers } = conflict;
      const [one, other] = tellers.map((teller, index) => `${ROLE_NAMES[at(roles, index)]} (${name(teller)})`);
      return movers.length > 0
        ? `If cards moved as told by ${listOf(movers.map(name))}, one card is both ${one} and ${other}.`
        : `One card cannot be both ${one} and ${other}.`;
    }
    case "too-many": {
      const places = [...conflict.seats.map(name), ...(conflict.inCenter > 0 ? ["the center"] : [])];
      return `More ${ROLE_NAMES[conflict.role]} cards than the deck holds: ${listOf(places)}.`;
    }
  }
}
