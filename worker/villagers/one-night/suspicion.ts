import type { Line } from "../../../shared/minutes.ts";
import { knowledge } from "../../../shared/one-night/learned.ts";
import type { OneNightRole } from "../../../shared/one-night/roles/index.ts";
import type { OwnCard } from "../../../shared/one-night/view.ts";
import type { Seat } from "../../../shared/seats.ts";
import { type Belief, believe } from "./belief.ts";
import type { Viewpoint } from "./hearing.ts";
import { blankNotes, note } from "./notes.ts";
import { storyIn } from "./story.ts";

type OwnNight = Pick<OwnCard, "seat" | "dealt" | "learned">;

export const viewpointOf = (own: OwnNight): Viewpoint => ({
  seat: own.seat,
  story: storyIn(knowledge(own)) ?? { role: own.dealt },
});

export interface Evidence {
  deck: readonly OneNightRole[];
  players: number;
  /** The public Minutes, or any first part of them. */
  lines: readonly Pick<Line, "seat" | "text" | "facts">[];
  /** The seats that people played, whose claims count for less. */
  people: readonly Seat[];
  /** Whether people talked aloud, in which case their silence in the Minutes means nothing. */
  aloud?: boolean;
  /** One seat's night, to reason from that seat. Without it the reasoning is an onlooker's. */
  own?: OwnNight;
}

/** What a Sharp villager would make of the evidence. It takes a few milliseconds at most, and draws no lots. */
export function suspicion({ deck, players, lines, people, aloud = false, own }: Evidence): Omit<Belief, "dawns"> {
  const { seats } = lines.reduce(note, blankNotes(players));
  const { wolfNow, wolfDealt, noWolves } = believe({ deck, seats, people, aloud }, own && viewpointOf(own));
  return { wolfNow, wolfDealt, noWolves };
}
