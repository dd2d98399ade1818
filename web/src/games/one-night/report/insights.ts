import type { OneNightReport } from "../../../../../shared/one-night/report.ts";
import { isWolf } from "../../../../../shared/one-night/roles/index.ts";
import { at, otherSeats, type Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../../language/words.ts";
import type { Insight } from "../../../village/report/Hindsight.tsx";
import type { NameOf } from "../../../village/sentences.ts";
import { findingsOf } from "../night/findings.ts";

/** Both in percent. */
const LIKELY = 50;
const WORTH_A_WORD = 15;

function ownCard({ result, hindsight }: OneNightReport, seat: Seat): string {
  const [dealt, role] = [at(result.dealt, seat), at(result.roles, seat)];
  const chance = at(at(hindsight, seat).odds.wolf, seat);
  const ended =
    dealt === role ? t("You were still {role, card, a}.", { role }) : t("You ended as {role, card, a}.", { role });
  if (chance >= WORTH_A_WORD) {
    return paragraph(ended, t("From all you knew, the odds that you held a wolf were {chance}%.", { chance }));
  }
  if (isWolf(role)) return paragraph(ended, t("You had little way of knowing: the odds were {chance}%.", { chance }));
  return paragraph(
    ended,
    isWolf(dealt) && t("You could have guessed: the odds that you still held a wolf were {chance}%.", { chance }),
  );
}

function bestGuess({ result, hindsight }: OneNightReport, seat: Seat, name: NameOf): string {
  const { wolf, noWolves } = at(hindsight, seat).odds;
  const others = otherSeats(wolf.length, seat);
  const chance = Math.max(...others.map((other) => at(wolf, other)));
  if (noWolves >= LIKELY) {
    return result.roles.some(isWolf)
      ? t("Most likely, at {chance}%, no wolf was at the table. One was.", { chance: noWolves })
      : t("Most likely, at {chance}%, no wolf was at the table. None was.", { chance: noWolves });
  }
  const suspects = others.filter((other) => wolf[other] === chance);
  if (chance < WORTH_A_WORD) return t("Nobody else looked like a wolf.");
  if (suspects.length > 2 && chance >= LIKELY) {
    return t("The evidence pointed as much ({chance}%) at each of {names}.", {
      chance,
      names: listOf(suspects.map(name)),
    });
  }
  if (suspects.length > 2) return t("Nothing that was said set one neighbor apart from the rest.");
  const [first, second] = [at(suspects, 0), suspects[1]];
  const role = at(result.roles, first);
  return second === undefined
    ? t("The evidence pointed most ({chance}%) at {name}, who held {role, card, a}.", {
        chance,
        name: name(first),
        role,
      })
    : t(
        "The evidence pointed most ({chance}%) at {name}, who held {role, card, a}, and as much at {other}, who held {otherRole, card, a}.",
        { chance, name: name(first), role, other: name(second), otherRole: at(result.roles, second) },
      );
}

function ballot({ result, hindsight }: OneNightReport, seat: Seat, nameOf: NameOf): string {
  const { target, standIn } = at(result.ballots, seat);
  const { winningBallots } = at(hindsight, seat);
  const name = nameOf(target);
  if (result.winners.includes(seat)) {
    const decisive = winningBallots.length < result.final.length - 1;
    return paragraph(
      standIn
        ? t("A stand-in gave your vote to {name}, and you won.", { name })
        : t("Your vote went to {name}, and you won.", { name }),
      decisive ? t("It mattered: another vote could have lost the game.") : t("Any vote would have done."),
    );
  }
  const names = listOf(winningBallots.map(nameOf), "disjunction");
  return paragraph(
    standIn
      ? t("A stand-in gave your vote to {name}, and you lost.", { name })
      : t("Your vote went to {name}, and you lost.", { name }),
    names
      ? t("A vote for {names} would have won you the game.", { names })
      : t("No vote of yours alone would have changed that."),
  );
}

export function insightsOf(game: OneNightReport, seat: Seat, name: NameOf): Insight[] {
  const { learned, exposed } = at(game.hindsight, seat);
  const dealt = at(game.result.dealt, seat);
  const lies = exposed.map(({ seat: liar, claimed }) =>
    t("Your own night proved that {name} was not dealt {role, card, a}.", { name: name(liar), role: claimed }),
  );
  const knew = lies.length > 0 ? [{ title: t("A lie you could see"), text: paragraph(...lies) }] : [];
  const deck = [...game.result.dealt, ...game.result.center];
  const night = findingsOf(learned, { seat, dealt, learned }, deck, name).map(({ text }) => text);
  return [
    {
      title: t("Your night"),
      text: paragraph(
        t("You were dealt {role, card, a}.", { role: dealt }),
        paragraph(...night) || t("You slept through the night."),
      ),
    },
    ...knew,
    { title: t("Your card at dawn"), text: ownCard(game, seat) },
    { title: t("The best guess"), text: bestGuess(game, seat, name) },
    { title: t("Your vote"), text: ballot(game, seat, name) },
  ];
}
