import { createMemo, For, type JSX, Show } from "solid-js";
import type { OneNightReport } from "../../../../../shared/one-night/report.ts";
import { isWolf } from "../../../../../shared/one-night/roles/index.ts";
import { teamOf } from "../../../../../shared/one-night/verdict.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { listOf, paragraph, t } from "../../../language/words.ts";
import { Ballots } from "../../../village/report/Ballots.tsx";
import { Chart } from "../../../village/report/Chart.tsx";
import { Aside, Chronicle, type Ending, Section, Subtitle } from "../../../village/report/Chronicle.tsx";
import { useCast } from "../../../village/report/cast.ts";
import { Happenings, happeningLine } from "../../../village/report/Happenings.tsx";
import { Hindsight } from "../../../village/report/Hindsight.tsx";
import { Quote } from "../../../village/report/Quote.tsx";
import { type Passage, pileLines, statementLine } from "../../../village/report/words.ts";
import { wordsOf } from "../../../village/said.ts";
import type { ReportProps } from "../../parts.ts";
import { finalCard } from "../deeds.ts";
import { insightsOf } from "./insights.ts";
import { nightHappenings } from "./Night.tsx";
import { cardTrail, openingOf, turnSentence, voteNote } from "./recap.ts";

export default function Report(props: ReportProps): JSX.Element {
  const { game, aloud } = props.report;
  if (game.mode !== "one-night") throw new Error("The report is of another game");
  const { result, statements, turn } = game;
  const { players, name } = useCast();
  const names = players.map((_, seat) => name(seat));
  const card = (seat: Seat): string => cardTrail(result, seat);

  const night = createMemo(() => nightHappenings(game.night, result, name));
  const ballots = result.ballots.map(({ target }, seat) => ({ seat, target }));
  const spoken = statements.filter(({ text }) => text);
  const turned = createMemo(
    () => turn && { statement: at(statements, turn.index), sentence: turnSentence(turn, result, name) },
  );
  const endings = (): Ending[] =>
    result.final.map((face, seat) => {
      const out = result.eliminated.includes(seat);
      const wolf = teamOf(at(result.roles, seat)) === "wolves";
      return {
        face,
        wolf,
        card: finalCard(result, seat),
        mood: out ? "caught" : "awake",
        fate: out ? t("Eliminated") : null,
      };
    });
  const passages = (point = turned()): Passage[] => [
    [t("The night"), night().map(happeningLine)],
    [t("The turning point"), point ? [statementLine(point.statement, names), point.sentence] : []],
    [t("The vote"), pileLines(ballots, name)],
    [t("The talk"), spoken.map((statement) => statementLine(statement, names))],
  ];

  return (
    <Chronicle
      {...props}
      winner={result.winner}
      endings={endings()}
      opening={openingOf(game, aloud, name)}
      passages={passages}
    >
      <Section title={t("The night")} icon="moon">
        <Happenings dark list={night()} />
      </Section>
      <Show when={turned()}>
        {(point) => (
          <Section title={t("The turning point")} icon="flame">
            <Quote turning statement={point().statement} card={card(point().statement.seat)} />
            <p>{point().sentence}</p>
          </Section>
        )}
      </Show>
      <Show when={spoken.length > 0}>
        <Suspicion game={game} />
      </Show>
      <Section title={t("The vote")} icon="hammer" note={voteNote(result, name)}>
        <Ballots ballots={ballots} fallen={result.eliminated} card={(seat) => finalCard(result, seat)} />
      </Section>
      <Hindsight insights={(seat) => insightsOf(game, seat, name)} />
      <Section
        title={t("The talk")}
        icon="speech"
        note={spoken.length > 0 ? t("Each claim as it was heard, against what really happened.") : undefined}
      >
        <For each={[...new Set(statements.map(({ round }) => round))]}>
          {(round) => <Round game={game} round={round} aloud={aloud} />}
        </For>
      </Section>
    </Chronicle>
  );
}

function Round(props: { game: OneNightReport; round: number; aloud: boolean }): JSX.Element {
  const { name } = useCast();
  const turns = props.game.statements.filter(({ round }) => round === props.round);
  const silent = turns.filter(({ text }) => !text).map(({ seat }) => name(seat));
  return (
    <>
      <Show when={props.game.statements.some(({ round }) => round > 1)}>
        <Subtitle>{t("Round {round}", { round: props.round })}</Subtitle>
      </Show>
      <For each={turns.filter(({ text }) => text)}>
        {(statement) => <Quote statement={statement} card={cardTrail(props.game.result, statement.seat)} />}
      </For>
      <Show when={silent.length > 0}>
        <Aside>
          {props.aloud
            ? t("{names} {count, plural, other {spoke aloud or said nothing}}.", {
                names: listOf(silent),
                count: silent.length,
              })
            : t("{names} {count, plural, other {said nothing}}.", { names: listOf(silent), count: silent.length })}
        </Aside>
      </Show>
    </>
  );
}

function Suspicion(props: { game: OneNightReport }): JSX.Element {
  const { name } = useCast();
  const { result, statements, suspicion, turn } = props.game;
  const moments = (): string[] =>
    statements.map((statement) => {
      const [speaker, { text }] = [name(statement.seat), wordsOf(statement, name)];
      return text ? t("After {name}: “{text}”", { name: speaker, text }) : t("After {name}’s turn", { name: speaker });
    });
  const series = result.roles.map((role, seat) => ({
    seat,
    wolf: isWolf(role),
    odds: suspicion.map(({ wolf }) => at(wolf, seat)),
  }));
  return (
    <Section
      title={t("Who looked guilty")}
      icon="eye"
      note={paragraph(
        t("A sharp listener’s odds that each player held a wolf, after every statement."),
        turn && t("The band is the turning point."),
      )}
    >
      <Chart series={series} moments={[t("Before anyone spoke"), ...moments()]} turn={turn && turn.index + 1} />
    </Section>
  );
}
