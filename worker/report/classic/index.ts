import type { Chapter, ClassicReport } from "../../../shared/classic/report.ts";
import type { ClassicView } from "../../../shared/classic/view.ts";
import { at, seatsOf } from "../../../shared/seats.ts";
import { eveningsOf } from "../../villagers/classic/hindsight.ts";
import { percent, type Reporter } from "../reporter.ts";
import { eventsOf } from "./events.ts";
import { hindsightOf } from "./hindsight.ts";
import { huntOf } from "./hunts.ts";
import { digestOf, marked, type Truth, thinned } from "./statements.ts";
import { turningDay } from "./turn.ts";

export const classicReporter: Reporter<ClassicView, ClassicReport> = {
  tell(view, { lines, people, aloud }) {
    const { phase, cards, deaths } = view;
    if (phase.kind !== "result" || !cards) throw new Error("The game is not over");
    const truth: Truth = { cards, nights: phase.nights };
    const seats = seatsOf(cards.length);
    const pack = seats.filter((seat) => at(cards, seat).role === "werewolf");
    const talk = thinned(
      lines,
      view.days.map(({ day }) => day),
    );
    const days = eveningsOf(view, talk, aloud).map((evening, index) => {
      const record = at(view.days, index);
      const statements = talk.filter(({ round }) => round === record.day).map((line) => marked(line, truth));
      return { record, evening, statements };
    });

    const chapters = phase.nights.map((dark): Chapter => {
      const today = days.find(({ record }) => record.day === dark.day);
      const { day: events, ...untilDawn } = eventsOf(dark, today?.record, { ...view, ...phase, pack });
      if (!today) return { day: dark.day, ...untilDawn, daylight: null };
      const { day, living, ballots, lynched } = today.record;
      const daylight = {
        statements: digestOf(today.statements, lynched, people),
        spoken: lines.filter(({ round }) => round === day).length,
        ballots,
        events,
        suspicion: today.evening().map((chance, seat) => (living.includes(seat) ? percent(chance) : null)),
      };
      return { day, ...untilDawn, daylight };
    });

    return {
      mode: "classic",
      cards,
      winner: phase.winner,
      deaths,
      chapters,
      turn: turningDay(chapters, cards, phase.winner),
      hunts: seats.map((seat) => huntOf(seat, view.days, cards)),
      hindsight: seats.map((seat) => hindsightOf(seat, days, truth)),
    };
  },
};
