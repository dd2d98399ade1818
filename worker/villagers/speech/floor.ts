// Turn-taking in a free discussion. All who want the floor are cued a few moments apart, and the first to speak starts
// everyone's wait afresh: so they speak one at a time, and one who passes holds nobody up. Whether a villager wants the
// floor may be its secret. How long it waits follows from public facts alone.
import { at } from "../../../shared/seats.ts";
import type { Cue, Speaker } from "../villager.ts";
import { type Conversation, type Prompt, timesMade } from "./conversation.ts";
import { pauseAfter } from "./pace.ts";

/** A villager's wish to speak or act unasked. */
export interface Wish {
  /** Among villagers who wait equally long, the lowest goes first. */
  rank: number;
  /** Public. When it changes the wait starts again, and a villager who has passed is asked again. */
  news: string;
  /** It cannot wait, as a claim to a card cannot: it leaves no room for people, and comes right after the answers. */
  pressing?: boolean;
  /** How long to wait once the last line has been read, in place of the usual room for people. */
  waitMs?: number;
}

const PLACE_MS = 4;
/** Left for people to get a word in, and for a person to answer a villager's question. */
const ROOM_MS = { any: 1500, question: 6000 };
/** So many of people's lines running make villagers wait afresh. More do not, or a lively table would silence them. */
const MOST_DEFERRALS = 3;
/** Daily allowances of lines. A villager always has more to say to a person than to another villager. */
const LINES = { toVillager: 2, toTable: 8, toPerson: 20 };
/** After so many denials in a day, villagers let one another's accusations pass. */
const MOST_DENIALS = 2;

function isWorthAnswering({ seat, people }: Speaker, talk: Conversation, prompt: Prompt): boolean {
  const { kind, by, to, about, answered } = prompt;
  const lines = at(talk.lines, seat);
  if (to === null) return by !== seat && about !== seat && !answered.includes(seat) && lines < LINES.toTable;
  if (to !== seat) return false;
  if (people.includes(by) || (kind !== "accused" && kind !== "trusted")) return lines < LINES.toPerson;
  const isOwnSuspect = talk.suspects[seat] === by;
  return kind === "accused" && !isOwnSuspect && lines < LINES.toVillager && timesMade(talk, "deny") < MOST_DENIALS;
}

/**
 * What this villager's next line must answer, people's words first. Whatever it says next closes these. Only news
 * may go unanswered: a villager with nothing to say to it goes on to its own wish.
 */
export function promptsFor(speaker: Speaker, talk: Conversation): Prompt[] {
  const open = talk.prompts.filter((prompt) => isWorthAnswering(speaker, talk, prompt));
  const isByPerson = ({ by }: Prompt): boolean => speaker.people.includes(by);
  // A villager's jab is dropped as soon as there is anything better to answer.
  const weighty = open.filter((prompt) => isByPerson(prompt) || prompt.kind !== "accused");
  const own = weighty.filter(({ to }) => to !== null);
  if (own.length === 0) return weighty.length > 0 ? weighty : open;
  return own.toSorted((one, other) => Number(isByPerson(other)) - Number(isByPerson(one)) || other.n - one.n);
}

/** Ties go round the table, from a new seat after every line. */
function placeInLine({ seat, names }: Speaker, talk: Conversation, rank: number): number {
  const players = names.length;
  return rank * players + ((seat + names.join("").length + 3 * talk.villagerLines) % players);
}

/** Answers to people come first. Those for the table come from whoever has said least. */
const RANKS = { toPerson: 0, pressing: 1, toTable: 3, toVillager: 6, wish: 7 };

function rankOf({ seat, people }: Speaker, talk: Conversation, { to, by }: Prompt): number {
  if (to === null) return Math.min(RANKS.toVillager - 1, RANKS.toTable + at(talk.lines, seat));
  return people.includes(by) ? RANKS.toPerson : RANKS.toVillager;
}

function roomForPeople({ people }: Speaker, talk: Conversation): number {
  if (people.length === 0) return 0;
  const awaited = talk.prompts.some(
    ({ kind, to, by }) => by === talk.lastVillager && to !== null && people.includes(to) && kind !== "trusted",
  );
  return awaited ? ROOM_MS.question : ROOM_MS.any;
}

/** A villager's cue to answer what it has been asked, or else for its own wish. */
export function takeTurn(speaker: Speaker, talk: Conversation, wish: Wish | null): Cue | null {
  const pause = pauseAfter(talk.letters, speaker.aloud);
  const after = (rank: number): number => pause + PLACE_MS * placeInLine(speaker, talk, rank);
  const beat = talk.villagerLines;
  const deferred = `${beat}-${Math.min(MOST_DEFERRALS, talk.peopleLines)}`;
  const [prompt] = promptsFor(speaker, talk);
  // News may get no reaction from anyone, so it must not stand in the way of a wish.
  const yields = prompt?.to === null && wish !== null && (wish.pressing || prompt.kind === "news");
  if (prompt && !yields) {
    // Further lines do not restart the wait for an answer that is owed to a person.
    const isOwed = speaker.people.includes(prompt.by);
    const key = prompt.to === null ? `chime-${beat}-${prompt.n}` : `answer-${isOwed ? beat : deferred}`;
    return { key, afterMs: after(rankOf(speaker, talk, prompt)) };
  }
  if (!wish) return null;
  const key = `wish-${deferred}-${wish.news}`;
  if (wish.pressing) return { key, afterMs: after(RANKS.pressing + Math.sign(wish.rank)) };
  return { key, afterMs: after(RANKS.wish + wish.rank) + (wish.waitMs ?? roomForPeople(speaker, talk)) };
}
