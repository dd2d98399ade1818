import type { Shape } from "../one-night/shapes.ts";
import type { Role } from "../roles.ts";
import { type Guess, type NightFact, type SpeechContext, seatsIn } from "./facts.ts";
import { PLACES } from "./lexicon.ts";
import { pattern } from "./pattern.ts";
import type { Phrase } from "./phrases.ts";
import { NOT_A_WOLF, sidesWithWolves } from "./powers.ts";

type Kind = Phrase["kind"];
type Test = (phrase: Phrase) => unknown;

/** One attempt to read a statement as a night. */
export interface Story {
  told: Guess[];
  /** The phrases that it does not explain. */
  left: Phrase[];
  /** How far-fetched it is, apart from those. */
  cost: number;
}

/** What it costs that a part of the night goes untold. */
export const GAP = 2;

const CARDS: Kind[] = ["card", "bare", "got"];

/** For each kind of fact: the phrase that tells it outright, then those that can once the role is known. */
export const TELLERS: Record<NightFact["kind"], Kind[]> = {
  dealt: ["dealt", "am", "woke", "now", "holds"],
  now: ["now", "woke", "holds", "am", ...CARDS, "own", "same", "look"],
  robbed: ["rob", "swap", "give", "look", "holds", "mention"],
  swapped: ["swap", "rob", "look", "mention"],
  drank: ["drink", "rob", "swap", "place", "center"],
  gave: ["give", "rob", "swap", "holds", "mention", "drink"],
  copied: ["copy", "look", "holds", "mention"],
  saw: ["look", "holds", "mention"],
  center: ["look", "center", "place"],
  partner: ["partner", "holds", "look", "mention"],
  protected: ["protect", "look", "mention"],
  skipped: ["skip"],
};

const DENIED = pattern("[NOT]");
/** Wolves are shown to each other. They do not check, and "now" is after the night. */
const NO_MEETING = pattern("[now look]");
/** "Ada is a wolf" is not how a Robber speaks of the card that was Ada's. */
const PRESENT = pattern("^[PLAYER] [is s] (?!card)");

const names =
  (count: number): Test =>
  (phrase) =>
    phrase.seats.length === count;

function placeOf(phrase: Phrase | undefined): number | undefined {
  const card = PLACES.findIndex((words) => phrase?.tokens.some(({ text }) => words.test(text)));
  return card < 0 ? undefined : card;
}

/** Goes on with a story by filling one shape of a role's night from the phrases that are left. */
export function tell(story: Story, role: Role, shape: Shape, context: SpeechContext): Story {
  let { left, cost } = story;
  const told = [...story.told];
  const claim = told[0]?.fact;
  /** The phrase that names the seat which the role acted on. */
  let target: Phrase | undefined;

  /**
   * Uses up the first phrase that fits. One that is understood comes first, and then one that tells the fact outright.
   */
  function take(kinds: Kind[], fits: Test = () => true): Phrase | undefined {
    const rank = ({ sure, kind }: Phrase): number => (sure ? 0 : 2) + (kind === kinds[0] && kinds !== CARDS ? 0 : 1);
    const [found] = left
      .filter((phrase) => kinds.includes(phrase.kind) && !(phrase.role && DENIED.test(phrase.letters)) && fits(phrase))
      .sort((one, other) => rank(one) - rank(other));
    left = left.filter((phrase) => phrase !== found);
    return found;
  }

  function add(fact: NightFact, sources: (Phrase | undefined)[], isPlain = true): void {
    told.push({ fact, sure: isPlain && sources.every((source) => source?.sure && source.rival === undefined) });
  }

  const isTargetsCard: Test = (phrase) => phrase.role && phrase.seats.every((seat) => target?.seats.includes(seat));

  function tellCenter(): void {
    const most = shape.filter((kind) => kind === "center").length;
    const places = left.filter(({ kind }) => kind === "place");
    const isSaid = take(["center"]) ?? places[0];
    if (!isSaid && shape.includes("saw")) return;
    // "gave Ada the Tanner" names the center card in passing.
    const given = left.find((phrase) => phrase.role && shape.includes("gave") && TELLERS.gave.includes(phrase.kind));
    const first = take(CARDS) ?? given;
    const second = most > 1 && (take(CARDS) ?? ((take(["twice"]) || first?.tokens.at(-1)?.plural) && first));
    const cards = [first, second].flatMap((card) => card || []);
    // With no word of the center, only a stated role's full count will do, and a wolf must say that it looked.
    const isImplied = claim && cards.length === most && (take(["look"], names(0)) || !sidesWithWolves(role));
    const isPlain = !!(isSaid ?? isImplied) && !left.some(({ kind, sure }) => kind === "card" && sure);
    cards.forEach((phrase, index) => {
      const card = places.length === cards.length ? placeOf(places[index]) : undefined;
      if (phrase.role)
        add({ kind: "center", role: phrase.role, ...(card !== undefined && { card }) }, [phrase], isPlain);
    });
    if (first) cost += (most - cards.length + (isPlain ? 0 : 2)) * GAP;
  }

  function tellNow(): void {
    // The speaker's first card comes up often, and is their new one only where they say so.
    const isNews: Test = (phrase) => isTargetsCard(phrase) && (phrase.role !== role || !/am|holds/.test(phrase.kind));
    const card = target && isNews(target) ? target : take(TELLERS.now, isNews);
    const same = !card && !shape.includes("robbed") && take(["same"]);
    if (card?.role) add({ kind: "now", role: card.role }, [card]);
    if (same) add({ kind: "now", role: claim?.kind === "dealt" ? claim.role : role }, [same]);
  }

  function tellSwap(): void {
    const pair = take(TELLERS.swapped, names(2));
    const parts = pair ? [pair] : [take(TELLERS.swapped, names(1)), take(TELLERS.swapped, names(1))];
    const seats = [...new Set(parts.flatMap((part) => part?.seats ?? []))];
    if (seats.length === 2) add({ kind: "swapped", seats: [Math.min(...seats), Math.max(...seats)] }, parts);
  }

  function tellDrink(): void {
    const place = take(["place", "center", "rob", "mention"], (phrase) => placeOf(phrase) !== undefined);
    const card = placeOf(place);
    // "the middle card" may be any of the three.
    if (card !== undefined) add({ kind: "drank", card }, [place], place?.kind !== "center");
  }

  /** Any number of seats, in one sentence. A phrase that names none names the speaker: "I saved myself". */
  function tellSeats(kind: "partner" | "protected"): void {
    const fits: Test = ({ role: card, letters, seats, tokens }) =>
      (!card || card === role || (sidesWithWolves(card) && sidesWithWolves(role))) &&
      !NO_MEETING.test(letters) &&
      (seats.length > 0 || tokens.at(-1)?.tag === "me");
    // Where a look at a card comes next in the shape, only plain words name an ally.
    const first = take(shape.includes("saw") ? [kind === "partner" ? kind : "protect"] : TELLERS[kind], fits);
    const sources = new Map<number, Phrase>();
    for (
      let next = first;
      next;
      next = take([next.kind, "mention"], (phrase) => fits(phrase) && phrase.sentence === first?.sentence)
    ) {
      for (const seat of next.seats.length > 0 ? next.seats : [context.speaker])
        sources.set(seat, sources.get(seat) ?? next);
    }
    for (const [seat, source] of sources)
      if (kind !== "partner" || seat !== context.speaker) add({ kind, seat }, [source]);
  }

  /** One seat that the role acted on, and for a look, the card that was there. */
  function tellTarget(kind: "robbed" | "gave" | "saw" | "copied"): void {
    const fits: Test = (phrase) => names(1)(phrase) && !(kind === "robbed" && PRESENT.test(phrase.letters));
    target = take(TELLERS[kind], (phrase) => fits(phrase) || (kind === "gave" && phrase.kind === "give"));
    if (!target) return;
    const [seat = context.speaker] = target.seats;
    if (kind === "robbed" || kind === "gave") add({ kind, seat }, [target]);
    else {
      const card = target.role
        ? target
        : take(kind === "saw" ? ["holds", ...CARDS] : ["holds", ...TELLERS.now], isTargetsCard);
      if (card?.role) add({ kind, seat, role: card.role }, [target, card]);
    }
  }

  /** A Seer in Classic has looked once a night, and tells each player with what was found. */
  function tellVisions(): void {
    left = left.filter((phrase) => {
      if (![...TELLERS.saw, ...CARDS, "clean", "cleared"].includes(phrase.kind)) return true;
      const isClean = /clea/.test(phrase.kind);
      const isDenied = DENIED.test(phrase.letters);
      if (isDenied && !(phrase.role && sidesWithWolves(phrase.role))) return true;
      if (phrase.seats.length > 0) target = phrase;
      if (!target) return true;
      const found = isClean || isDenied ? NOT_A_WOLF : phrase.role;
      if (!found) return false;
      for (const seat of target.seats) add({ kind: "saw", seat, role: found }, [target, phrase]);
      target = undefined;
      return false;
    });
  }

  for (const kind of new Set(shape)) {
    const count = told.length;
    if (kind === "center") tellCenter();
    else if (kind === "now") tellNow();
    else if (kind === "swapped") tellSwap();
    else if (kind === "drank") tellDrink();
    else if (kind === "partner" || kind === "protected") tellSeats(kind);
    else if (kind === "saw" && context.game === "classic") tellVisions();
    else if (kind === "skipped") {
      const skip = take(TELLERS.skipped);
      if (skip) add({ kind }, [skip]);
    } else if (kind !== "dealt") tellTarget(kind);
    if (told.length === count) cost += GAP;
  }

  // A phrase that only frames or repeats what is told is explained too. After a copy, the copied night may need it.
  const seats = told.flatMap(({ fact }) => seatsIn(fact));
  const roles = told.slice(shape.includes("copied") ? 1 : 0).flatMap(({ fact }) => ("role" in fact ? fact.role : []));
  const kinds = [
    ...TELLERS.dealt,
    ...(shape.includes("copied") ? [] : [...CARDS, ...shape.flatMap((kind) => TELLERS[kind])]),
  ];
  const isEcho: Test = (phrase) =>
    kinds.includes(phrase.kind) &&
    phrase.seats.every((seat) => seats.includes(seat)) &&
    (!phrase.role || roles.includes(phrase.role)) &&
    !(phrase.kind === "own" && shape.includes("robbed"));
  return { told, left: left.filter((phrase) => !isEcho(phrase)), cost };
}
