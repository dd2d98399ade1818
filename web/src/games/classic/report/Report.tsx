import { For, type JSX, Show } from "solid-js";
import { isWolf, wolvesAmong } from "../../../../../shared/classic/deck.ts";
import type { Chapter, ClassicEvent, ClassicReport, Daylight } from "../../../../../shared/classic/report.ts";
import { at, type Seat } from "../../../../../shared/seats.ts";
import { paragraph, t } from "../../../language/words.ts";
import { Ballots } from "../../../village/report/Ballots.tsx";
import { Chart } from "../../../village/report/Chart.tsx";
import { Aside, Chronicle, type Ending, Section } from "../../../village/report/Chronicle.tsx";
import { useCast } from "../../../village/report/cast.ts";
import { type Happening, Happenings, happeningLine } from "../../../village/report/Happenings.tsx";
import { Hindsight } from "../../../village/report/Hindsight.tsx";
import { Quote } from "../../../village/report/Quote.tsx";
import { type Passage, pileLines, spelled, statementLine } from "../../../village/report/words.ts";
import type { NameOf } from "../../../village/sentences.ts";
import type { ReportProps } from "../../parts.ts";
import { fateOf } from "../announcements.ts";
import { cardName } from "../cards.ts";
import { dawnOf, happeningOf, nightOf } from "./events.ts";
import { Hunts, huntLines } from "./Hunts.tsx";
import { insightsOf } from "./insights.ts";
import { openingOf, turnSentence } from "./recap.ts";

const titleOf = ({ day, daylight }: Chapter): string =>
  daylight ? t("Night and day {day}", { day }) : t("Night {day}", { day });
const told = (events: readonly ClassicEvent[], name: NameOf): Happening[] =>
  events.map((event) => happeningOf(event, name));

export default function Report(props: ReportProps): JSX.Element {
  const { game, aloud } = props.report;
  if (game.mode !== "classic") throw new Error("The report is of another game");
  const { cards, chapters, deaths, turn } = game;
  const { players, name } = useCast();
  const names = players.map((_, seat) => name(seat));
  const card = (seat: Seat): string => cardName(at(cards, seat));

  const endings = (): Ending[] =>
    cards.map(({ role }, seat): Ending => {
      const death = deaths.find((each) => each.seat === seat);
      const mood = death ? (death.cause === "lynch" ? "caught" : "dead") : "awake";
      return { face: role, card: card(seat), wolf: isWolf(game.cards, seat), mood, fate: death ? fateOf(death) : null };
    });
  const dayLines = ({ statements, ballots, events }: Daylight): string[] => [
    ...statements.map((statement) => statementLine(statement, names)),
    ...pileLines(ballots, name),
    ...told(events, name).map(happeningLine),
  ];
  const passages = (): Passage[] => [
    [
      t("The turning point"),
      turn ? [...(turn.spark ? [statementLine(turn.spark, names)] : []), turnSentence(turn, game, name)] : [],
    ],
    [t("Detective or Avenger?"), huntLines(game, name)],
    ...chapters.map((chapter): Passage => {
      const night = [...nightOf(chapter, name), ...dawnOf(chapter, name)].map(happeningLine);
      return [titleOf(chapter), [...night, ...(chapter.daylight ? dayLines(chapter.daylight) : [])]];
    }),
  ];

  return (
    <Chronicle {...props} winner={game.winner} endings={endings()} opening={openingOf(game, name)} passages={passages}>
      <Show when={turn} keyed>
        {(point) => (
          <Section title={t("The turning point")} icon="flame">
            <Show when={point.spark} keyed>
              {(spark) => <Quote turning statement={spark} card={card(spark.seat)} />}
            </Show>
            <p>{turnSentence(point, game, name)}</p>
          </Section>
        )}
      </Show>
      <Hunts game={game} />
      <Suspicion game={game} />
      <Hindsight insights={(seat) => insightsOf(game, seat, name)} />
      <Show when={chapters.every(({ day }) => day > 1)}>
        <Aside>
          {t("It was a long game, and only its last {count, plural, other {# days}} are remembered.", {
            count: chapters.length,
          })}
        </Aside>
      </Show>
      <For each={chapters}>
        {(chapter) => (
          <Section title={titleOf(chapter)} icon={chapter.daylight ? "sun" : "moon"}>
            <Happenings dark list={nightOf(chapter, name)} />
            <Happenings list={dawnOf(chapter, name)} />
            <Show when={chapter.daylight} keyed>
              {(daylight) => <Day day={chapter.day} daylight={daylight} aloud={aloud} card={card} />}
            </Show>
          </Section>
        )}
      </For>
    </Chronicle>
  );
}

function Day(props: { day: number; daylight: Daylight; aloud: boolean; card(seat: Seat): string }): JSX.Element {
  const { name } = useCast();
  const { statements, spoken, ballots, events } = props.daylight;
  const lynched = events.flatMap((event) => (event.kind === "died" && event.cause === "lynch" ? [event.seat] : []));
  const talk = (): string => {
    if (spoken === 0) return props.aloud ? t("The talk was all out loud.") : t("Nobody said a word.");
    const heard = t(
      "The Minutes hold {number} {count, plural, one {statement} other {statements}}. [number is count, spelled out]",
      { number: spelled(spoken), count: spoken },
    );
    return paragraph(heard, statements.length > 0 && statements.length < spoken && t("Among them: [the statements]"));
  };
  return (
    <>
      <Aside>{talk()}</Aside>
      <For each={statements}>{(statement) => <Quote statement={statement} card={props.card(statement.seat)} />}</For>
      <Show when={ballots.length > 0}>
        <Ballots ballots={ballots} round={props.day} fallen={lynched} card={props.card} />
      </Show>
      <Happenings list={told(events, name)} />
    </>
  );
}

function Suspicion(props: { game: ClassicReport }): JSX.Element {
  const { cards, chapters, turn } = props.game;
  const days = chapters.flatMap(({ day, daylight }) => (daylight ? [{ day, ...daylight }] : []));
  const par = Math.round((100 * wolvesAmong(cards)) / cards.length);
  const series = cards.map((_, seat) => ({
    seat,
    wolf: isWolf(props.game.cards, seat),
    odds: [par, ...days.flatMap(({ suspicion }) => suspicion[seat] ?? [])],
  }));
  return (
    <Show when={days.length > 0}>
      <Section
        title={t("Who looked guilty")}
        icon="eye"
        note={paragraph(
          t("A sharp onlooker’s odds that each player was a wolf, day by day."),
          turn && t("The band is the turning point."),
        )}
      >
        <Chart
          series={series}
          moments={[t("At the deal"), ...days.map(({ day }) => t("As day {day} ended", { day }))]}
          turn={turn && days.findIndex(({ day }) => day === turn.day) + 1}
        />
      </Section>
    </Show>
  );
}
