import type { Fact } from "../../../shared/claims/facts.ts";
import type { Level } from "../../../shared/modes.ts";
import { BOX, deckFor, faultOf, sortedDeck } from "../../../shared/one-night/deck.ts";
import type { Learned } from "../../../shared/one-night/learned.ts";
import { type DiscussionKind, ONE_NIGHT_DEFAULTS } from "../../../shared/one-night/options.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import { type Random, shuffle } from "../../../shared/random.ts";
import { at, otherSeats } from "../../../shared/seats.ts";
import { oneNightRules } from "../../../worker/rules/one-night/index.ts";
import { believe } from "../../../worker/villagers/one-night/belief.ts";
import { oneNightVillager } from "../../../worker/villagers/one-night/index.ts";
import { blankNotes, note } from "../../../worker/villagers/one-night/notes.ts";
import { readFact } from "../../arena/notation.ts";
import { playOut } from "../../arena/table.ts";
import { seeded, seededStreams } from "../../seeded.ts";

const NAMES = ["Ines", "Jory", "Kit", "Lotte", "Milo", "Noor", "Otto", "Pia", "Ravi", "Suki"];
export const [INES, JORY, KIT, LOTTE, MILO] = [0, 1, 2, 3, 4] as const;

/** Facts in the arena's notation, with names for seats: "dealt seer, saw Kit werewolf". */
export const facts = (text: string): Fact[] =>
  text
    .split(", ")
    .filter(Boolean)
    .map((fact) => readFact(fact.replace(/[A-Z]\w+/g, (name) => `${NAMES.indexOf(name) + 1}`)));

export type Said = readonly (readonly [seat: number, facts: string])[];

interface Setup {
  deck?: OneNightRole[];
  people?: number[];
  level?: Level;
  open?: boolean;
}

/** A table at which these things have been said. Unless it is given a deck, it is Standard Night for five. */
export function scene(said: Said, { deck = deckFor(5), people = [], level = "sharp", open }: Setup = {}) {
  const names = NAMES.slice(0, deck.length - 3);
  const notes = said.reduce((so, [seat, text], index) => {
    const line = { audience: "all", round: 1, n: index + 1, seat, text, facts: facts(text) } as const;
    return note(so, people.includes(seat) ? line : { ...line, remarks: [] }, { deck });
  }, blankNotes(names.length));

  function villager(seat: number, dealt: OneNightRole, ...learned: Learned[]) {
    const own = { seat, dealt, learned, unread: 0, ballot: null };
    const table = { seat, notes, whispers: [], names, people, persona: seat, level, aloud: false };
    const mind = (phase, offer) => ({ ...table, view: { mode: "one-night", deck, own, phase, offer } });
    const turn = { kind: "day", round: Math.min(2, at(notes.seats, seat).turns + 1), speaker: seat };
    const speaking = mind(open ? { kind: "open", ready: [] } : turn, { type: "speak" });
    const voting = mind({ kind: "vote", pinned: [] }, { type: "vote", targets: otherSeats(names.length, seat) });
    const ballot = () => oneNightVillager.decide(voting, seeded(1))[0];
    return {
      speaking,
      voting,
      says(seed = 1) {
        const [line] = oneNightVillager.decide(speaking, seeded(seed));
        return { ...line, keys: line?.remarks?.map(({ key }) => key) ?? [] };
      },
      votes: () => ballot().target,
      reason: () => ballot().reason.remarks.map(({ key }) => key),
    };
  }
  const hearing = { deck, seats: notes.seats, people, aloud: false };
  return { notes, hearing, villager, onlooker: (steps = 6000) => believe(hearing, null, steps, seeded(1)) };
}

/** Any legal deck, however lopsided, with this role in it if one is named. */
export function anyDeck(players: number, random: Random, role?: OneNightRole): OneNightRole[] {
  for (;;) {
    const cards = shuffle(random, BOX).slice(0, players + 3);
    if (!faultOf(cards) && (!role || cards.includes(role))) return sortedDeck(cards);
  }
}

interface Casting {
  level?: Level;
  discussion?: DiscussionKind;
  /** What the people state each time that they speak. Without it, villagers have every seat. */
  states?: (mind) => Fact[];
  people?: number[];
}

const LINES_A_PERSON = 5;

/** A whole game, with every mind that was asked to speak or vote. */
export function wholeGame(seed: string | number, deck: OneNightRole[], casting: Casting = {}) {
  const { level = "sharp", discussion = "two-rounds", states, people = states ? [0] : [] } = casting;
  const minds = [];
  const isTalking = ({ seat, view }) => people.includes(seat) && view.offer?.type === "speak";
  const villager = {
    ...oneNightVillager,
    cue(mind) {
      if (!isTalking(mind)) return oneNightVillager.cue({ ...mind, people });
      const { turns } = mind.notes.seats[mind.seat];
      return turns < LINES_A_PERSON ? { key: `person-${turns}`, afterMs: 9000 + mind.seat } : null;
    },
    decide(asked, random) {
      if (isTalking(asked)) return [{ type: "speak", text: "Hm.", facts: states!(asked) }];
      const mind = { ...asked, people: people.filter((seat) => seat !== asked.seat) };
      if (["speak", "vote"].includes(mind.view.offer?.type)) minds.push(mind);
      return oneNightVillager.decide(mind, random);
    },
  };
  const options = { ...ONE_NIGHT_DEFAULTS, discussion, deck: { cards: deck } };
  const table = { rules: oneNightRules, villager, options, players: deck.length - 3, level };
  const game = playOut({ ...table, random: seededStreams(seed) });
  const view = oneNightRules.view(game.state, { kind: "spectator" });
  if (view.phase.kind !== "result") throw new Error("The game has no result");
  return { ...game, deck, people, discussion, minds, view, result: view.phase };
}
