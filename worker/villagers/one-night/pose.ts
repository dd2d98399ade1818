import { has } from "../../../shared/one-night/engine.ts";
import { type Random, seeded } from "../../../shared/random.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { rankBallots } from "./ballot.ts";
import { type Belief, beliefIn, believe } from "./belief.ts";
import type { Claims } from "./clashes.ts";
import { isHiding, storyToTell } from "./cover.ts";
import type { Hearing } from "./notes.ts";
import { type Outlook, stepsFor } from "./outlook.ts";
import type { World } from "./sampler.ts";
import type { Story } from "./story.ts";

/**
 * The face that a seat shows the table. A speech is made from this alone, and it does not say whether the story is
 * true, so a liar argues just as an honest seat with that story would.
 */
export interface Pose extends Claims {
  /** The story that it stands on, which it may have yet to tell. */
  story: Story;
  hearing: Hearing;
  /** What it would believe if its story were true and it were on the Village team. */
  belief: Belief;
  /** The seats that it is willing to accuse, best first. There is always one. */
  marks: Seat[];
}

/** A seat is worth accusing aloud only if the story told makes it this suspect, beside the chief suspect. */
const ARGUABLE = 0.5;

export function poseWith({ seat, hearing }: Outlook, story: Story, worlds: World[], marks: Seat[]): Pose {
  const innocent = worlds.filter(({ sides }) => has(sides.teams.village, seat));
  return {
    speaker: seat,
    deck: hearing.deck,
    stories: hearing.seats.map((heard) => heard.story).with(seat, story),
    story,
    hearing,
    belief: beliefIn(innocent.length > 0 ? innocent : worlds, hearing.seats.length),
    marks,
  };
}

export function poseOf(outlook: Outlook, random: Random): Pose {
  const { seat, knows, heeded, belief, wits } = outlook;
  const story = storyToTell(outlook, random);
  // An honest seat draws this sample too, and adds it to its own.
  const pretended = believe(heeded, { seat, story }, stepsFor("pose", wits, heeded), seeded(random()));
  const pose = poseWith(outlook, story, [...pretended.worlds, ...(story === knows ? belief.worlds : [])], []);

  const ranked = rankBallots(outlook, random);
  const hiding = isHiding(outlook);
  const rivals = ranked.filter((other) => !hiding || at(belief.wolfNow, other) <= 0.5);
  const suspected = (other: Seat): number => at(pose.belief.culprit, other);
  const bar = ARGUABLE * Math.max(...rivals.map(suspected));
  return { ...pose, marks: rivals.length > 0 ? rivals.filter((other) => suspected(other) >= bar) : ranked };
}
