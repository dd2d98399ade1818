import { isWolf } from "../../../../../shared/classic/deck.ts";
import type { ClassicReport, Hunt, TurningDay } from "../../../../../shared/classic/report.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf } from "../../../language/words.ts";
import { capitalized, counted } from "../../../village/report/words.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { cardPhrase } from "../cards.ts";

const wolvesOf = (game: ClassicReport): Seat[] => [...game.cards.keys()].filter((seat) => isWolf(game.cards, seat));

function seersTale({ cards, chapters, deaths }: ClassicReport, name: NameOf): string {
  const seer = cards.findIndex(({ role }) => role === "seer");
  const looks = chapters.flatMap(({ night }) => night).filter((event) => event.kind === "looked");
  const found = [...new Set(looks.filter(({ wolf }) => wolf).map(({ seat }) => name(seat)))];
  const death = deaths.find(({ seat }) => seat === seer);
  const work = found.length > 0 ? `unmasked ${listOf(found)}` : "never found one";
  if (!death) return `${name(seer)}, the Seer, ${work}, and lived to the end.`;
  const end =
    death.cause === "night"
      ? `died in night ${death.day}`
      : `${death.cause === "lynch" ? "was lynched" : "fell"} on day ${death.day}`;
  return `${name(seer)}, the Seer, ${work}, and ${end}.`;
}

function impostors({ chapters }: ClassicReport, name: NameOf): string[] {
  const posed = chapters
    .flatMap(({ daylight }) => daylight?.statements ?? [])
    .filter(({ claims }) =>
      claims.some(({ claim, mark }) => mark === "false" && claim.kind === "dealt" && claim.role === "seer"),
    );
  const names = [...new Set(posed.map(({ seat }) => seat))].map(name);
  return names.length > 0 ? [`${listOf(names)} posed as the Seer.`] : [];
}

function ending(game: ClassicReport, name: NameOf): string {
  const { deaths, winner, chapters } = game;
  const wronged = deaths.filter(({ seat, cause }) => cause === "lynch" && !isWolf(game.cards, seat)).length;
  const toll =
    wronged > 0 ? `The village lynched ${counted(wronged, "innocent")}` : "The village never lynched an innocent";
  const last = chapters.at(-1);
  const when = `${last?.daylight ? "on day" : "after night"} ${last?.day}`;
  if (winner === "village") {
    const wolf = deaths.findLast(({ seat }) => isWolf(game.cards, seat));
    return `${toll}, ${wronged > 0 ? "but" : "and"} ${when} it was rid of the last wolf${wolf ? `, ${name(wolf.seat)}` : ""}.`;
  }
  const alive = wolvesOf(game).filter((wolf) => deaths.every(({ seat }) => seat !== wolf));
  return `${toll}, ${wronged > 0 ? "and" : "but"} ${when} too few were left to stand against ${listOf(alive.map(name))}.`;
}

export function openingOf(game: ClassicReport, name: NameOf): string {
  const wolves = wolvesOf(game).map(name);
  const neighbors = counted(game.cards.length - wolves.length, "honest neighbor");
  return [
    `${capitalized(neighbors)} went to bed in Moonhollow, and among them hid the wolves: ${listOf(wolves)}.`,
    seersTale(game, name),
    ...impostors(game, name),
    ending(game, name),
  ].join(" ");
}

export function turnSentence({ day, seat, from, to }: TurningDay, game: ClassicReport, name: NameOf): string {
  const lynching = `On day ${day} the village lynched ${name(seat)}, ${cardPhrase(at(game.cards, seat))}.`;
  if (to > from) return `${lynching} Suspicion had climbed from ${from}% to ${to}% that day.`;
  return `${lynching} ${isWolf(game.cards, seat) ? "It was a lucky blow" : "There was little to go on"}: the odds of a wolf were ${to}%.`;
}

function manner({ style, voted, early, followed }: Hunt): string {
  const [quick, swayed] = [2 * early > voted, 2 * followed > voted];
  if (style === "avenger") {
    if (quick && swayed) return "Quick to point, and right behind the mob.";
    return quick ? "Pointed before most had made up their minds." : "Went where the mob went.";
  }
  if (swayed) return "Heard the village out before joining it.";
  return 2 * early < voted ? "Took their time, and made up their own mind." : "Neither hasty nor one to chase the mob.";
}

/** Why a player is called what they are. */
export function huntReason(hunt: Hunt): string {
  const { voted, early, followed, hits } = hunt;
  if (voted === 0) return "Never cast a ballot.";
  const ballots =
    voted === 1
      ? `One ballot: ${early ? "early" : "late"}, ${followed ? "with" : "apart from"} the mob, on ${hits ? "a wolf" : "an innocent"}`
      : `${capitalized(counted(voted, "ballot"))}: ${early} early, ${followed} with the mob, ${hits} on a wolf`;
  return `${manner(hunt)} ${ballots}.`;
}
