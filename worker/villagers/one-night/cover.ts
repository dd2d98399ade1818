import { has } from "../../../shared/one-night/engine.ts";
import { knowledge, learnedBy } from "../../../shared/one-night/learned.ts";
import { cardOf, isWolf } from "../../../shared/one-night/roles/index.ts";
import { nightOf } from "../../../shared/one-night/trace.ts";
import type { Random } from "../../../shared/random.ts";
import { copiesOf, type Role } from "../../../shared/roles.ts";
import { at, otherSeats, type Seat } from "../../../shared/seats.ts";
import { winsWithout } from "./ballot.ts";
import { chanceThat } from "./belief.ts";
import { clashesOf } from "./clashes.ts";
import { isMoved } from "./credence.ts";
import type { Outlook } from "./outlook.ts";
import type { World } from "./sampler.ts";
import {
  bearsOut,
  cardNamed,
  detailsOf,
  isConfession,
  isOfWolf,
  isVague,
  movedIn,
  type Story,
  storyOf,
} from "./story.ts";

/**
 * The chance of being off the Village team above which a seat plays so: if its night told it that it was; if it has
 * since been told that its card was moved; and if its night was innocent.
 */
const HIDES_ABOVE = { guilty: 0.15, moved: 0.35, innocent: 0.6 };
/** What is left of a lie's worth when another seat is sure to contradict it, or to be caught by it. */
const DOOMED = 0.03;
/** What is left of it for each story already told that it goes against. */
const CLASHING = 0.04;
/** What is left of an uncontested claim's worth to a seat that courts suspicion. */
const COURTED = 0.15;
/**
 * What a lie gains by letting the table think that no wolf is there, by telling of a look, which earns credit when it
 * fits, and by speaking for a wolf; and what it loses by being the swap that the table expects of liars.
 */
const GAINS = { noWolves: 3, look: 6, wolf: 12, swap: 0.35 };

/** Whether a seat plays against the Village. */
export function isHiding({ seat, knows, belief, hearing }: Outlook): boolean {
  const bar = HIDES_ABOVE[!isConfession(knows, seat) ? "innocent" : isMoved(seat, hearing) ? "moved" : "guilty"];
  return chanceThat(belief, ({ sides }) => !has(sides.teams.village, seat)) > bar;
}

/** Whether its own elimination would win it the game, as a Tanner's does, and a Minion's while a wolf is at the table. */
const courtsSuspicion = ({ seat, belief }: Outlook): boolean => winsWithout(seat, seat, belief) > 0.5;

function pickWeighted<Item>(random: Random, items: readonly Item[], weightOf: (item: Item) => number): Item {
  const weights = items.map(weightOf);
  let rest = random() * weights.reduce((sum, weight) => sum + weight, 0);
  for (const [index, weight] of weights.entries()) {
    rest -= weight;
    if (rest < 0) return at(items, index);
  }
  return at(items, 0);
}

/** What this seat would have to tell, if this world were the true one. */
function storyAt({ cards, deeds }: World, seat: Seat, players: number): Story {
  const names = cards.map(({ name }) => name);
  const { trace } = nightOf({ dealt: names.slice(0, players), center: names.slice(players), deeds });
  return storyOf(knowledge({ dealt: at(names, seat), learned: learnedBy(seat, trace, players) }));
}

/** The worlds to lie from: those that pass each test in turn, for as long as any do. */
function alibis({ seat, table, hearing }: Outlook): World[] {
  const told = at(hearing.seats, seat).story;
  const tests: ((world: World) => boolean)[] = [
    ({ truthful }) => !told || has(truthful, seat),
    ({ sides }) => !has(sides.wolves, seat),
    ({ hiding, sides }) => has(sides.teams.village & ~hiding, seat),
    ({ deeds }) => !deeds.some((deed) => deed.seat === seat && deed.choice.kind === "nothing"),
  ];
  return tests.reduce((worlds, test) => (worlds.some(test) ? worlds.filter(test) : worlds), table.worlds);
}

/** Whether the others will claim every copy of a role: those who have spoken, and those with no cause to lie. */
function isTaken(role: Role, { cards, hiding }: World, { seat, hearing }: Outlook): boolean {
  let left = copiesOf(role, hearing.deck);
  hearing.seats.forEach(({ story }, other) => {
    const claim = story?.role ?? (has(hiding, other) ? null : cards[other]?.name);
    if (other !== seat && claim === role) left--;
  });
  return left <= 0;
}

/** How well a lie from this world is likely to serve, going by where the liar thinks the cards really are. */
function worthOf(story: Story, alibi: World, outlook: Outlook, courting: boolean): number {
  const { seat, belief, hearing } = outlook;
  const unless = (mishap: (world: World) => boolean): number => 1 + DOOMED - chanceThat(belief, mishap);
  const unopposed = (role: Role | null): number => unless((world) => role !== null && isTaken(role, world, outlook));

  // One clash is enough to look guilty. More would look like wanting to.
  const factors = [courting ? 1 + COURTED - unopposed(story.role) : unopposed(story.role) ** 2];
  if (alibi.sides.wolves === 0) factors.push(GAINS.noWolves);
  if (detailsOf(story, "swapped").length > 0) factors.push(GAINS.swap);
  if (story.details.some(({ kind }) => kind === "saw" || kind === "center")) factors.push(GAINS.look);
  for (const { role } of detailsOf(story, "center")) factors.push(unopposed(role));
  for (const partner of detailsOf(story, "partner")) factors.push(unless(({ pack }) => !has(pack, partner.seat)));
  const claims = {
    deck: hearing.deck,
    stories: hearing.seats.map((heard) => heard.story).with(seat, story),
    speaker: seat,
  };
  for (const other of otherSeats(hearing.seats.length, seat)) {
    if (!courting && clashesOf(seat, other, claims).length > 0) factors.push(CLASHING);
    const card = cardNamed(story, other);
    if (card) factors.push(unless(({ cards, hiding }) => cards[other]?.name !== card && !has(hiding, other)));
    if (card && !isWolf(card)) factors.push(1 + GAINS.wolf * at(belief.wolfNow, other));
    if (has(alibi.sides.wolves, other)) factors.push(Math.sqrt(unless(({ sides }) => has(sides.wolves, other))));
    // A wolf who believes that its card was moved will confess, unless it knows the teller for a liar.
    if (movedIn(story, seat).includes(other)) factors.push(unless(({ pack }) => has(pack, other) && !has(pack, seat)));
  }
  return factors.reduce((worth, factor) => worth * factor);
}

/** A night that did not happen: this seat's part in a world that the table could believe, and in which it is innocent. */
function lieOf(outlook: Outlook, random: Random): Story {
  const { seat, hearing, wits } = outlook;
  const worlds = alibis(outlook);
  const courting = courtsSuspicion(outlook);
  const drafts = Array.from({ length: wits.drafts }, () => {
    const world = pickWeighted(random, worlds, ({ weight }) => weight);
    const story = storyAt(world, seat, hearing.seats.length);
    return { story, worth: worthOf(story, world, outlook, courting) };
  });
  const { story } = pickWeighted(random, drafts, ({ worth }) => worth);
  // A small sample may hold no world in which this seat is innocent, and some decks have none.
  const role = hearing.deck.findLast((card) => cardOf(card).team === "village");
  return role && isConfession(story, seat) ? { role, details: [] } : story;
}

/**
 * The story to stand on: the truth for the Village, and otherwise whatever the seat has said already. A person may have
 * said that, so a bare role is filled in. Every seat drafts its lies, so that telling one takes no longer.
 */
export function storyToTell(outlook: Outlook, random: Random): Story {
  const { seat, knows, hearing } = outlook;
  const told = at(hearing.seats, seat).story;
  const lie = told && !isVague(told) ? told : lieOf(outlook, random);
  // An innocent night is its own best cover, unless it shows where a wolf lay.
  const isHarmless = !told && !isConfession(knows, seat) && !knows.details.some(isOfWolf);
  if (isHarmless || !isHiding(outlook)) return knows;
  return told && (isConfession(told, seat) || !bearsOut(lie, told)) ? told : lie;
}
