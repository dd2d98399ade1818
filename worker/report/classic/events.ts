import { type Card, isSameCard } from "../../../shared/classic/deck.ts";
import {
  type ClassicResult,
  type DayRecord,
  type Death,
  diesAtDawn,
  type NightRecord,
  rulingOn,
} from "../../../shared/classic/history.ts";
import type { CardPlayed, Chapter, ClassicEvent } from "../../../shared/classic/report.ts";
import type { Seat } from "../../../shared/seats.ts";

interface FinishedGame extends ClassicResult {
  deck: readonly Card[];
  deaths: readonly Death[];
  pack: Seat[];
}

type DayEvents = Pick<Chapter, "night" | "writeIns" | "dawn"> & { day: ClassicEvent[] };

/** The write-in at this place in the deck, or else the only kind that the deck has. */
function writeInName({ deck }: FinishedGame, by: number | null): string | null {
  const writeIns = deck.filter((card) => card.role === "write-in");
  const card = by === null ? writeIns.find((one) => writeIns.every((other) => isSameCard(one, other))) : deck[by];
  return card?.role === "write-in" ? card.name : null;
}

function died(game: FinishedGame, death: Death): ClassicEvent {
  const strike = game.strikes.find(({ target }) => target === death.seat);
  const struckBy = death.cause === "card" && writeInName(game, strike?.by ?? null);
  return { kind: "died", ...death, ...(struckBy && { struckBy }) };
}

const cardsPlayed = (game: FinishedGame, night: NightRecord): CardPlayed[] =>
  night.marks.toReversed().map(({ target, mark, by }) => {
    const held = diesAtDawn(night, target) === (mark === "death");
    const undone = held ? null : rulingOn(night, target) ? "ruled" : "outweighed";
    return { name: writeInName(game, by), seat: target, mark, undone };
  });

/** A Hunter's shot belongs to whichever part of the day took the Hunter. */
const isAtDawn = ({ cause, by }: Death, deaths: readonly Death[]): boolean =>
  cause === "night" || deaths.some((hunter) => hunter.seat === by && isAtDawn(hunter, deaths));

/** What really happened in one night and the day after it, in order. */
export function eventsOf(night: NightRecord, record: DayRecord | undefined, game: FinishedGame): DayEvents {
  const { day, victim, protections, looks } = night;
  const deaths = game.deaths.filter((death) => death.day === day);
  const atDawn = deaths.filter((death) => !record || isAtDawn(death, deaths));
  const told = (some: Death[]): ClassicEvent[] => some.map((death) => died(game, death));
  const met: ClassicEvent[] = day === 1 ? [{ kind: "met", seats: game.pack }] : [];
  const attacked: ClassicEvent[] =
    victim === null ? [] : [{ kind: "attacked", seat: victim, saved: !diesAtDawn(night, victim) }];
  // A last day without a lynching did not run out: a death by a write-in ended the game.
  const ranOut = record && night !== game.nights.at(-1);
  const spared: ClassicEvent[] = ranOut && record.end !== "lynch" ? [{ kind: "spared", end: record.end }] : [];
  return {
    night: [
      ...met,
      ...attacked,
      ...protections.map(({ seat, target }): ClassicEvent => ({ kind: "protected", by: seat, seat: target })),
      ...looks.map(({ seat, target, wolf }): ClassicEvent => ({ kind: "looked", by: seat, seat: target, wolf })),
    ],
    writeIns: cardsPlayed(game, night),
    dawn: told(atDawn),
    day: [...told(deaths.filter((death) => !atDawn.includes(death))), ...spared],
  };
}
