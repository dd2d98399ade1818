import { replayOf } from "../../../shared/one-night/replay.ts";
import type { Odds, OneNightReport } from "../../../shared/one-night/report.ts";
import type { OneNightView } from "../../../shared/one-night/view.ts";
import { type Evidence, suspicion } from "../../villagers/one-night/suspicion.ts";
import { percent, type Reporter } from "../reporter.ts";
import { exposedTo, winningBallots } from "./hindsight.ts";
import { learnedIn, marked } from "./marks.ts";
import { turningStatement } from "./turn.ts";

function oddsFrom(evidence: Evidence): Odds {
  const { wolfNow, noWolves } = suspicion(evidence);
  return { wolf: wolfNow.map(percent), noWolves: percent(noWolves) };
}

export const oneNightReporter: Reporter<OneNightView, OneNightReport> = {
  tell({ deck, phase }, talk) {
    if (phase.kind !== "result") throw new Error("The game is not over");
    const { kind: _, ...result } = phase;
    const evidence: Evidence = { ...talk, deck, players: result.dealt.length };
    const statements = talk.lines.map((line) => marked(line, result));
    const odds = Array.from({ length: statements.length + 1 }, (_, heard) =>
      oddsFrom({ ...evidence, lines: talk.lines.slice(0, heard) }),
    );
    return {
      mode: "one-night",
      result,
      night: replayOf(result),
      statements,
      suspicion: odds,
      turn: turningStatement(result, statements, odds),
      hindsight: result.dealt.map((dealt, seat) => {
        const learned = learnedIn(result, seat);
        return {
          learned,
          exposed: exposedTo(seat, result, statements),
          odds: oddsFrom({ ...evidence, own: { seat, dealt, learned } }),
          winningBallots: winningBallots(seat, result),
        };
      }),
    };
  },
};
