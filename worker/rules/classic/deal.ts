import { deckFor } from "../../../shared/classic/deck.ts";
import type { ClassicOptions } from "../../../shared/classic/options.ts";
import { HUNTING_STYLES, type HuntingStyle } from "../../../shared/modes.ts";
import { type Random, type Streams, shuffle } from "../../../shared/random.ts";
import { at, seatsOf } from "../../../shared/seats.ts";
import type { Company } from "../rule-set.ts";
import { moveOn } from "./cycle.ts";
import { type ClassicState, emptyNight, isDeserted, livingPeople } from "./state.ts";

/** A mixed village has as many of one style as of the other, whichever seats the people have. */
function drawStyles({ huntingStyle }: ClassicOptions, { players, people }: Company, random: Random): HuntingStyle[] {
  const seats = seatsOf(players);
  if (huntingStyle !== "mixed") return seats.map(() => huntingStyle);
  const villagers = seats.filter((seat) => !people.includes(seat));
  const order = [...shuffle(random, villagers), ...people];
  return seats.map((seat) => at(HUNTING_STYLES, order.indexOf(seat) % HUNTING_STYLES.length));
}

export function deal(options: ClassicOptions, company: Company, random: Streams): ClassicState {
  const { players, people, phoneless, moderated } = company;
  const deck = deckFor(players, options);
  return {
    options,
    deck,
    cards: shuffle(random("deal"), deck),
    styles: drawStyles(options, company, random("public")),
    people,
    phoneless,
    owned: people,
    moderated,
    undo: [],
    solo: people.length === 1 && !moderated ? at(people, 0) : null,
    turn: 0,
    phase: { kind: "cards", entered: [] },
    day: 0,
    living: seatsOf(players),
    deaths: [],
    hunters: [],
    days: [],
    night: emptyNight(0),
    nights: [],
    strikes: [],
    learned: deck.map(() => []),
    read: deck.map(() => 0),
    stirred: false,
    sequel: null,
    watching: [],
  };
}

/** Whether a change of company has left the game waiting for something that will never come. */
function waitsInVain(before: ClassicState, after: ClassicState): boolean {
  const { phase } = after;
  // Every card has been seen, and the moderator has left without saying Next.
  if (phase.kind === "cards") return !after.moderated && phase.entered.length === after.cards.length;
  if (phase.kind !== "still") return false;
  // No person is left to answer, or one came back to a living seat and the question put to the dead no longer arises.
  return after.people.length === 0 || (isDeserted(before) && livingPeople(after).length > 0);
}

/** Whether the game is played alone is fixed at the deal, whoever comes and goes. */
export function recast(before: ClassicState, { people, phoneless, moderated }: Company, random: Streams): ClassicState {
  const cast = { ...before, people, phoneless, moderated, owned: [...new Set([...before.owned, ...people])] };
  const state = livingPeople(cast).length > 0 ? { ...cast, sequel: null } : cast;
  return waitsInVain(before, state) ? moveOn(state, random) : state;
}
