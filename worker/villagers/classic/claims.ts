import { countAt, majorityOf } from "../../../shared/classic/history.ts";
import type { Level } from "../../../shared/modes.ts";
import { type Random, shuffle } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { traitsOf } from "../speech/traits.ts";
import { wolvesLeft } from "./belief.ts";
import type { ClassicMind } from "./notes.ts";
import { findingsOf, isLastChance, type Outlook, packmatesOf } from "./outlook.ts";
import { copiesLeft, livingClaimants } from "./stories.ts";

/** A card to lay claim to, true or not. A Seer's comes with findings that the table has not heard yet. */
export interface Claim {
  role: "seer" | "doctor" | "hunter";
  again: boolean;
  /** It is made with the rope near. */
  cornered: boolean;
  /** Someone who has claimed it first. */
  rival: Seat | null;
  wolves: Seat[];
  cleared: Seat[];
}

/** How often a wolf dares to claim the Seer's card: when a Seer names it, when the rope is near, and unprovoked. */
const DARING: Record<Level, { named: number; cornered: number; unprovoked: number }> = {
  easy: { named: 0.25, cornered: 0.1, unprovoked: 0 },
  normal: { named: 0.5, cornered: 0.35, unprovoked: 0.1 },
  sharp: { named: 0.6, cornered: 0.5, unprovoked: 0.35 },
};
/** A Seer with no wolf to name comes out once this share of the living is known to be honest. */
const WORTH_TELLING: Record<Level, number> = { easy: 1, normal: 0.5, sharp: 0.4 };
/** Personas this bold own up to a Villager's card when asked. The meeker ones keep quiet, and so cover for the Seer. */
const FORTHCOMING = 0.3;
const MOST_CLEARED = 4;

/** A number in [0, 1) that is fixed for one villager on one day. A cue has no random source, yet must not waver. */
function nerveOf({ seat, persona, view }: ClassicMind): number {
  const history = view.deaths.reduce((sum, death) => sum * 3 + death.seat, view.day);
  return ((persona * 23 + seat * 7 + (history % 1009) * 13) * 0.618034) % 1;
}

function isCornered({ view, seat }: ClassicMind): boolean {
  return countAt(view.ballots, seat) >= Math.max(2, majorityOf(view.living.length) - 2);
}

const rivalsOf = ({ notes, view, seat }: ClassicMind, role: Claim["role"] = "seer"): Seat[] =>
  livingClaimants(notes.stories, role, view).filter((other) => other !== seat);

/** Whether others claim every copy of a card that this seat holds itself. */
const isUsurped = (mind: ClassicMind, role: Claim["role"]): boolean =>
  rivalsOf(mind, role).length >= copiesLeft(role, mind.view);

/** Whether it would say "a Villager" if asked. A card with a power says nothing, so that it need take nothing back. */
export function admitsVillager({ view, persona }: ClassicMind): boolean {
  const role = view.own?.card.role;
  return (role === "villager" || role === "werewolf") && traitsOf(persona).boldness >= FORTHCOMING;
}

function seerComesOut(mind: ClassicMind): boolean {
  const { living } = mind.view;
  const alive = (seats: Seat[]): number => seats.filter((seat) => living.includes(seat)).length;
  if (alive(findingsOf(mind, true)) > 0 || rivalsOf(mind).length > 0 || isCornered(mind)) return true;
  const cleared = alive(findingsOf(mind, false));
  return cleared > 0 && (isLastChance(mind) || (cleared + 1) / living.length >= WORTH_TELLING[mind.level]);
}

function wolfComesOut(mind: ClassicMind): boolean {
  const { notes, view, seat, level } = mind;
  if (view.deaths.some(({ card }) => card.role === "seer")) return false;
  if (packmatesOf(mind).some((mate) => at(notes.stories, mate).role === "seer")) return false;
  const daring = DARING[level];
  const rivals = rivalsOf(mind).map((rival) => at(notes.stories, rival));
  if (rivals.some(({ cleared }) => cleared.includes(seat))) return false;
  if (rivals.some(({ wolves }) => wolves.includes(seat))) return nerveOf(mind) < daring.named;
  if (isCornered(mind)) return nerveOf(mind) < daring.cornered;
  return isLastChance(mind) && nerveOf(mind) < daring.unprovoked;
}

/** The card that this villager would claim now, if any. It is asked for every cue, so it weighs no beliefs. */
export function cardToClaim(mind: ClassicMind): Claim["role"] | null {
  const { notes, view, seat } = mind;
  const role = view.own?.card.role;
  const story = at(notes.stories, seat);
  if (role === "doctor" || role === "hunter") {
    return story.role !== role && (isCornered(mind) || isUsurped(mind, role)) ? role : null;
  }
  if (role !== "seer" && role !== "werewolf") return null;
  if (story.role === "seer") {
    const exposed = view.deaths.some(({ card }) => card.role === "seer");
    return story.told < view.day && !exposed ? "seer" : null;
  }
  return (role === "seer" ? seerComesOut(mind) : wolfComesOut(mind)) ? "seer" : null;
}

/** As many findings as a real Seer might have to show, naming no more wolves than there can be. */
function invent(mind: ClassicMind, outlook: Outlook, random: Random): { wolves: Seat[]; cleared: Seat[] } {
  const { notes, view, seat } = mind;
  const story = at(notes.stories, seat);
  const pack = packmatesOf(mind);
  const rivals = rivalsOf(mind);
  const unseen = outlook.wanted.filter((other) => ![...story.wolves, ...story.cleared].includes(other));
  const accused = new Set([...rivals, ...story.wolves.filter((other) => view.living.includes(other))]);
  const framed = unseen.find(
    (other) => !pack.includes(other) && (accused.size < wolvesLeft(view) || accused.has(other)),
  );
  const wolves = framed !== undefined && (isLastChance(mind) || random() < 0.4) ? [framed] : [];
  const looks = story.role === "seer" ? 1 : Math.ceil(view.day * 0.7);
  const others = unseen.filter((other) => !wolves.includes(other) && !rivals.includes(other));
  return { wolves, cleared: shuffle(random, others).slice(0, looks - wolves.length) };
}

export function claimOf(mind: ClassicMind, outlook: Outlook, random: Random): Claim | null {
  const role = cardToClaim(mind);
  if (!role) return null;
  const rival = isUsurped(mind, role) ? (rivalsOf(mind, role)[0] ?? null) : null;
  const cornered = isCornered(mind);
  if (role !== "seer") return { role, again: false, cornered, rival, wolves: [], cleared: [] };
  const { notes, view, seat } = mind;
  const story = at(notes.stories, seat);
  const untold = (seats: Seat[], told: Seat[]): Seat[] =>
    [...new Set(seats)].filter((other) => view.living.includes(other) && !told.includes(other));
  const { wolves, cleared } =
    view.own?.card.role === "seer"
      ? {
          wolves: untold(findingsOf(mind, true), story.wolves),
          // To clear a rival would only make this claim look like the lie.
          cleared: untold(findingsOf(mind, false), [...story.cleared, ...rivalsOf(mind)]),
        }
      : invent(mind, outlook, random);
  return { role, again: story.role === "seer", cornered, rival, wolves, cleared: cleared.slice(-MOST_CLEARED) };
}
