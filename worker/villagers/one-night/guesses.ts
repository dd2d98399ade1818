// Where the cards probably lay, without playing a night. Guesses change how fast the sampler gets about, not where it ends.
import type { Place } from "../../../shared/one-night/choices.ts";
import { type Card, cardOf, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { clashesOf, isOnWolvesSide, namesPartner } from "./clashes.ts";
import type { Credence } from "./credence.ts";
import { cardNamed, detailsOf, playedIn, type Story, shapesFor } from "./story.ts";

/** Roughly how often a seat's night hands it a guilty card, and how often a card that it names is there. */
const TURNS_GUILTY = 0.07;
const CARD_IS_RIGHT = 0.45;
/** How much likelier a card is to lie where the thinker found it, and where another seat says that it did. */
const FOUND = { own: 50, told: 3 };
/** What is left of the chance that a story is true, if it goes against the thinker's own night. */
const REFUTED = 0.01;

/** Where a story puts cards besides its teller's: true if it has this one here, and false if it rules that out. */
function placingsIn(story: Story, players: number): (card: Card, place: Place) => boolean | undefined {
  const played = playedIn(story);
  const meets = played !== undefined && shapesFor(played).some((shape) => shape.includes("partner"));
  const seesWolves = isOnWolvesSide(story);
  const center = detailsOf(story, "center");
  const named = Array.from({ length: players }, (_, seat) => cardNamed(story, seat));
  return (card, place) => {
    if (place >= players)
      return center.some((seen) => seen.role === card.name && seen.card === place - players) || undefined;
    if (named[place] === card.name) return true;
    return meets && (seesWolves ? card.isWolf : card.name === played) ? namesPartner(story, place) : undefined;
  };
}

/** Roughly the chance of a seat's words if it was dealt this card. `room` is what is left of their being true. */
function chanceWith(card: Card, { accounts, certain, slip }: Credence, room: number): number {
  const account = accounts.find(({ story }) => (story.role ?? card.name) === card.name);
  if (certain) return account ? 1 : 0;
  const lies = card.team === "village" ? slip + (card.act ? TURNS_GUILTY : 0) : 1;
  if (!account) return lies;
  const cards = account.story.details.filter((detail) => "role" in detail).length;
  return lies + room * account.candor * account.choices * CARD_IS_RIGHT ** cards;
}

/** By place and then by index in the deck: roughly how well that card suits all that was said. */
export function guessesFor(deck: readonly OneNightRole[], credences: readonly Credence[]): Float64Array {
  const stories = credences.map(({ accounts }) => accounts[0]?.story);
  const thinker = credences.findIndex(({ certain }) => certain);
  // A contest for a card needs no discount, since a deal can only give it to one of them.
  const isRefuted = (seat: Seat): boolean =>
    seat !== thinker &&
    clashesOf(seat, thinker, { deck, stories, speaker: thinker }).some(
      ({ key }) => key !== "myCard" && key !== "crowded",
    );
  const rooms = stories.map((_, seat) => (isRefuted(seat) ? REFUTED : 1));
  const placings = stories.map((story) => story && placingsIn(story, stories.length));

  const guess = (card: Card, place: Place): number => {
    const credence = credences[place];
    let chance = credence ? chanceWith(card, credence, at(rooms, place)) : 1;
    placings.forEach((placing, teller) => {
      const isThere = teller === place ? undefined : placing?.(card, place);
      if (teller === thinker && isThere !== undefined) chance *= isThere ? FOUND.own : 1 / FOUND.own;
      else if (isThere && rooms[teller] === 1) chance *= FOUND.told;
    });
    return chance;
  };
  const cards = deck.map(cardOf);
  return Float64Array.from(cards.flatMap((_, place) => cards.map((card) => guess(card, place))));
}
