import { isLie } from "../../../../../shared/claims/marks.ts";
import type { NightEvent } from "../../../../../shared/one-night/replay.ts";
import type { OneNightReport, TurningStatement } from "../../../../../shared/one-night/report.ts";
import { tally, wolvesIn } from "../../../../../shared/one-night/verdict.ts";
import type { OneNightResult } from "../../../../../shared/one-night/view.ts";
import { aCard, ROLE_NAMES } from "../../../../../shared/roles.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { capitalized, counted } from "../../../village/report/words.ts";
import { listOf, type NameOf } from "../../../village/sentences.ts";

/** "Seer", or "Seer → Werewolf" for a card that moved. */
export const cardTrail = ({ dealt, final }: OneNightResult, seat: Seat): string =>
  [...new Set([at(dealt, seat), at(final, seat)])].map((card) => ROLE_NAMES[card]).join(" → ");

function dusk({ dealt }: OneNightResult, name: NameOf): string {
  const wolves = wolvesIn(dealt).map(name);
  if (wolves.length === 0) return "There was no Werewolf in Moonhollow that night: both cards lay in the center.";
  return wolves.length === 1
    ? `One Werewolf woke in Moonhollow that night, all alone: ${wolves[0]}.`
    : `Two Werewolves woke in Moonhollow that night: ${listOf(wolves)}.`;
}

/** Only what touched a Werewolf belongs in the opening. */
function twist(event: NightEvent, name: NameOf): string[] {
  if (event.kind === "absent") return [];
  const { role, seat, learned, before, after } = event;
  const seen = learned.find((news) => news.kind === "saw");
  if (seen?.role === "werewolf") return [`${name(seat)}, the Seer, caught ${name(seen.seat)} in the act.`];
  const [from] = wolvesIn(before).filter((each) => after[each] !== "werewolf");
  const [to] = wolvesIn(after).filter((each) => before[each] !== "werewolf");
  if (from === undefined || to === undefined) return [];
  return role === "robber"
    ? [`${name(seat)} robbed ${name(from)}, and came home a Werewolf.`]
    : [`In the dark, ${name(seat)} slipped the Werewolf card from ${name(from)} to ${name(to)}.`];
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

function vote({ ballots, eliminated, final, winner }: OneNightResult, name: NameOf): string {
  const wolves = wolvesIn(final);
  const escaped = `${listOf(wolves.map(name))} got away`;
  if (eliminated.length === 0) {
    const circle = ballots.every(({ target }, seat) => target === (seat + 1) % ballots.length);
    const spared = circle ? "The village voted in a circle" : "No name drew two votes";
    return `${spared}, and ${winner === "village" ? "everyone lived to see breakfast" : escaped}.`;
  }
  const votes = counted(Math.max(...tally(ballots.map(({ target }) => target))), "vote");
  const fell = `${capitalized(votes)}${eliminated.length > 1 ? " each" : ""} fell on ${listOf(eliminated.map(name))}`;
  const caught = eliminated.filter((seat) => wolves.includes(seat));
  if (caught.length === eliminated.length)
    return `${fell}, and the village had its ${caught.length > 1 ? "Werewolves" : "Werewolf"}.`;
  if (caught.length > 0) return `${fell}. Catching ${listOf(caught.map(name))} was enough.`;
  return `${fell}, who had done no harm${wolves.length > 0 ? `, and ${escaped}` : " to anyone"}.`;
}

export const openingOf = (game: OneNightReport, aloud: boolean, name: NameOf): string =>
  [
    dusk(game.result, name),
    ...game.night.flatMap((event) => twist(event, name)),
    talk(game, aloud, name),
    vote(game.result, name),
  ].join(" ");

export function turnSentence({ seat, from, to }: TurningStatement, result: OneNightResult, name: NameOf): string {
  const move = `${to > from ? "rose" : "fell"} from ${from}% to ${to}%`;
  if (seat === null) return `With that, the odds that both Werewolves lay in the center ${move}. They did.`;
  const moved = `With that, suspicion of ${name(seat)} ${move}`;
  if (result.winner === "village") return `${moved}, and rightly so.`;
  return to > from ? `${moved}: the wrong door.` : `${moved}, and a Werewolf slipped out of sight.`;
}

export function voteNote({ ballots }: OneNightResult, name: NameOf): string | undefined {
  const late = ballots.flatMap(({ standIn }, seat) => (standIn ? [name(seat)] : []));
  return late.length > 0 ? `Time ran out, so a stand-in voted in place of ${listOf(late)}.` : undefined;
}
