import type { Line } from "../../shared/minutes.ts";
import type { Mode } from "../../shared/modes.ts";
import type { Reason } from "../../shared/remarks.ts";
import type { GameReport, Player, Report } from "../../shared/report.ts";
import type { Seat } from "../../shared/seats.ts";
import type { GameView } from "../../shared/views.ts";
import { inEnglish } from "../villagers/speech/english/index.ts";

/** What the archive keeps of a finished game: what a spectator had, and the reasons for the villagers' ballots. */
export interface GameRecord<View = GameView> {
  mode: Mode;
  view: View;
  players: Player[];
  lines: readonly Line[];
  /** A game of format 1 has none. */
  reasons?: readonly Reason[];
  aloud: boolean;
}

/** What was said in the open, and by whom. */
interface Talk {
  lines: readonly Line[];
  /** The seats that people played. */
  people: readonly Seat[];
  aloud: boolean;
}

/** One game's part of the Battle report. The same game always gives the same report. */
export interface Reporter<View, Game extends GameReport> {
  tell(view: View, talk: Talk): Game;
}

/** The pack's whispers and the talk of the dead were meant for the room, so they stay out of what a link can show. */
export function reportOn<View, Game extends GameReport>(
  reporter: Reporter<View, Game>,
  { mode, view, players, lines, reasons = [], aloud }: GameRecord<View>,
): Report<Game> {
  const people = players.flatMap(({ ai }, seat) => (ai ? [] : [seat]));
  const spoken = lines.filter(({ audience }) => audience === "all");
  const names = players.map(({ name }) => name);
  const worded = reasons.map((reason) => ({ ...reason, text: inEnglish(reason.remarks, names) }));
  return {
    mode,
    players,
    aloud,
    prose: null,
    reasons: worded,
    game: reporter.tell(view, { lines: spoken, people, aloud }),
  };
}

export const percent = (chance: number): number => Math.round(chance * 100);
