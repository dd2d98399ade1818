import { createMemo, createSignal } from "solid-js";
import * as v from "valibot";
import type { Place } from "../../../../../shared/one-night/choices.ts";
import type { Conflict } from "../../../../../shared/one-night/conflicts.ts";
import { type Correction, fillNotebook, type Notebook } from "../../../../../shared/one-night/notebook.ts";
import type { OneNightView } from "../../../../../shared/one-night/view.ts";
import { ROLES } from "../../../../../shared/roles.ts";
import type { Seat } from "../../../../../shared/seats.ts";
import { useMatch } from "../../../connection/match.ts";
import { remembered } from "../../../connection/remembered.ts";
import { listOf, t } from "../../../language/words.ts";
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
  const nameOf = (seat: Seat): string =>
    isMe(seat) ? t("you [in brackets, or in a list of players]") : seats.isolated(seat);
  const name = "seat" in conflict ? nameOf(conflict.seat) : "";
  switch (conflict.kind) {
    case "new-story": {
      const { seat, was, is } = conflict;
      return isMe(seat)
        ? t("You claimed {was, card}, then {is, card}.", { was, is })
        : t("{name} claimed {was, card}, then {is, card}.", { name, was, is });
    }
    case "not-shown":
      return t("If {name} were {role, card, a}, you would have been shown.", { name, role: conflict.role });
    case "disputed": {
      const { seat, claimed, seen } = conflict;
      const witness = nameOf(conflict.witness);
      if (isMe(seat))
        return t("{witness} says you were {seen, card, a}, but you were {claimed, card, a}.", {
          witness,
          seen,
          claimed,
        });
      return isMe(conflict.witness)
        ? t("{name} claims {claimed, card}, but you saw {seen, card}.", { name, claimed, seen })
        : t("{name} claims {claimed, card}, but {witness} says {seen, card}.", { name, claimed, witness, seen });
    }
    case "two-cards": {
      const { tellers, roles, movers } = conflict;
      const told = (side: 0 | 1): string => {
        const [role, name] = [roles[side], nameOf(tellers[side])];
        return role === "wolf"
          ? t("a wolf ({name}) [of any kind]", { name })
          : t("{role, card} ({name})", { role, name });
      };
      const [one, other, names] = [told(0), told(1), listOf(movers.map(nameOf))];
      return names
        ? t(
            "If {names} told the truth, one card is both {one} and {other}. [names: one or more; one, other: “Seer (Ada)”]",
            { names, one, other },
          )
        : t("One card cannot be both {one} and {other}. [one, other: “Seer (Ada)”]", { one, other });
    }
    case "too-many": {
      const center = conflict.inCenter > 0 ? [t("the center [in a list of players]")] : [];
      const names = listOf([...conflict.seats.map(nameOf), ...center]);
      return t("More {role, card} cards than the deck holds: {names}.", { role: conflict.role, names });
    }
  }
}
