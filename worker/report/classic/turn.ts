import { type Card, sideOf, wolvesAmong } from "../../../shared/classic/deck.ts";
import type { Chapter, TurningDay } from "../../../shared/classic/report.ts";
import type { Team } from "../../../shared/roles.ts";
import { at } from "../../../shared/seats.ts";
import { percent } from "../reporter.ts";
import { caseAgainst } from "./statements.ts";

/** In points of suspicion: what it is worth that the village lynched its own Seer, and that the game then went on. */
const SEER_LOST = 100;
const NOT_THE_END = 40;

/** Of the lynchings that helped the winners, the one for which the village changed its mind the most. */
export function turningDay(chapters: readonly Chapter[], cards: readonly Card[], winner: Team): TurningDay | null {
  const par = percent(wolvesAmong(cards) / cards.length);
  const lynchings = chapters.flatMap(({ day, daylight }, index) => {
    const seat = daylight?.events.filter((event) => event.kind === "died").find(({ cause }) => cause === "lynch")?.seat;
    if (!daylight || seat === undefined || sideOf(at(cards, seat)) === winner) return [];
    const from = chapters[index - 1]?.daylight?.suspicion[seat] ?? par;
    const to = daylight.suspicion[seat] ?? from;
    const spark = caseAgainst(seat, daylight.statements) ?? null;
    const seer = at(cards, seat).role === "seer" ? SEER_LOST : 0;
    const weight = to - from + seer + (chapters[index + 1]?.daylight ? NOT_THE_END : 0);
    return [{ weight, turn: { day, seat, from, to, spark } }];
  });
  return lynchings.toSorted((one, other) => other.weight - one.weight)[0]?.turn ?? null;
}
