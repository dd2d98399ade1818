import type { Line } from "../../../shared/minutes.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { OneNightView } from "../../../shared/one-night/view.ts";
import { at, otherSeats, type Seat, seatsOf } from "../../../shared/seats.ts";
import { type Conversation, heard, newConversation } from "../speech/conversation.ts";
import type { NotedLine } from "../villager.ts";
import { clashesOf } from "./clashes.ts";
import { bearsOut, heldIn, type Story, storyIn } from "./story.ts";

/** What the table has heard from one seat. */
export interface SeatNotes {
  turns: number;
  story?: Story;
  /** The story that it told before this one, and took back. */
  former?: Story;
  /** How many lines came before its story, which is how much a liar had to build on, and before its latest line. */
  toldAfter?: number;
  spokeAfter?: number;
  /** Whom it last accused, or the circle if it proposed one since. */
  wants?: Seat[] | "circle";
  /** In which of its turns it said so. */
  wantedIn?: number;
  trusts?: Seat[];
}

export interface OneNightNotes {
  seats: SeatNotes[];
  talk: Conversation;
}

/** All that is public: the deck, what each seat has said, and which seats people play. */
export interface Hearing {
  deck: readonly OneNightRole[];
  seats: readonly SeatNotes[];
  people: readonly Seat[];
  /** People who talk aloud may have said plenty that no villager could hear. */
  aloud: boolean;
}

export const blankSeats = (players: number): SeatNotes[] => seatsOf(players).map(() => ({ turns: 0 }));

export const blankNotes = (players: number): OneNightNotes => ({
  seats: blankSeats(players),
  talk: newConversation(players),
});

export const accusedBy = ({ wants }: SeatNotes): Seat[] => (Array.isArray(wants) ? wants : []);

export const linesIn = (seats: readonly SeatNotes[]): number => seats.reduce((sum, { turns }) => sum + turns, 0);

function retold({ story: earlier }: SeatNotes, story: Story, seat: Seat, toldAfter: number): Partial<SeatNotes> {
  // "I'm the Seer", and then how one came by that card, is one story.
  const explains = earlier?.details.length === 0 && heldIn(story, seat) === earlier.role;
  return !earlier || explains || bearsOut(story, earlier)
    ? { story, toldAfter }
    : { story, former: earlier, toldAfter };
}

/** What each seat has said, after one more line. */
export function noteSeats(
  seats: readonly SeatNotes[],
  { seat, facts }: Pick<Line, "seat" | "facts">,
  deck: readonly OneNightRole[],
): SeatNotes[] {
  const before = at(seats, seat);
  const named = (kind: "accuses" | "trusts"): Seat[] => [
    ...new Set(facts.flatMap((fact) => (fact.kind === kind && fact.seat !== seat ? [fact.seat] : []))),
  ];
  const [accuses, trusts] = [named("accuses"), named("trusts")];
  const spokeAfter = linesIn(seats);
  const story = storyIn(facts, deck, before.story);
  const next: SeatNotes = {
    ...before,
    ...(story && story !== before.story && retold(before, story, seat, spokeAfter)),
    turns: before.turns + 1,
    spokeAfter,
  };

  const circle = facts.some(({ kind }) => kind === "circle");
  if (circle || accuses.length > 0) {
    next.wants = circle ? "circle" : accuses;
    next.wantedIn = next.turns;
  } else if (Array.isArray(next.wants)) next.wants = next.wants.filter((other) => !trusts.includes(other));
  if (trusts.length > 0) next.trusts = trusts;
  else if (next.trusts) next.trusts = next.trusts.filter((other) => !accuses.includes(other));
  return seats.with(seat, next);
}

export function note(notes: OneNightNotes, line: NotedLine, { deck }: Pick<OneNightView, "deck">): OneNightNotes {
  const seats = noteSeats(notes.seats, line, deck);
  const stories = seats.map(({ story }) => story);
  const isNews = stories[line.seat] !== at(notes.seats, line.seat).story;
  // Where many claim one card, no single one of them is called on to answer.
  const challenged = otherSeats(seats.length, line.seat).filter(
    (other) =>
      isNews && clashesOf(line.seat, other, { deck, stories, speaker: other }).some(({ key }) => key !== "crowded"),
  );
  return { seats, talk: heard(notes.talk, line, challenged) };
}
