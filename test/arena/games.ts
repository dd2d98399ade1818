// The arena's files count seats and center cards from 1.
import * as v from "valibot";
import type { Choice } from "../../shared/one-night/actions.ts";
import { type Deed, picksOf } from "../../shared/one-night/choices.ts";
import { ONE_NIGHT_ROLES, type OneNightRole } from "../../shared/one-night/roles/index.ts";
import { answersIn, playNight } from "../../shared/one-night/trace.ts";
import { verdict } from "../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../shared/one-night/view.ts";
import type { Seat } from "../../shared/seats.ts";

export const Cards = v.array(v.picklist(ONE_NIGHT_ROLES));

const AT_A_SEAT = ["copy", "check", "rob", "give"] as const;

/** Read as counting from 1, and handed on counting from 0. */
export const Place = v.pipe(
  v.number(),
  v.integer(),
  v.minValue(1),
  v.transform((place) => place - 1),
);

/** One entry may answer two questions: a Witch's holds her peek and her gift. */
export const NightEntry = v.pipe(
  v.object({
    seat: Place,
    peek: v.optional(v.array(Place)),
    swap: v.optional(v.strictTuple([Place, Place])),
    drink: v.optional(Place),
    ...v.entriesFromList(AT_A_SEAT, v.optional(Place)),
  }),
  v.transform(({ seat, peek, swap, drink, ...rest }): Deed[] => {
    const choices = [
      peek && { kind: "peek", cards: peek },
      swap && { kind: "swap", seats: swap },
      drink !== undefined && { kind: "drink", card: drink },
      ...AT_A_SEAT.map((kind) => rest[kind] !== undefined && { kind, seat: rest[kind] }),
    ];
    return choices.filter(Boolean).map((choice) => ({ seat, choice: choice as Choice }));
  }),
);

export const fromOne = (places: readonly number[]): number[] => places.map((place) => place + 1);

/** A night's deeds as entries, in the order of the night. A seat that did nothing has none. */
export function writeNight(game: OneNightResult): object[] {
  const entries: Record<string, unknown>[] = [];
  const answer = answersIn(game.deeds);
  playNight(game, (seat, question) => {
    const choice = answer(seat, question)!;
    const picks = fromOne(picksOf(choice));
    const field = { [choice.kind]: choice.kind === "peek" || choice.kind === "swap" ? picks : picks[0] };
    if (choice.kind === "give") Object.assign(entries.at(-1)!, field);
    else if (choice.kind !== "nothing") entries.push({ seat: seat + 1, ...field });
    return choice;
  });
  return entries;
}

export function writeEnding(final: OneNightRole[], roles: OneNightRole[], votes: Seat[]): object {
  const { eliminated, winner, winners } = verdict(roles, votes);
  return { final, eliminated: fromOne(eliminated), winner, winners: fromOne(winners) };
}
