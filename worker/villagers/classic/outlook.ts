import { countAt, majorityOf } from "../../../shared/classic/history.ts";
import type { HuntingStyle, Level } from "../../../shared/modes.ts";
import type { Random } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { type Lens, suspicions, wolvesLeft } from "./belief.ts";
import { type ClassicMind, isPerson, talkOf } from "./notes.ts";

/**
 * `insight` is how much is read into ballots and conduct, and `whim` how far chance sways a choice. `loyalty` is how
 * unwilling a wolf is to go after a packmate: a sharp one knows that the village watches for just that.
 */
const WITS: Record<Level, { insight: number; whim: number; loyalty: number }> = {
  easy: { insight: 0.2, whim: 2.2, loyalty: 2 },
  normal: { insight: 0.6, whim: 0.8, loyalty: 0.5 },
  sharp: { insight: 1, whim: 0.25, loyalty: 0.05 },
};

/** How far a style is swayed by the ballots already cast, and by each accusation in the air. */
const SWAY: Record<HuntingStyle, { mob: number; talk: number }> = {
  detective: { mob: 0.2, talk: 0.03 },
  avenger: { mob: 2.2, talk: 0.15 },
};
/** A person's word counts for this many villagers'. */
const PERSON_WEIGHT = 2.5;
const MOST_ACCUSERS = 4;
/** A villager stands by whom it has accused, firmly enough that a whim does not undo it. */
const CONSISTENCY = { least: 0.2, perWhim: 0.6 };
/** Nobody came to play in order to be hanged on the first morning for a hunch. Real evidence outweighs this. */
const FIRST_DAY_COURTESY = 0.5;
/** The pack closes ranks when one more wrong lynching would win, but never around a packmate who looks this lost. */
const CLOSED_RANKS = 1.2;
const LOST_AT = 0.75;

export const styleOf = ({ view, seat }: ClassicMind): HuntingStyle => view.styles[seat] ?? "detective";

export const packmatesOf = ({ view }: ClassicMind): Seat[] =>
  view.own?.learned.flatMap((news) => (news.kind === "pack" ? news.seats : [])) ?? [];

/** A wolf-side write-in never meets the pack, so it shields whoever looks like a wolf and goes after the rest. */
const isFriendOfThePack = ({ view }: ClassicMind): boolean =>
  view.own?.card.role === "write-in" && view.own.card.side === "wolves";

/** Whom this seat really looked at, and found to be a wolf or not. */
export const findingsOf = ({ view }: ClassicMind, wolf: boolean): Seat[] =>
  view.own?.learned.flatMap((news) => (news.kind === "saw" && news.wolf === wolf ? [news.seat] : [])) ?? [];

/** Whether one more wrong lynching, and the night after it, would lose the village the game. */
export const isLastChance = ({ view }: ClassicMind): boolean => view.living.length - 2 <= 2 * wolvesLeft(view);

/** A wolf reasons as the player that it pretends to be, so that its words and ballots hang together. */
function lensOf(mind: ClassicMind): Lens {
  const { seat, notes, view, level, aloud } = mind;
  const story = at(notes.stories, seat);
  const isSeer = view.own?.card.role === "seer";
  return {
    innocent: [seat, ...(isSeer ? findingsOf(mind, false) : story.cleared)],
    guilty: isSeer ? findingsOf(mind, true) : story.wolves,
    seer: isSeer || story.role === "seer" ? seat : null,
    insight: WITS[level].insight,
    aloud,
  };
}

/** How one villager sees the others. */
export interface Outlook {
  /** By seat, the chance of being a wolf. */
  suspicion: number[];
  /** The chance for someone of whom nothing is known. */
  par: number;
  /** By seat, how much it wants them gone. */
  appetite: number[];
  /** The other living players, most wanted first. */
  wanted: Seat[];
}

export function outlookOf(mind: ClassicMind, random: Random): Outlook {
  const { seat, view, notes, level } = mind;
  const suspicion = suspicions(notes, view, lensOf(mind));
  const { suspects } = talkOf(mind);
  const others = view.living.filter((other) => other !== seat);
  const ballots = view.ballots.filter((ballot) => ballot.seat !== seat);
  const pack = packmatesOf(mind);
  const loyalty = WITS[level].loyalty + (isLastChance(mind) ? CLOSED_RANKS : 0);
  const { whim } = WITS[level];
  const sway = SWAY[styleOf(mind)];

  const credit = (accuser: Seat): number =>
    (1 - at(suspicion, accuser)) * (isPerson(view, accuser) ? PERSON_WEIGHT : 1);
  const appetite = suspicion.map((chance, target) => {
    const accusers = others.reduce((sum, other) => sum + (suspects[other] === target ? credit(other) : 0), 0);
    return (
      Math.log((isFriendOfThePack(mind) ? 1 - chance : chance) + 1e-4) +
      (sway.mob * countAt(ballots, target)) / majorityOf(view.living.length) +
      sway.talk * Math.min(MOST_ACCUSERS, accusers) +
      (suspects[seat] === target ? CONSISTENCY.least + CONSISTENCY.perWhim * whim : 0) -
      (view.day === 1 && isPerson(view, target) ? FIRST_DAY_COURTESY : 0) -
      (pack.includes(target) && chance < LOST_AT ? loyalty : 0) +
      whim * random()
    );
  });
  const wanted = others.toSorted((one, other) => at(appetite, other) - at(appetite, one));
  return { suspicion, par: wolvesLeft(view) / Math.max(1, others.length), appetite, wanted };
}

/** Whether there is a real case against someone: they are half-way to certain, or well above par. */
export const hasCase = ({ suspicion, par }: Outlook, seat: Seat): boolean =>
  at(suspicion, seat) >= Math.min(par * 1.5, (1 + par) / 2);

export const seemsHonest = ({ suspicion, par }: Outlook, seat: Seat): boolean => at(suspicion, seat) < par / 2;
