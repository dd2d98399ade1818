import { CENTER_CARDS } from "../../../shared/one-night/choices.ts";
import { type Card, cardOf, type OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { namesPartner, namesWolf } from "./clashes.ts";
import type { Hearing } from "./notes.ts";
import {
  canLearn,
  cardNamed,
  type Detail,
  detailsOf,
  isConfession,
  movedIn,
  playedIn,
  type Story,
  shapesFor,
} from "./story.ts";

/** How likely a seat was to say what it said, in each position that it might be in. A lying wolf's chance is 1. */
export interface Credence {
  /** If it is not a wolf, but has its own reason to lie and does not mind being suspected. */
  decoy: number;
  /** If it has nothing to hide, yet what it said is false: a bluff, a slip or a mishearing. */
  slip: number;
  /** Its latest story comes first. One that it took back may be the true one too. */
  accounts: Account[];
  /** If its latest story is true, it names every partner. A person may have left some out. */
  whole: boolean;
  /** Its one account is beyond doubt. */
  certain: boolean;
}

export interface Account {
  story: Story;
  /** If the story is true. */
  candor: number;
  /** If it has something to hide, and changed only the card that it ended with or who its partners were. */
  halfTruth: number;
  /** The chance that a night in its role involves the choices that it tells of. */
  choices: number;
}

/** How often a seat with nothing to hide says something false. */
const SLIPS = { villager: 0.03, person: 0.06 };
/** How often a seat with something to hide tells it: unprompted, or once another says that its card was moved. */
const CONFESSES = { unprompted: 0.1, moved: 0.5 };
/** Against a liar who changes one lie for another: how likely each other reason for a second story is. */
const RETOLD = { latestTrue: 0.15, formerTrue: 0.1, bothSlips: 1, comesClean: 4 };
/** Against a wolf's 1: how readily a decoy owns up to a card that it does not hold, and an innocent seat that was moved. */
const FALSE_CONFESSION = { decoy: 5, moved: 0.5 };
/** How readily a guilty seat tells a half-truth. One that owns up unprompted is likely to name a false partner. */
const HALF_TRUTHS = { usual: 0.35, unprompted: 3 };
/** Against a liar's 1: how likely a seat with nothing to hide is to let each turn go by with no claim. */
const KEEPS_QUIET = 0.7;
/** Silence tells nothing more after this many turns. */
export const SILENT_TURNS = 3;

/** What draws a liar to a role, for each of its cards. Nobody can check a swap, and anybody can check a partner. */
const COVERS = { swaps: 2, acts: 1, idle: 0.45, needsPartner: 0.08, guilty: 0.04 };
/** How readily a liar says that it ended with a guilty card, beside any other. */
const GUILTY_CARD = 0.2;
/** How often a liar who changes its story does so to put a wolf at another seat. */
const FRAMES = 0.5;
/** A liar shies away from a card that others have claimed already. */
const TAKEN_COVER = 0.7;
/** A liar's liking for a role that it saw in the center, and for any other once it has seen one there. */
const PEEKED = { claimed: 4, other: 0.6 };
/** How often a liar repeats what has been said of a card, by its holder or of the liar's own, and names back a partner. */
const ECHOES = { theirs: 0.85, mine: 0.5, partner: 0.9 };
/** How often a liar who looks at its own card says that nothing changed. */
const UNCHANGED = 0.7;
/** How often a seat does nothing, when it may. */
export const SKIPS = 0.03;

function appealOf(role: OneNightRole): number {
  const kinds = shapesFor(role).flat();
  if (cardOf(role).team !== "village") return COVERS.guilty;
  if (kinds.includes("partner")) return COVERS.needsPartner;
  if (kinds.includes("swapped")) return COVERS.swaps;
  return kinds.every((kind) => kind === "now") ? COVERS.idle : COVERS.acts;
}

/** What a liar had to build on: the deck, and by seat the stories told before its own. */
interface Background {
  teller: Seat;
  deck: readonly OneNightRole[];
  before: readonly (Story | undefined)[];
}

/** The chance that a liar would pick this story's role, or with no role named, one that fits. */
function inventedRole({ role, details }: Story, { teller, deck, before }: Background): number {
  const claimed = before.map((story) => story?.role ?? undefined);
  const appeal = (cards: readonly OneNightRole[]): number =>
    cards.reduce(
      (sum, card) => sum + appealOf(card) * (copiesOf(card, claimed) < copiesOf(card, deck) ? 1 : TAKEN_COVER),
      0,
    );
  const share = appeal(
    role ? deck.filter((card) => card === role) : deck.filter((card) => canLearn(card, details, deck)),
  );
  const chance = Math.max(share, COVERS.guilty) / appeal(deck);
  const given = before
    .map((story) => (namesPartner(story, teller) ? playedIn(story) : cardNamed(story, teller)))
    .find((card) => card && cardOf(card).team === "village");
  return given ? (1 - ECHOES.mine) * chance + (given === role ? ECHOES.mine : 0) : chance;
}

/** The chance that a liar would name the card in this detail. */
function inventedCard(detail: Detail, story: Story, { deck, before }: Background): number {
  if (!("role" in detail)) return 1;
  const share = Math.max(1, copiesOf(detail.role, deck)) / deck.length;
  const from = detail.kind === "now" ? detailsOf(story, "robbed")[0] : detail;
  if (!from) return detail.role === story.role ? UNCHANGED : (1 - UNCHANGED) * share;
  const echo: Role | null | undefined = "seat" in from ? before[from.seat]?.role : null;
  return echo ? (1 - ECHOES.theirs) * share + (echo === detail.role ? ECHOES.theirs : 0) : share;
}

/** The chance of making the choices that a story tells of, whether at night or in making it up. */
function choicesIn(story: Story, players: number): number {
  const others = players - 1;
  const chances = story.details.map(({ kind }): number => {
    if (kind === "skipped") return SKIPS;
    if (kind === "swapped") return 2 / Math.max(2, others * (others - 1));
    if (kind === "drank") return 1 / CENTER_CARDS;
    if (kind === "gave") return 1 / players;
    return kind === "now" || kind === "center" || kind === "partner" ? 1 : 1 / others;
  });
  const played = playedIn(story);
  const forks = played ? shapesFor(played).filter((shape) => shape.includes("saw") || shape.includes("center")) : [];
  const looked = story.details.some(({ kind }) => kind === "saw" || kind === "center");
  const placed = detailsOf(story, "center").some(({ card }) => card !== undefined);
  const start = (looked ? 1 / Math.max(1, forks.length) : 1) / (placed ? CENTER_CARDS : 1);
  return chances.reduce((all, chance) => all * chance, start);
}

/** The chance that a liar would make up this story, and that it would make up only the part that gives it away. */
function invented(story: Story, background: Background): { whole: number; part: number } {
  const players = background.before.length;
  const inventedPartner = (seat: Seat): number =>
    namesPartner(background.before[seat], background.teller) ? ECHOES.partner : 1 / players;
  const chanceOf = (details: readonly Detail[]): number =>
    details.reduce(
      (all, detail) =>
        all * (detail.kind === "partner" ? inventedPartner(detail.seat) : inventedCard(detail, story, background)),
      1,
    );
  const center = detailsOf(story, "center").filter(({ card }) => card === undefined);
  const orders = Math.max(1, new Set(center.map(({ role }) => role)).size);
  const turnsGuilty = story.role && cardOf(story.role).team === "village" && isConfession(story, background.teller);
  const night = choicesIn(story, players) * chanceOf(story.details) * orders * (turnsGuilty ? GUILTY_CARD : 1);
  return {
    whole: inventedRole(story, background) * night,
    part: chanceOf(story.details.filter(givesAway)),
  };
}

/** The details that a half-truth changes. */
export const givesAway = ({ kind }: Detail): boolean => kind === "now" || kind === "partner";

/** Whether another seat says that it moved this one's card. */
export const isMoved = (seat: Seat, { seats }: Pick<Hearing, "seats">): boolean =>
  seats.some(({ story }, teller) => teller !== seat && movedIn(story, teller).includes(seat));

export function credenceOf(hearing: Hearing, teller: Seat): Credence {
  const { deck, seats, people, aloud } = hearing;
  const { story, former, turns, toldAfter = 0 } = at(seats, teller);
  const person = people.includes(teller);
  if (!story) {
    const slip = person && aloud ? 1 : KEEPS_QUIET ** Math.min(turns, SILENT_TURNS);
    return { decoy: 1, slip, accounts: [], whole: false, certain: false };
  }
  const before = seats.map((other) => ((other.toldAfter ?? toldAfter) < toldAfter ? other.story : undefined));
  const slips = SLIPS[person ? "person" : "villager"];
  const moved = isMoved(teller, hearing);
  const confessed = isConfession(story, teller);

  const account = (told: Story, weight: number): Account => {
    const { whole: plain, part } = invented(told, { teller, deck, before });
    const frames = former && told === story && !confessed && seats.some((_, seat) => namesWolf(story, seat));
    const whole = plain + (frames ? FRAMES / (seats.length - 1) : 0);
    const guilty = isConfession(told, teller);
    const frankness = guilty ? CONFESSES[moved ? "moved" : "unprompted"] : 1 - slips;
    const halves = guilty ? frankness * HALF_TRUTHS[moved ? "usual" : "unprompted"] : HALF_TRUTHS.usual;
    return {
      story: told,
      candor: (weight * frankness) / whole,
      halfTruth: (weight * halves * part) / whole,
      choices: choicesIn(told, seats.length),
    };
  };
  const change = confessed ? RETOLD.comesClean : RETOLD.latestTrue;
  return {
    decoy: confessed ? FALSE_CONFESSION.decoy : 1,
    slip: confessed && moved ? FALSE_CONFESSION.moved : slips * (former ? RETOLD.bothSlips : 1),
    accounts: former ? [account(story, change), account(former, RETOLD.formerTrue)] : [account(story, 1)],
    whole: !person,
    certain: false,
  };
}

/**
 * The chance of a seat's words after one night. `account` is the one that goes with the card that it was dealt, `held`
 * the last card that it knew for its own, and `peeked` the last that it saw in the center.
 */
export function likelihood(
  { slip, decoy, accounts }: Credence,
  account: Account | undefined,
  fit: "true" | "half" | "false",
  held: Card,
  peeked: Card | null,
): number {
  const truth = account && fit === "true" ? account.candor : 0;
  if (held.team === "village") return truth + slip;
  const half = account && fit === "half" ? account.halfTruth : 0;
  const cover = accounts[0]?.story.role;
  const liking = cover && peeked?.team === "village" ? (peeked.name === cover ? PEEKED.claimed : PEEKED.other) : 1;
  return truth + half + (held.isWolf ? 1 : decoy) * liking;
}

export const certainty = (story: Story): Credence => ({
  decoy: 0,
  slip: 0,
  accounts: [{ story, candor: 1, halfTruth: 0, choices: 1 }],
  whole: true,
  certain: true,
});
