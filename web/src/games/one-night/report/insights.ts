import type { OneNightReport } from "../../../../../shared/one-night/report.ts";
import { isWolf } from "../../../../../shared/one-night/roles/index.ts";
import { aCard } from "../../../../../shared/roles.ts";
import { at, otherSeats, type Seat } from "../../../../../shared/seats.ts";
import { listOf } from "../../../language/words.ts";
import type { Insight } from "../../../village/report/Hindsight.tsx";
import type { NameOf } from "../../../village/sentences.ts";
import { findingsOf } from "../night/findings.ts";

/** Both in percent. */
const LIKELY = 50;
const WORTH_A_WORD = 15;

function ownCard({ result, hindsight }: OneNightReport, seat: Seat): string {
  const [dealt, final] = [at(result.dealt, seat), at(result.roles, seat)];
  const chance = at(at(hindsight, seat).odds.wolf, seat);
  const ended = dealt === final ? `You were still ${aCard(final)}.` : `You ended as ${aCard(final)}.`;
  if (chance < WORTH_A_WORD) {
    if (isWolf(final)) return `${ended} You had little way of knowing: the odds were ${chance}%.`;
    return isWolf(dealt)
      ? `${ended} You could have guessed: the odds that you still held a wolf were ${chance}%.`
      : ended;
  }
  return `${ended} From all you knew, the odds that you held a wolf were ${chance}%.`;
}

function bestGuess({ result, hindsight }: OneNightReport, seat: Seat, name: NameOf): string {
  const { wolf, noWolves } = at(hindsight, seat).odds;
  const others = otherSeats(wolf.length, seat);
  const most = Math.max(...others.map((other) => at(wolf, other)));
  if (noWolves >= LIKELY) {
    const truth = result.roles.some(isWolf) ? "One was." : "None was.";
    return `Most likely, at ${noWolves}%, no wolf was at the table. ${truth}`;
  }
  const suspects = others.filter((other) => wolf[other] === most);
  if (most < WORTH_A_WORD) return "Nobody else looked like a wolf.";
  if (suspects.length > 2 && most >= LIKELY) {
    return `The evidence pointed as much (${most}%) at each of ${listOf(suspects.map(name))}.`;
  }
  if (suspects.length > 2) return "Nothing that was said set one neighbor apart from the rest.";
  const [likeliest, alike] = suspects.map((each) => `${name(each)}, who held ${aCard(at(result.roles, each))}`);
  return `The evidence pointed most (${most}%) at ${likeliest}${alike ? `, and as much at ${alike}` : ""}.`;
}

function ballot({ result, hindsight }: OneNightReport, seat: Seat, name: NameOf): string {
  const { target, standIn } = at(result.ballots, seat);
  const { winningBallots } = at(hindsight, seat);
  const cast = `${standIn ? "A stand-in gave your vote" : "Your vote went"} to ${name(target)}`;
  if (result.winners.includes(seat)) {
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
  const deck = [...game.result.dealt, ...game.result.center];
  const night = findingsOf(learned, { seat, dealt, learned }, deck, name).map(({ text }) => text);
  return [
    {
      title: "Your night",
      text: `You were dealt ${aCard(dealt)}. ${night.join(" ") || "You slept through the night."}`,
    },
    ...knew,
    { title: "Your card at dawn", text: ownCard(game, seat) },
    { title: "The best guess", text: bestGuess(game, seat, name) },
    { title: "Your vote", text: ballot(game, seat, name) },
  ];
}
