import type { Pointer } from "../../../shared/classic/history.ts";
import type { ClassicView } from "../../../shared/classic/view.ts";
import { at, type Seat, seatsOf } from "../../../shared/seats.ts";
import { type Conversation, heard, newConversation } from "../speech/conversation.ts";
import type { Mind, NotedLine } from "../villager.ts";
import { addLapses, type Lapses, lapsesOf, NO_LAPSES } from "./conduct.ts";
import { isContested, livingClaimants, retold, type Story, UNTOLD } from "./stories.ts";

/** One day's talk. */
export interface Day {
  day: number;
  talk: Conversation;
  /** Counts the lines that could change a ballot: a new claim or finding, or a person's new accusation. */
  news: number;
  /** By seat, how much of that news had broken when it last spoke. */
  newsHeard: number[];
  /** `silentBallots` as they stood at the last line. */
  ballots: string;
}

/** The `Day` is the latest on which anyone spoke. */
export interface ClassicNotes extends Day {
  stories: Story[];
  /** By seat, on the days before that one. */
  lapses: Lapses[];
}

export type ClassicMind = Mind<ClassicView, ClassicNotes>;

const newDay = (day: number, players: number, worn?: string[]): Day => ({
  day,
  talk: newConversation(players, worn),
  news: 0,
  newsHeard: seatsOf(players).map(() => 0),
  ballots: "",
});

export const blankNotes = (players: number): ClassicNotes => ({
  stories: seatsOf(players).map(() => UNTOLD),
  lapses: seatsOf(players).map(() => NO_LAPSES),
  ...newDay(0, players),
});

/** Notes change only when someone speaks, so at dawn they still hold yesterday's talk. */
const dayIn = (notes: ClassicNotes, day: number): Day =>
  notes.day === day ? notes : newDay(day, notes.stories.length, notes.talk.worn);

export const todayOf = ({ notes, view }: ClassicMind): Day => dayIn(notes, view.day);
export const talkOf = (mind: ClassicMind): Conversation => todayOf(mind).talk;

export const isPerson = (view: Pick<ClassicView, "styles">, seat: Seat): boolean => view.styles[seat] === null;

export const ballotsKey = (ballots: readonly Pointer[]): string =>
  ballots.map(({ seat, target }) => `${seat.toString(36)}${target.toString(36)}`).join("");

/** Villagers' ballots, but for the last speaker's. If these have changed since a line, it has had its time to be read. */
export const silentBallots = (view: ClassicView, { lastVillager }: Conversation): string =>
  ballotsKey(view.ballots.filter(({ seat }) => seat !== lastVillager && !isPerson(view, seat)));

/** What a story puts on the table that could change a ballot. */
const gistOf = ({ role, wolves, cleared, change }: Story): string =>
  `${role === "villager" ? null : role}/${wolves.toSorted()}/${cleared.toSorted()}/${change?.times}`;

/** Those whom a seat's story newly calls a wolf, or whose claim it newly disputes. */
function challengedBy(old: Story, stories: readonly Story[], seat: Seat, view: ClassicView): Seat[] {
  const { role, wolves } = at(stories, seat);
  const disputes = role && role !== old.role && role !== "villager" && isContested(stories, role, view);
  const rivals = disputes ? livingClaimants(stories, role, view) : [];
  return [...wolves.filter((other) => !old.wolves.includes(other)), ...rivals];
}

export function note(notes: ClassicNotes, line: NotedLine, view: ClassicView): ClassicNotes {
  const { seat, round: day } = line;
  const facts = line.facts.filter((fact) => !("seat" in fact) || fact.seat !== seat);
  const old = at(notes.stories, seat);
  // To give way to a majority is no opinion of one's own.
  const givesWay = line.remarks?.some(({ key }) => key === "giveWay");
  const told = retold(old, seat, givesWay ? [] : facts, day, view);
  const heardAll = (line.after ?? line.n) >= line.n - 1;
  const satBy =
    heardAll && told.role !== "seer" && livingClaimants(notes.stories, "seer", view).some((by) => by !== seat);
  const story = satBy ? { ...told, satBy } : told;
  const stories = notes.stories.with(seat, story);

  const before = dayIn(notes, day);
  const talk = heard(before.talk, { ...line, facts }, challengedBy(old, stories, seat, view));
  const turned = isPerson(view, seat) && talk.suspects[seat] !== before.talk.suspects[seat];
  const news = before.news + Number(turned || gistOf(story) !== gistOf(old));
  return {
    stories,
    lapses: notes.day === day ? notes.lapses : addLapses(notes.lapses, lapsesOf(notes, view)),
    day,
    talk,
    news,
    newsHeard: before.newsHeard.with(seat, news),
    ballots: silentBallots(view, talk),
  };
}
