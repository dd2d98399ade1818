import { countAt, majorityOf, mostPointedAt, targetOf } from "../../../shared/classic/history.ts";
import type { Hour } from "../../../shared/classic/view.ts";
import type { Point } from "../../../shared/remarks.ts";
import { at, type Seat } from "../../../shared/seats.ts";
import { isFresh } from "../speech/conversation.ts";
import { takeTurn, type Wish } from "../speech/floor.ts";
import type { Cue } from "../villager.ts";
import { cardToClaim } from "./claims.ts";
import { changeOf } from "./grounds.ts";
import { ballotsKey, type ClassicMind, isPerson, silentBallots, talkOf, todayOf } from "./notes.ts";
import { styleOf } from "./outlook.ts";

/** What a villager may want the floor for unasked, most pressing first. */
const URGES = ["claim", "catchOut", "open", "rethink", "vote", "settle"] as const;
export type Urge = (typeof URGES)[number];

/** In the morning, only this many villagers' lines go by before the rest keep their piece for the ballot. */
const MORNING_LINES = 7;
/** Past this many lines of its own in a day, a villager speaks only to answer or to claim. */
const MOST_LINES = 5;
/** Before a deciding ballot: last words for a person, and more for a table that the villagers cannot hear. */
const LAST_WORDS_MS = { typed: 12_000, aloud: 25_000 };
const LAST_WORDS_LINES = 6;

/** Those with at least as many ballots as this villager's own choice. Moving only to them must end in a majority. */
export function strongerChoices({ view, seat }: ClassicMind): Seat[] {
  const own = targetOf(view.ballots, seat);
  const least = own === null ? 1 : countAt(view.ballots, own);
  return view.living.filter((other) => other !== seat && other !== own && countAt(view.ballots, other) >= least);
}

export function hasNews(mind: ClassicMind): boolean {
  const { news, newsHeard, talk } = todayOf(mind);
  return at(newsHeard, mind.seat) < news && at(talk.lines, mind.seat) < MOST_LINES;
}

/** A change of story, made today, that no villager has remarked on. */
export function unremarkedChange(mind: ClassicMind): (Point & { who: Seat }) | undefined {
  const { view, notes, seat } = mind;
  return view.living
    .filter((who) => who !== seat && at(notes.stories, who).change?.day === view.day)
    .flatMap((who) => changeOf(mind, who))
    .find((point) => isFresh(talkOf(mind), point));
}

export function urgeOf(mind: ClassicMind, hour: Hour): Urge | null {
  const { view, seat } = mind;
  const talk = talkOf(mind);
  const lines = at(talk.lines, seat);
  if (cardToClaim(mind)) return "claim";
  if (lines < MOST_LINES && unremarkedChange(mind)) return "catchOut";
  if (hour === "morning") return lines === 0 && talk.villagerLines < MORNING_LINES ? "open" : null;
  if (targetOf(view.ballots, seat) === null) return "vote";
  if (hour === "evening" && strongerChoices(mind).length > 0) return "settle";
  return hasNews(mind) ? "rethink" : null;
}

/** Those who have yet to speak open the day, Avengers vote before Detectives, and the smallest camp gives way first. */
function rankOf(mind: ClassicMind, urge: Urge, hour: Hour): number {
  const { view, seat } = mind;
  const own = targetOf(view.ballots, seat);
  const camp = urge === "settle" && own !== null ? countAt(view.ballots, own) : 0;
  const patient = hour === "morning" ? !at(mind.notes.stories, seat).mute : styleOf(mind) === "detective";
  return (URGES.indexOf(urge) + camp) * 2 + Number(patient);
}

/** A seat that one more ballot would lynch, if someone at the table may yet want to speak for it. */
function doomedSeat({ view, aloud }: ClassicMind): Seat | undefined {
  if (!view.living.some((seat) => isPerson(view, seat))) return undefined;
  return mostPointedAt(view.ballots)
    .filter((seat) => countAt(view.ballots, seat) + 1 >= majorityOf(view.living.length))
    .find((seat) => aloud || isPerson(view, seat));
}

function wishFor(mind: ClassicMind, urge: Urge, hour: Hour): Wish {
  const { day, news, talk } = todayOf(mind);
  const rank = rankOf(mind, urge, hour);
  if (urge === "claim" || urge === "catchOut") {
    return { rank: URGES.indexOf(urge), news: `${day}${urge}`, pressing: true };
  }
  if (hour === "morning") return { rank, news: `${day}${hour}` };
  const situation = `${day}${hour}-${news}-${ballotsKey(mind.view.ballots)}`;
  const doomed = hour === "evening" && urge !== "rethink" ? doomedSeat(mind) : undefined;
  if (doomed === undefined) return { rank, news: situation, waitMs: 0 };
  const pleas = Math.min(LAST_WORDS_LINES, at(talk.lines, doomed));
  return { rank, news: `${situation}-${pleas}`, waitMs: LAST_WORDS_MS[mind.aloud ? "aloud" : "typed"] };
}

export function dayCue(mind: ClassicMind, hour: Hour): Cue | null {
  const urge = urgeOf(mind, hour);
  const { talk, ballots } = todayOf(mind);
  const letters = ballots === silentBallots(mind.view, talk) ? talk.letters : 0;
  if (!mind.view.hurried) return takeTurn(mind, { ...talk, letters }, urge && wishFor(mind, urge, hour));
  const key = `hurried-${mind.view.day}-${talk.villagerLines}-${ballotsKey(mind.view.ballots)}`;
  return urge && { key, afterMs: 1 + Math.floor(rankOf(mind, urge, hour) / 2) };
}
