import { isLie } from "../../../../../shared/claims/marks.ts";
import type { NightEvent } from "../../../../../shared/one-night/replay.ts";
import type { OneNightReport, TurningStatement } from "../../../../../shared/one-night/report.ts";
import { isWolf } from "../../../../../shared/one-night/roles/index.ts";
import { tally, votedOut, wolvesIn } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { aCard, ROLE_NAMES } from "../../../../../shared/roles.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf } from "../../../language/words.ts";
import { capitalized, counted } from "../../../village/report/words.ts";
import type { NameOf } from "../../../village/sentences.ts";
import { finalCard } from "../deeds.ts";
import { alsoWon, reasonFor } from "../result/story.ts";

/** "Seer", or "Seer → Werewolf" for a card that moved. */
export const cardTrail = (result: OneNightResult, seat: Seat): string =>
  at(result.dealt, seat) === at(result.final, seat)
    ? finalCard(result, seat)
    : `${ROLE_NAMES[at(result.dealt, seat)]} → ${finalCard(result, seat)}`;

function dusk({ dealt }: OneNightResult, name: NameOf): string {
  const wolves = wolvesIn(dealt).map(name);
  if (wolves.length === 0) return "No wolf went to bed in Moonhollow that night: they all lay in the center.";
  return wolves.length === 1
    ? `There was one wolf in Moonhollow that night: ${wolves[0]}.`
    : `There were wolves in Moonhollow that night: ${listOf(wolves)}.`;
}

/** Only what touched a wolf belongs in the opening. */
function twists(event: NightEvent, name: NameOf): string[] {
  if (event.kind === "absent") return [];
  const { seat, learned, before, after } = event;
  const who = name(seat);
  const [from] = wolvesIn(before).filter((each) => !isWolf(at(after, each)));
  const [to] = wolvesIn(after).filter((each) => !isWolf(at(before, each)));
  return learned.flatMap((news) => {
    if (news.kind === "copied" && isWolf(news.role)) return `${who} copied ${name(news.seat)}, and joined the pack.`;
    if (news.kind === "saw" && isWolf(news.role)) return `${who} caught ${name(news.seat)} in the act.`;
    if (news.kind === "robbed" && to === seat) return `${who} robbed ${name(news.seat)}, and came home a wolf.`;
    if (news.kind !== "swapped" && !("card" in news && news.kind !== "center")) return [];
    if (to === seat) return `${who} reached into the center, and drew a wolf.`;
    if (to === undefined) return from === undefined ? [] : `${who} sent ${name(from)}’s wolf card to the center.`;
    return from === undefined
      ? `${who} gave ${name(to)} a wolf from the center.`
      : `In the dark, ${who} slipped a wolf card from ${name(from)} to ${name(to)}.`;
  });
}

function talk({ statements }: OneNightReport, aloud: boolean, name: NameOf): string {
  const lies = statements.flatMap(({ seat, claims }) => claims.filter(isLie).map(({ claim }) => ({ seat, claim })));
  const liars = [...new Set(lies.map(({ seat }) => seat))];
  const poses = liars.map((liar) =>
    lies.flatMap(({ seat, claim }) => (seat === liar && claim.kind === "dealt" ? [claim.role] : [])).at(0),
  );
  const stories = [...new Set(poses)].map((pose) => {
    const who = liars.filter((_, index) => poses[index] === pose).map(name);
    return `${listOf(who)} ${who.length > 1 ? "each " : ""}${pose ? `posed as ${aCard(pose)}` : "bent the truth"}`;
  });
  if (stories.length > 0) return `By day, ${stories.join(stories.length > 2 ? "; " : ", while ")}.`;
  if (aloud) return "The village talked it over out loud.";
  return statements.some(({ text }) => text) ? "By day, not one lie was heard." : "By day, nobody said a word.";
}

function vote(result: OneNightResult, name: NameOf): string[] {
  const targets = result.ballots.map(({ target }) => target);
  const out = votedOut(targets).map(name);
  const votes = capitalized(counted(Math.max(...tally(targets)), "vote"));
  const isCircle = targets.every((target, seat) => target === (seat + 1) % targets.length);
  const fell = out.length > 1 ? `${votes} each fell on ${listOf(out)}.` : `${votes} fell on ${out[0]}.`;
  const count = out.length > 0 ? [fell] : isCircle ? ["The village voted in a circle."] : [];
  return [...count, reasonFor(result, name), ...alsoWon(result, name)];
}

export const openingOf = (game: OneNightReport, aloud: boolean, name: NameOf): string =>
  [
    dusk(game.result, name),
    ...game.night.flatMap((event) => twists(event, name)),
    talk(game, aloud, name),
    ...vote(game.result, name),
  ].join(" ");

export function turnSentence({ seat, from, to }: TurningStatement, result: OneNightResult, name: NameOf): string {
  const move = `${to > from ? "rose" : "fell"} from ${from}% to ${to}%`;
  if (seat === null) return `With that, the odds that no wolf was at the table ${move}. None was.`;
  const moved = `With that, suspicion of ${name(seat)} ${move}`;
  if (isWolf(at(result.roles, seat)) === to > from) return `${moved}, and rightly so.`;
  return to > from ? `${moved}: the wrong door.` : `${moved}, and a wolf slipped out of sight.`;
}

export function voteNote({ ballots }: OneNightResult, name: NameOf): string | undefined {
  const late = ballots.flatMap(({ standIn }, seat) => (standIn ? [name(seat)] : []));
  return late.length > 0 ? `Time ran out, so a stand-in voted in place of ${listOf(late)}.` : undefined;
}
