import { type Card, isWolf } from "../../../shared/classic/deck.ts";
import { type DayRecord, targetOf } from "../../../shared/classic/history.ts";
import type { Hunt } from "../../../shared/classic/report.ts";
import type { Seat } from "../../../shared/seats.ts";

/** Voting early weighs more than voting with the crowd, since a careful voter often ends up with the crowd too. */
const HASTE = 2;
const COMPANY = 1;

/** An Avenger is quick to point and runs with the mob. A Detective hears the village out and makes up their own mind. */
export function huntOf(seat: Seat, days: readonly DayRecord[], cards: readonly Card[]): Hunt {
  const ballots = days.flatMap(({ firstBallots, ballots }) => {
    const first = firstBallots.find((ballot) => ballot.seat === seat);
    if (!first) return [];
    return {
      early: firstBallots.indexOf(first) < Math.floor(firstBallots.length / 2),
      followed: first.lead > 0 && first.joined === first.lead,
      hit: isWolf(cards, targetOf(ballots, seat) ?? first.target),
    };
  });
  const count = (habit: "early" | "followed" | "hit"): number => ballots.filter((ballot) => ballot[habit]).length;
  const [voted, early, followed] = [ballots.length, count("early"), count("followed")];
  const hot = 2 * (early * HASTE + followed * COMPANY) > voted * (HASTE + COMPANY);
  const style = hot ? "avenger" : "detective";
  return { style: voted > 0 ? style : null, voted, early, followed, hits: count("hit") };
}
