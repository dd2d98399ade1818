import type { OneNightReport } from "../../../../../shared/one-night/report.ts";
import { teamOf } from "../../../../../shared/one-night/verdict.ts";
import { aCard } from "../../../../../shared/roles.ts";
import { at, otherSeats, type Seat } from "../../../../../shared/seats.ts";
import type { Insight } from "../../../village/report/Hindsight.tsx";
import { listOf, type NameOf } from "../../../village/sentences.ts";
import { deedsOf } from "./night.ts";

/** Both in percent. */
const LIKELY = 50;
const WORTH_A_WORD = 15;

function ownCard({ result, hindsight }: OneNightReport, seat: Seat): string {
  const [dealt, final] = [at(result.dealt, seat), at(result.final, seat)];
  const chance = at(at(hindsight, seat).odds.wolf, seat);
  const ended = `You ${dealt === final ? "were still" : "ended as"} ${aCard(final)}.`;
  if (chance < WORTH_A_WORD) {
    if (final === "werewolf") return `${ended} You had little way of knowing: the odds were ${chance}%.`;
    return dealt === "werewolf"
      ? `${ended} You could have guessed: the odds that you still held a Werewolf were ${chance}%.`
      : ended;
  }
  return `${ended} From all you knew, the odds that you held a Werewolf were ${chance}%.`;
}

function bestGuess({ result, hindsight }: OneNightReport, seat: Seat, name: NameOf): string {
  const { wolf, noWolves } = at(hindsight, seat).odds;
  const others = otherSeats(wolf.length, seat);
  const most = Math.max(...others.map((other) => at(wolf, other)));
  if (noWolves >= LIKELY) {
    const truth = result.final.includes("werewolf") ? "They did not." : "They did.";
    return `Most likely, at ${noWolves}%, both Werewolves lay in the center. ${truth}`;
  }
  const suspects = others.filter((other) => wolf[other] === most);
  if (most < WORTH_A_WORD) return "Nobody else looked like a Werewolf.";
  if (suspects.length > 2) return "Nothing that was said set one neighbor apart from the rest.";
  const [likeliest, alike] = suspects.map((each) => `${name(each)}, who held ${aCard(at(result.final, each))}`);
  return `The evidence pointed most (${most}%) at ${likeliest}${alike ? `, and as much at ${alike}` : ""}.`;
}

function ballot({ result, hindsight }: OneNightReport, seat: Seat, name: NameOf): string {
  const { target, standIn } = at(result.ballots, seat);
  const { winningBallots } = at(hindsight, seat);
  const cast = `${standIn ? "A stand-in gave your vote" : "Your vote went"} to ${name(target)}`;
  if (teamOf(at(result.final, seat)) === result.winner) {
    const decisive = winningBallots.length < result.final.length - 1;
    return `${cast}, and you won. ${decisive ? "It mattered: another vote could have lost the game." : "Any vote would have done."}`;
  }
  return winningBallots.length > 0
    ? `${cast}, and you lost. A vote for ${listOf(winningBallots.map(name), "disjunction")} would have won you the game.`
    : `${cast}, and you lost. No vote of yours alone would have changed that.`;
}

export function insightsOf(game: OneNightReport, seat: Seat, name: NameOf): Insight[] {
  const { learned, exposed } = at(game.hindsight, seat);
  const dealt = at(game.result.dealt, seat);
  const lies = exposed.map(({ seat: liar, claimed }) => `${name(liar)} was not dealt ${aCard(claimed)}`);
  const knew =
    lies.length > 0 ? [{ title: "A lie you could see", text: `Your own night proved that ${listOf(lies)}.` }] : [];
  return [
    { title: "Your night", text: `You were dealt ${aCard(dealt)}. You ${deedsOf(learned, name)}.` },
    ...knew,
    { title: "Your card at dawn", text: ownCard(game, seat) },
    { title: "The best guess", text: bestGuess(game, seat, name) },
    { title: "Your vote", text: ballot(game, seat, name) },
  ];
}
