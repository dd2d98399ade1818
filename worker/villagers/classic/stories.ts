import type { Fact } from "../../../shared/claims/facts.ts";
import { sideOf } from "../../../shared/classic/deck.ts";
import { countAt } from "../../../shared/classic/history.ts";
import type { ClassicView } from "../../../shared/classic/view.ts";
import type { Role } from "../../../shared/roles.ts";
import { type Seat, seatsOf } from "../../../shared/seats.ts";

/** The part of a view that everyone shares and that beliefs rest on. */
export type Square = Pick<ClassicView, "deck" | "styles" | "living" | "deaths" | "days" | "ballots">;

/** A story taken back: a card, or with `was` null a finding. */
export interface Change {
  was: Role | null;
  day: number;
  /** How many times this seat has changed its story. */
  times: number;
}

/** What one seat has said of itself and of others, over the whole game. Any of it may be a lie. */
export interface Story {
  role: Role | null;
  /** The last day on which they spoke as the Seer. */
  told: number;
  /** Whom they say they looked at, by what they say they found. */
  wolves: Seat[];
  cleared: Seat[];
  /** The latest few of each. */
  accused: Seat[];
  trusted: Seat[];
  /** They have yet to say a word. */
  mute?: boolean;
  /** The latest change. */
  change?: Change;
  /** They claimed their card only once the ballots were against them. */
  cornered?: boolean;
  /** They have spoken, without claiming the Seer's card, while another's claim to it stood. */
  satBy?: boolean;
  /** Their latest stance was to trust someone, not to accuse. */
  trusting?: boolean;
}

export const UNTOLD: Story = { role: null, told: 0, wolves: [], cleared: [], accused: [], trusted: [], mute: true };

const STANCES_KEPT = 3;
const CORNERED_AT = 2;

const without = (seats: readonly Seat[], seat: Seat): Seat[] => seats.filter((other) => other !== seat);
const withLast = (seats: readonly Seat[], seat: Seat): Seat[] => [...without(seats, seat), seat];

function withFact(story: Story, fact: Fact, day: number): Story {
  const { wolves, cleared, accused, trusted } = story;
  switch (fact.kind) {
    case "dealt":
    case "now":
      if (fact.role === "seer") return { ...story, role: "seer", told: day };
      return { ...story, role: fact.role, wolves: [], cleared: [] };
    case "protected":
      return { ...story, role: story.role === "seer" ? "seer" : "doctor" };
    case "saw": {
      const seer = { ...story, role: "seer" as const, told: day };
      return fact.role === "werewolf"
        ? { ...seer, wolves: withLast(wolves, fact.seat), cleared: without(cleared, fact.seat) }
        : { ...seer, wolves: without(wolves, fact.seat), cleared: withLast(cleared, fact.seat) };
    }
    case "accuses": {
      const latest = withLast(accused, fact.seat).slice(-STANCES_KEPT);
      return { ...story, accused: latest, trusted: without(trusted, fact.seat), trusting: false };
    }
    case "trusts": {
      const latest = withLast(trusted, fact.seat).slice(-STANCES_KEPT);
      return { ...story, trusted: latest, accused: without(accused, fact.seat), trusting: true };
    }
    default:
      return story;
  }
}

/** Anyone can say what a card on the table shows, so such a finding is no finding. */
function repeatsShownCard(fact: Fact, { deaths }: Square): boolean {
  if (fact.kind !== "saw") return false;
  return deaths.some(
    ({ seat, card }) => seat === fact.seat && (sideOf(card) === "wolves") === (fact.role === "werewolf"),
  );
}

/** A seat's story after one more line of its own. */
export function retold(old: Story, seat: Seat, facts: readonly Fact[], day: number, square: Square): Story {
  const { mute: _, ...spoken } = old;
  const story = facts
    .filter((fact) => !repeatsShownCard(fact, square))
    .reduce((so: Story, fact) => withFact(so, fact, day), spoken);
  const change = (was: Role | null): Change => ({ was, day, times: (old.change?.times ?? 0) + 1 });
  if (story.role !== old.role) {
    const cornered = countAt(square.ballots, seat) >= CORNERED_AT;
    return { ...story, ...(cornered && { cornered }), ...(old.role && { change: change(old.role) }) };
  }
  const flipped =
    story.wolves.some((other) => old.cleared.includes(other)) ||
    story.cleared.some((other) => old.wolves.includes(other));
  return flipped ? { ...story, change: change(null) } : story;
}

/**
 * What a seat's changes of story cost it, in log odds of being a wolf. A Seer or a Doctor has a reason to pass for a
 * Villager at first, so giving up that one claim costs less.
 */
export function costOfChange({ change, role }: Story): number {
  if (!change) return 0;
  const unmasks = change.times === 1 && change.was === "villager" && role !== "werewolf";
  return unmasks ? 0.7 : Math.min(4, 1 + change.times);
}

export const claimants = (stories: readonly Story[], role: Role): Seat[] =>
  seatsOf(stories.length).filter((seat) => stories[seat]?.role === role);

export const livingClaimants = (stories: readonly Story[], role: Role, { living }: Square): Seat[] =>
  claimants(stories, role).filter((seat) => living.includes(seat));

/** How many copies of a card have yet to be shown. */
export const copiesLeft = (role: Role, { deck, deaths }: Square): number =>
  deck.filter((card) => card.role === role).length - deaths.filter(({ card }) => card.role === role).length;

/** Whether more living players claim a card than there are copies of it left. */
export const isContested = (stories: readonly Story[], role: Role, square: Square): boolean =>
  livingClaimants(stories, role, square).length > copiesLeft(role, square);

/** The one claim to be the Seer that no other claim and no shown card contradicts, if there is one. */
export function trustedSeer(stories: readonly Story[], square: Square): Seat | null {
  const shown = square.deaths.find(({ card }) => card.role === "seer");
  const [only = null, rival] = livingClaimants(stories, "seer", square);
  return shown?.seat ?? (rival === undefined ? only : null);
}

/** One day's silence is nothing, since a village does not repeat itself. After that, it is noticed. */
export const isTooQuiet = ({ mute }: Story, day: number): boolean => mute === true && day > 1;
