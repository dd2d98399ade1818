import { knowledge, learnedBy } from "../../../shared/one-night/learned.ts";
import { replayOf } from "../../../shared/one-night/replay.ts";
import type { OneNightReport } from "../../../shared/one-night/report.ts";
import { nightOf } from "../../../shared/one-night/trace.ts";
import type { OneNightView } from "../../../shared/one-night/view.ts";
import { at } from "../../../shared/seats.ts";
import { storyOf } from "../../villagers/one-night/story.ts";
import type { Reporter } from "../reporter.ts";
import { exposedTo, winningBallots } from "./hindsight.ts";
import { marked } from "./marks.ts";
import { notesAlong, oddsFrom, suspicionAlong } from "./odds.ts";
import { turningStatement } from "./turn.ts";

export const oneNightReporter: Reporter<OneNightView, OneNightReport> = {
  tell({ deck, phase }, { lines, people, aloud }) {
    if (phase.kind !== "result") throw new Error("The game is not over");
    const { kind: _, ...result } = phase;
    const players = result.dealt.length;
    const { trace } = nightOf(result);
    const nights = result.dealt.map((dealt, seat) => ({ seat, dealt, learned: learnedBy(seat, trace, players) }));
    const statements = lines.map((line) => marked(line, at(nights, line.seat).learned, result));

    const table = { deck, people, aloud };
    const notes = notesAlong(lines, table, players);
    const suspicion = suspicionAlong(lines, notes, table);
    const atTheVote = { ...table, seats: at(notes, lines.length) };
    return {
      mode: "one-night",
      result,
      night: replayOf(result),
      statements,
      suspicion,
      turn: turningStatement(result, statements, suspicion),
      hindsight: nights.map((own) => ({
        learned: own.learned,
        exposed: exposedTo(own, deck, statements),
        odds: oddsFrom({ seat: own.seat, story: storyOf(knowledge(own)) }, atTheVote),
        winningBallots: winningBallots(own.seat, result),
      })),
    };
  },
};
